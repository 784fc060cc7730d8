// A played hand as the calculator's spot, and a review's form as the input of its judging.
import './support.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contextOf } from '../../../web/model/context.ts';
import { findOut, verdictOf } from '../../../web/model/decide/findings.ts';
import { questionOf } from '../../../web/model/decide/question.ts';
import { Format } from '../../../web/model/format.ts';
import { reviewEntry } from '../../../web/model/review/entry.ts';
import {
  reviewedAttributes,
  reviewedFields,
  withHand,
} from '../../../web/model/review/hand-spot.ts';
import { whyOf } from '../../../web/model/review/sentences.ts';
import { boxAtFault, proposedSetup, readSetup } from '../../../web/model/review/setup.ts';
import { readHistories } from '../../../web/model/review/tournaments.ts';
import { handAttributes, readSpot } from '../../../web/model/spot/attributes.ts';
import { patched } from '../../../web/model/spot/sheet.ts';
import { writeReview } from '../../../web/model/stored/reviews.ts';
import { fold, raise, shove } from '../support/typed-hands.js';
import { icm, recordsIn, spotOf } from './support.js';

const handsIn = async (file) => (await icm.parseHands(readFileSync(file, 'utf8'))).hands;
const knockout = await handsIn('tests/data/histories/pokerstars.txt');
const sample = await handsIn('web/app/review/sample.txt');

async function pasted(hand, fields = spotOf({})) {
  const [{ faced }] = (await icm.replayHands({ hands: [hand], others: 0 })).hands;
  return patched(fields, withHand(icm, fields, hand, faced, {}));
}

const valuesOf = (fields) =>
  contextOf(icm, handAttributes(readSpot(icm, fields), icm), 'en').values;

test('a pasted hand seats its players in order of action, and keeps the prizes', async () => {
  const before = spotOf({ 'stack-unit': 'bb', opponents: 'win', board: 'As2d3c' });
  const fields = await pasted(knockout[0], before);
  expect(fields).toMatchObject({ hero: 'Kiri', hands: 'AcJh', knockout: 'progressive' });
  for (const name of ['stack-unit', 'opponents', 'board']) expect(fields[name]).toBeUndefined();
  expect(valuesOf(fields)).toMatchObject({
    stacks: [9000, 4075, 475, 12000],
    otherStacks: [3000],
    bounties: [5, 7.5, 5, 10],
    otherBounties: 5,
    payouts: [50, 30, 20],
    smallBlind: 300,
    bigBlind: 600,
    ante: 75,
    hero: 0,
  });
});

test('other tables that were typed in big blinds are counted in the chips of a pasted hand', async () => {
  const inBigBlinds = { 'stack-unit': 'bb', 'small-blind': '0.5', 'big-blind': '1' };
  const before = spotOf({ ...inBigBlinds, stacks: '20 15 10 5', 'other-stacks': '25 10' });
  const { otherStacks } = valuesOf(await pasted(knockout[0], before));
  // The hand's big blind is 600, and one player with 3,000 waits at its table.
  expect(otherStacks.toSorted((one, other) => one - other)).toEqual([3000, 6000, 15_000]);
});

test("the other tables' heads, typed as cash, keep their worth beside a hand's whole heads", async () => {
  const heads = { knockout: 'progressive', heads: 'cash', 'usual-bounty': '5' };
  const before = spotOf({ ...heads, 'other-stacks': '9000 9000', 'other-bounties': '20' });
  // Half is paid at once, so 20 is 40 in whole heads. The player who waits has 5.
  expect(valuesOf(await pasted(knockout[0], before)).otherBounties).toBe(45);
});

test('the action before the hero is an all-in, a raise or nothing', async () => {
  expect(await pasted(sample[13])).toMatchObject({ hero: 'Hero', 'all-in': 'Marten' });
  expect(await pasted(sample[5])).toMatchObject({ opener: 'Marten', 'raise-to': '200' });
  const firstIn = await pasted(sample[3], await pasted(sample[5]));
  expect([firstIn['all-in'], firstIn.opener, firstIn['raise-to']].filter(Boolean)).toEqual([]);
});

test('a pot with two raises in it keeps the bets of those who are not all-in', async () => {
  const actions = [raise(0, 1300), raise(1, 2800), shove(3), fold(0), fold(1)];
  const hand = { ...knockout[0], hero: 1, shown: [], stacks: [9000, 6000, 5000, 12_000] };
  const fields = await pasted({ ...hand, actions });
  expect(fields).toMatchObject({ opponents: 'cards', 'all-in': hand.names[3] });
  expect(fields.bets.split('/')).toEqual(['1300', '2800', '', '']);
});

