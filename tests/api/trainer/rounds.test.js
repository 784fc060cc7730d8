import '../spot/support.js';
import { describe, expect, test } from 'vitest';
import { theirRanges, verdictOn } from '../../../web/model/trainer/explanation.ts';
import {
  dueRound,
  newRound,
  progressOf,
  replayRound,
  spotRound,
  withItem,
} from '../../../web/model/trainer/round.ts';
import { NothingToDrill, scoreOf } from '../../../web/model/trainer/solved.ts';
import { fieldsOf, traitsOf } from '../../../web/model/trainer/spots.ts';
import { isPossible, usualSetup, wishOptions } from '../../../web/model/trainer/wish.ts';
import { icm } from '../spot/support.js';
import { call, fold, shove } from '../support/typed-hands.js';
import { bubbleCall, day, dealerOf, realMistake, scored } from './support.js';

const numbers = (text) => text.split(' / ').map(Number);

describe.each(wishOptions.format)('in the format %s', (format) => {
  async function dealt(kind) {
    const spot = await icm.randomSpot({ format, kind, seats: 4, seed: 7 });
    const dealer = dealerOf(1);
    const round = spotRound(fieldsOf(spot, 'en'), 0);
    const { fields } = await dealer.deal(round, round.items[0]);
    const solved = await dealer.solve(fields);
    const score = (played) => scoreOf(solved, { ask: 'hand', fields, played });
    return { ...spot, cards: fields.hands, score };
  }

  test.each(['shove', 'call'])('a %s is scored as a review scores that hand', async (kind) => {
    const { table, hero, villain, cards, score } = await dealt(kind);
    const { payouts, bountyShare, ...hand } = table;
    const grades = [];
    for (const played of ['all-in', 'fold']) {
      const own = played === 'fold' ? fold : kind === 'call' ? call : shove;
      const actions = [...(villain === null ? [] : [shove(villain)]), own(hero)];
      const hands = [{ ...hand, hero, cards, actions }];
      const review = await icm.reviewHands({ hands, payouts, bountyShare, others: 0 });
      const { lossShare, best } = review.decisions[0];
      const given = await score(played);
      // The two solves may differ by the solver's tolerance.
      expect(Math.abs(given.lossShare - lossShare)).toBeLessThan(2e-4);
      expect(given.best).toBe(best);
      grades.push(given.grade);
    }
    expect(grades.filter((grade) => grade === 'fine')).toHaveLength(1);
  });

  test('a reshove loses what the other play gains', async () => {
    const { table, hero, villain, raiseTo, cards, score } = await dealt('reshove');
    const { gains } = await icm.reshoveRange({ ...table, hero, opener: villain, raiseTo });
    const { frequencies } = icm.parseRange(cards);
    const gain = gains[Object.keys(gains).find((hand) => frequencies[hand] > 0)];
    expect((await score('fold')).loss).toBeCloseTo(Math.max(gain, 0), 6);
    expect((await score('all-in')).loss).toBeCloseTo(Math.max(-gain, 0), 6);
  });
});

test('a loose call costs what the showdown against the shown range says', async () => {
  const fields = { ...bubbleCall, stacks: '900 / 1200 / 1500 / 700', 'all-in': 'C', hands: '7h2d' };
  const solved = await dealerOf(1).solve(fields);
  const [{ cells }] = theirRanges(solved, 'calls');
  const range = cells.map(({ hand, weight }) => `${hand}:${weight}`).join();
  const { win, tie } = icm.handEquity({ hands: ['7h2d', range] }).players[0];
  const worth = (small, big) =>
    icm.equity({ stacks: [900, 1200, small, big], payouts: [50, 30, 20] }).equities[3];
  const calling = win * worth(800, 1400) + tie * worth(1500, 700);
  const { loss, grade, side } = await scoreOf(solved, { ask: 'hand', fields, played: 'all-in' });
  expect(loss).toBeCloseTo(worth(1600, 600) - calling, 2);
  expect([grade, side]).toEqual(['blunder', 'wide']);
  expect(await verdictOn(solved, '7h2d')).toMatchObject({
    play: 'fold',
    reason: expect.stringMatching(/^72o/),
  });
  expect(traitsOf(icm, solved.spot, solved.question)).toEqual({
    ...{ kind: 'call', position: 'BB', bigBlinds: 7, isCovered: true },
  });
});

