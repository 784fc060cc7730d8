// A played hand as the calculator's spot, and a review's form as the input of its judging.
import './support.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contextOf } from '../../../web/model/context.ts';
import { facedIn } from '../../../web/model/review/faced.ts';
import { reviewedFields, withHand } from '../../../web/model/review/hand-spot.ts';
import { tableAt } from '../../../web/model/review/hands.ts';
import { proposedSetup, readSetup } from '../../../web/model/review/setup.ts';
import { handAttributes, readSpot } from '../../../web/model/spot/attributes.ts';
import { patched } from '../../../web/model/spot/sheet.ts';
import { playHands } from '../support/played-hands.js';
import { FORMATS, writeHand } from '../support/written-hands.js';
import { icm, spotOf } from './support.js';

const handsIn = async (file) => (await icm.parseHands(readFileSync(file, 'utf8'))).hands;
const knockout = await handsIn('tests/data/histories/pokerstars.txt');
const sample = await handsIn('web/app/review/sample.txt');

const pasted = (hand, fields = spotOf({})) => patched(fields, withHand(icm, fields, hand, {}));
const valuesOf = (fields) =>
  contextOf(icm, handAttributes(readSpot(icm, fields), icm), 'en').values;

test('a pasted hand seats its players in order of action, and keeps the prizes', () => {
  const before = spotOf({ 'stack-unit': 'bb', opponents: 'win', board: 'As2d3c' });
  const fields = pasted(knockout[0], before);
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

test('other tables that were typed in big blinds are counted in the chips of a pasted hand', () => {
  const inBigBlinds = { 'stack-unit': 'bb', 'small-blind': '0.5', 'big-blind': '1' };
  const before = spotOf({ ...inBigBlinds, stacks: '20 15 10 5', 'other-stacks': '25 10' });
  const { otherStacks } = valuesOf(pasted(knockout[0], before));
  // The hand's big blind is 600, and one player with 3,000 waits at its table.
  expect(otherStacks.toSorted((one, other) => one - other)).toEqual([3000, 6000, 15_000]);
});

test("the other tables' heads, typed as cash, keep their worth beside a hand's whole heads", () => {
  const heads = { knockout: 'progressive', heads: 'cash', 'usual-bounty': '5' };
  const before = spotOf({ ...heads, 'other-stacks': '9000 9000', 'other-bounties': '20' });
  // Half is paid at once, so 20 is 40 in whole heads. The player who waits has 5.
  expect(valuesOf(pasted(knockout[0], before)).otherBounties).toBe(45);
});

test('the action before the hero is an all-in, a raise or nothing', () => {
  expect(pasted(sample[13])).toMatchObject({ hero: 'Hero', 'all-in': 'Marten' });
  expect(pasted(sample[5])).toMatchObject({ opener: 'Marten', 'raise-to': '200' });
  const firstIn = pasted(sample[3], pasted(sample[5]));
  expect([firstIn['all-in'], firstIn.opener, firstIn['raise-to']].filter(Boolean)).toEqual([]);
});

test('in random hands, the spot faces the same players as the review does', async () => {
  const text = playHands(3, 600).map((hand) => writeHand(hand, FORMATS.PokerStars));
  const { hands } = await icm.parseHands(text.join(''));
  const input = { hands, payouts: [50, 30, 20], others: 0, maxBigBlinds: 0.01 };
  const { skipped } = await icm.reviewHands(input);
  const spots = skipped.filter(({ spot }) => spot);
  for (const { hand, spot } of spots) {
    const { allIn, raise, gap } = facedIn(hands[hand]);
    expect(spot.kind === 'reshove' ? [raise.player] : allIn, `hand ${hand}`).toEqual(spot.against);
    expect([undefined, 'other-bets']).toContain(gap);
    if (raise) expect(raise.to).toBe(spot.bets[raise.player]);
    expect(valuesOf(pasted(hands[hand])).stacks).toEqual(hands[hand].stacks);
  }
  expect(new Set(spots.map(({ spot }) => spot.kind)).size).toBe(3);
});

describe("a review's form", () => {
  const blank = proposedSetup({ hands: knockout, payouts: [], entrants: null, title: '$5+$5+$1' });
  const filled = { ...blank, payouts: '100 60 40', entrants: '30', startingStack: '3k' };
  const faultsOf = (changes, hands = knockout) =>
    [...readSetup(icm, { ...filled, ...changes }, hands).problems].map(
      ([box, { code }]) => `${box}: ${code}`,
    );
  const left = (count) => ({ stages: [{ from: 0, left: count }] });

  test('starts from what the hands show', () => {
    // A player busts in 12th place, and a head of 7.50 pays 3.75.
    expect(blank).toMatchObject({ ...left('12'), unit: '$', bountyShare: 0.5, payouts: '' });
    const oneTable = { hands: sample, payouts: [30, 18, 12], title: '' };
    expect(proposedSetup({ ...oneTable, entrants: 6 })).toMatchObject(left('6'));
    expect(proposedSetup({ ...oneTable, entrants: 180 })).toMatchObject(left(''));
  });

  test('gives the other tables the players and the chips that this one has not', () => {
    // The table has 28,550 of the 90,000 chips, and five players until one of them busts.
    expect(readSetup(icm, filled, knockout).input).toMatchObject({
      others: 7,
      otherChips: 61_450,
      changes: [{ from: 1, others: 7, otherChips: 61_450 }],
    });
    const stages = [...left('12').stages, { from: 1, left: '９人' }];
    expect(readSetup(icm, { ...filled, stages }, knockout).input.changes[0].others).toBe(5);
  });

  test.each([
    [{ payouts: '' }, 'payouts: no-payouts'],
    [{ payouts: '50% 30% 20%' }, 'pool: no-pool'],
    [left(''), 'left-0: no-count'],
    [left('4'), 'left-0: fewer-than-seated'],
    [left('5'), 'left-0: placed-lower'],
    [left('7.5'), 'left-0: not-a-whole-number'],
    [{ startingStack: '' }, 'startingStack: no-chips'],
    [{ startingStack: '900' }, 'startingStack: too-few-chips'],
  ])('refuses %j', (changes, fault) => {
    expect(faultsOf(changes)).toEqual([fault]);
  });

  test('refuses as the whole field a table whose chips change', () => {
    const richer = { ...sample[2], stacks: sample[2].stacks.map((stack) => stack + 100) };
    expect(faultsOf(left('6'), [sample[0], richer])).toEqual(['left-0: chips-change']);
  });

  test.each([
    ['heads that the hands show', knockout, {}],
    ['one head for all', sample.slice(2, 5), { ...left('20'), bounty: '4', bountyShare: 1 }],
    ['no heads', sample, left('6')],
  ])('opens a hand in the calculator as it was valued, with %s', (_, hands, changes) => {
    const { input } = readSetup(icm, { ...filled, ...changes }, hands);
    const result = { bountyShare: input.bountyShare ?? 0.5 };
    for (const index of [0, 1]) {
      const fields = reviewedFields({ icm, input, result, hand: hands[index], index, unit: '$' });
      const atTable = (spot) => icm.equity(spot).equities.slice(0, spot.stacks.length);
      const opened = atTable(valuesOf(fields));
      const valued = atTable(tableAt(icm, input, result, index));
      expect(opened).toEqual(valued.map((equity) => expect.closeTo(equity, 9)));
    }
  });
});