describe("a review's form", () => {
  const blank = proposedSetup({ hands: knockout, payouts: [], entrants: null, title: '$5+$5+$1' });
  const filled = { ...blank, payouts: '100 60 40', entrants: '30', startingStack: '3k' };
  async function faultsOf(changes, hands = knockout) {
    const setup = { ...filled, ...changes };
    const { field, problems } = readSetup(icm, setup, hands);
    const error = field && (await icm.replayHands(field).catch((thrown) => thrown));
    if (error?.code) problems.set(boxAtFault(setup, error), error);
    return [...problems].map(([box, problem]) => `${box}: ${problem.code ?? problem}`);
  }
  const left = (count) => ({ stages: [{ from: 0, left: count }] });

  test('starts from what the hands show', () => {
    // A player busts in 12th place, and a head of 7.50 pays 3.75.
    expect(blank).toMatchObject({ ...left('12'), unit: '$', bountyShare: 0.5, payouts: '' });
    const oneTable = { hands: sample, payouts: [30, 18, 12], title: '' };
    expect(proposedSetup({ ...oneTable, entrants: 6 })).toMatchObject(left('6'));
    expect(proposedSetup({ ...oneTable, entrants: 180 })).toMatchObject(left(''));
  });

  test('gives a count for each stage, and the chips in play', () => {
    const stages = [...left('12').stages, { from: 1, left: '９人' }];
    expect(readSetup(icm, { ...filled, stages }, knockout).input).toMatchObject({
      ...{ playersLeft: 12, changes: [{ from: 1, playersLeft: 9 }] },
      ...{ entrants: 30, startingStack: 3000 },
    });
  });

  test.each([
    [{ payouts: '' }, 'payouts: no-payouts'],
    [{ payouts: '50% 30% 20%' }, 'pool: no-pool'],
    [left(''), 'left-0: no-count'],
    [left('4'), 'left-0: fewer-left-than-seated'],
    [{ stages: [...left('12').stages, { from: 1, left: '2' }] }, 'left-1: fewer-left-than-seated'],
    [left('5'), 'left-0: place-beyond-table'],
    [left('7.5'), 'left-0: not-a-whole-number'],
    [{ startingStack: '' }, 'startingStack: no-chips'],
    [{ startingStack: '900' }, 'startingStack: no-chips-for-others'],
  ])('refuses %j', async (changes, fault) => {
    expect(await faultsOf(changes)).toEqual([fault]);
  });

  test('refuses as the whole field a table whose chips change', async () => {
    const richer = { ...sample[2], stacks: sample[2].stacks.map((stack) => stack + 100) };
    expect(await faultsOf(left('6'), [sample[0], richer])).toEqual(['left-0: table-chips-change']);
  });

  test.each([
    ['heads that the hands show', knockout, {}],
    ['one head for all', sample.slice(2, 5), { ...left('20'), bounty: '4', bountyShare: 1 }],
    ['no heads', sample, left('6')],
  ])(
    'opens a hand in the calculator and its worksheet as it was valued, with %s',
    async (_, hands, changes) => {
      const { input } = readSetup(icm, { ...filled, ...changes }, hands);
      const result = await icm.reviewHands({ ...input, maxBigBlinds: 0.01 });
      const replay = await icm.replayHands(input);
      const hand = hands[0];
      const reviewed = { icm, input, result, hand, replayed: replay.hands[0], unit: '$' };
      const fields = reviewedFields(reviewed);
      const ofWorksheet = contextOf(icm, reviewedAttributes(reviewed, fields), 'en').values;
      for (const spot of [valuesOf(fields), ofWorksheet]) {
        expect(icm.equity(spot).equities[hand.hero]).toBeCloseTo(result.timeline[0].before, 9);
      }
    },
  );
});

test('a reviewed hand has the same reason and gain in the calculator', async () => {
  const input = { hands: sample, payouts: [30, 18, 12], others: 0 };
  const result = await icm.reviewHands(input);
  const replay = await icm.replayHands(input);
  const format = new Format(icm, { language: 'en' });
  const firstSentence = (text) => text.split(/(?<=\.) /)[0];
  const decisions = result.decisions.filter(({ isClose }) => !isClose);
  expect(decisions.length).toBeGreaterThan(5);
  for (const decision of decisions) {
    const { hand: index, gain } = decision;
    const hand = sample[index];
    const reviewed = { icm, input, result, hand, replayed: replay.hands[index], unit: '' };
    const spot = readSpot(icm, reviewedFields(reviewed));
    const question = questionOf(icm, spot);
    const verdict = verdictOf(question, await findOut(icm, spot, question, 'en'));
    expect(firstSentence(verdict.reason)).toBe(firstSentence(whyOf(decision, hand, format, 'en')));
    expect(Number(verdict.gain.value)).toBeCloseTo(Math.abs(gain), 1);
  }
});

describe('a history that is read again', () => {
  const whole = readFileSync('web/app/review/sample.txt', 'utf8');
  const [played] = whole.split('PokerStars Tournament #1');
  const [begun] = whole.split('PokerStars Hand #1005');
  const typed = { unit: '円', startingStack: '15oo', stages: [{ from: 2, left: '' }] };

  /** The review after `first` is read, its form is given `changes`, and `second` is read. */
  async function reread(first, changes, second) {
    const records = recordsIn();
    const read = async (text) => {
      const histories = await readHistories(icm, text);
      return reviewEntry(records, histories.tournaments[0], histories);
    };
    const [id, review] = await read(first);
    writeReview(records, id, { ...review, draft: { ...review.draft, ...changes } });
    const [again, reread] = await read(second);
    expect(again).toBe(id);
    return reread;
  }

  test('keeps a half-filled form, with more hands or with fewer', async () => {
    for (const [first, second] of [
      [played, played],
      [begun, played],
      [played, begun],
    ]) {
      const review = await reread(first, typed, second);
      expect(review).toMatchObject({ handCount: sample.length, draft: typed });
    }
  });

  test('takes the prizes of its summary only where none were typed', async () => {
    const { draft } = await reread(played, typed, whole);
    expect(draft).toMatchObject({ startingStack: '15oo', stages: typed.stages, entrants: '6' });
    expect(draft.payouts.match(/\d+/g)).toEqual(['30', '18', '12']);
    const own = { ...typed, payouts: '70 / 3' };
    expect((await reread(played, own, whole)).draft).toMatchObject(own);
  });
});