test('the opponents’ ranges have the sizes that the solver gives them', async () => {
  const table = { stacks: numbers(bubbleCall.stacks), payouts: [50, 30, 20] };
  const { decisions } = await icm.solvePushFold({ ...table, smallBlind: 50, bigBlind: 100 });
  const size = (seat, against) => {
    const { share } = decisions.find(
      (each) => each.seat === seat && String(each.against) === against,
    );
    return `${(100 * share).toFixed(1)}%`;
  };
  const solved = await dealerOf(1).solve({ ...bubbleCall, hero: 'C' });
  expect(theirRanges(solved, 'calls')).toMatchObject([
    { name: 'CO', share: size(0, '') },
    { name: 'BB', share: size(3, '0,2') },
  ]);
});

test('the form offers just the choices that can be dealt', async () => {
  const any = (options) => [undefined, ...options];
  for (const format of [undefined, 'points'])
    for (const kind of any(wishOptions.kind))
      for (const seats of any(wishOptions.seats))
        for (const position of any(wishOptions.position)) {
          const wish = { format, kind, seats, position };
          const spot = await icm.randomSpot({ ...wish, seed: 3 }).catch(() => undefined);
          expect(Boolean(spot), JSON.stringify(wish)).toBe(isPossible(wish));
        }
});

test('drilling a spot keeps its table, and deals no hand twice', async () => {
  const dealer = dealerOf(2);
  let round = spotRound({ ...bubbleCall, hands: 'AA' }, 0);
  for (const [index, item] of round.items.entries()) {
    round = withItem(round, index, await dealer.deal(round, item));
  }
  const classes = round.items.map(({ fields: { hands, ...table } }) => {
    expect(table).toEqual(bubbleCall);
    return hands[0] + hands[2] + (hands[1] === hands[3]);
  });
  expect(new Set(classes).size).toBe(10);
});

test('a spot in which every play is worth the same is not drilled', async () => {
  const round = spotRound({ ...bubbleCall, payouts: '10 / 10 / 10 / 10' }, 0);
  await expect(dealerOf(1).deal(round, round.items[0])).rejects.toThrow(NothingToDrill);
});

test('a mistake comes back with other stacks and cards, and mostly the same right play', async () => {
  const dealer = dealerOf(3);
  const round = dueRound([realMistake()], 0);
  const kinds = [];
  for (let times = 0; times < 12; times++) {
    const { fields } = await dealer.deal(round, round.items[0]);
    const stacks = numbers(fields.stacks);
    expect(stacks).not.toEqual(numbers(bubbleCall.stacks));
    expect(stacks[0]).toBeGreaterThan(stacks[3]);
    expect(fields).toMatchObject({ hero: 'D', 'all-in': 'A', payouts: bubbleCall.payouts });
    expect(fields.hands).not.toMatch(/K(.)7(?!\1)/);
    const solved = await dealer.solve(fields);
    const { kind } = await scoreOf(solved, { ask: 'hand', fields, played: 'all-in' });
    kinds.push(kind);
  }
  expect(kinds.filter((kind) => kind === 'loose-call').length).toBeGreaterThan(6);
  expect(kinds).toContain(null);
});

test('mistakes that are due join a mixed round, and no other', () => {
  const due = [realMistake(), realMistake({ id: 'hand-2' })];
  const idsIn = (setup) =>
    newRound(setup, due, 0).items.flatMap(({ mistake }) => mistake?.id ?? []);
  expect(idsIn(usualSetup)).toEqual(['hand-1', 'hand-2']);
  expect(idsIn({ ...usualSetup, wish: { format: 'satellite' } })).toEqual([]);
  expect(newRound({ ...usualSetup, isLong: true }, due, 0).items).toHaveLength(20);
});

test('a wrong answer is listed, and a replay adds a try but no answer', () => {
  const answer = { ...scored({ grade: 'mistake', lossShare: 0.002 }), played: 'all-in' };
  const fields = { ...bubbleCall, hands: 'Ah5d' };
  const round = withItem(newRound(usualSetup, [], 5), 0, { fields, answer });
  const { answers, mistakes } = progressOf(round, 0, []);
  expect(answers).toMatchObject([{ round: 5, lossShare: 0.002 }]);
  expect(mistakes).toMatchObject([{ isReal: false, fields, played: 'all-in' }]);

  const replay = withItem(replayRound(mistakes, 6), 0, { answer: scored({ at: day(2) }) });
  expect(progressOf(replay, 0, mistakes)).toMatchObject({
    answers: [],
    mistakes: [{ id: mistakes[0].id, tries: [{ at: day(2), grade: 'fine', isVaried: false }] }],
  });
});
