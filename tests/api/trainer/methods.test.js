import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';
import { call, fold, shove, typed } from '../support/typed-hands.js';

const icm = await loadIcm();
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const combosOf = (hand) => (hand.length === 2 ? 6 : hand.endsWith('s') ? 4 : 12);

const table = {
  stacks: [1500, 900, 1200, 700],
  payouts: [50, 30, 20],
  smallBlind: 50,
  bigBlind: 100,
};
const { decisions } = await icm.solvePushFold(table);
const { gains, frequencies } = decisions.find(
  ({ seat, against }) => seat === 3 && String(against) === '0',
);
const { atStake } = await icm.atStake(table);

describe('a play', () => {
  // The limits of docs/histories.md: 0.02%, 0.1% and 0.5% of what is at stake.
  test.each([
    [0.019, 'fine'],
    [0.021, 'slight'],
    [0.099, 'slight'],
    [0.101, 'mistake'],
    [0.499, 'mistake'],
    [0.501, 'blunder'],
  ])('that loses %s of 100 is graded %s, and the other one is fine', async (loss, grade) => {
    const graded = (gain, played) => icm.gradePlay({ gain, played, atStake: 100 });
    expect(await graded(loss, 'fold')).toMatchObject({ loss, grade, best: 'all-in' });
    expect(await graded(-loss, 'all-in')).toMatchObject({ loss, grade, best: 'fold' });
    expect(await graded(loss, 'all-in')).toMatchObject({ loss: 0, grade: 'fine', kind: null });
  });

  test.each([
    ['AhAd', 'AA', 'fold'],
    ['Ah5d', 'A5o', 'all-in'],
    ['7h2d', '72o', 'fold'],
  ])('with %s gets the grade that a review gives it', async (cards, hand, played) => {
    const actions = [shove(0), played === 'fold' ? fold(3) : call(3)];
    const hands = [typed(table.stacks, 3, cards, actions)];
    const [reviewed] = (await icm.reviewHands({ hands, payouts: table.payouts })).decisions;
    const graded = await icm.gradePlay({ gain: gains[hand], played, atStake, isCall: true });
    const { best, grade, kind } = reviewed;
    expect(graded).toMatchObject({ best, grade, kind });
    expect(graded.lossShare).toBeCloseTo(reviewed.lossShare, 6);
  });

  test('cannot be graded with nothing at stake', async () => {
    await expect(icm.gradePlay({ gain: 1, played: 'fold', atStake: 0 })).rejects.toMatchObject({
      field: 'atStake',
    });
  });
});

test('heads-up, the gap between the prizes is at stake', async () => {
  const headsUp = { ...table, stacks: [1000, 1000], payouts: [65, 35] };
  expect((await icm.atStake(headsUp)).atStake).toBeCloseTo(30, 9);
});

describe('a range', () => {
  test('loses what each wrong hand gives up, times its chance of being dealt', async () => {
    const made = { AA: 13.26, AKs: 6.63, '72o': -2.21, '32o': -5 };
    const graded = await icm.gradeRange({ gains: made, range: 'AKs:0.5,72o', atStake: 1000 });
    // 6 aces and half of 4 suited combos are left out, and 12 offsuit ones are played.
    expect(graded.missedLoss).toBeCloseTo(0.06 + 0.01, 12);
    expect(graded.looseLoss).toBeCloseTo(0.02, 12);
    expect(graded.lossShare).toBeCloseTo(0.00009, 12);
    expect(graded.share).toBeCloseTo(14 / 1326, 12);
    // A range is graded by its loss in ten deals, here 0.09%.
    expect(graded).toMatchObject({ grade: 'slight', kind: 'missed-shove' });
    expect(graded.losses).toMatchObject({ AA: 13.26, '72o': 2.21, '32o': 0 });
  });

  test('loses the equity that the solver finds missing when it is locked in', async () => {
    const headsUp = { ...table, stacks: [1000, 1000], payouts: [65, 35] };
    const solved = await icm.solvePushFold(headsUp);
    const [shoves, calls] = solved.decisions;
    const range = '22+,A2+,KTs+';
    const locks = [
      { seat: 0, frequencies: range },
      { seat: 1, against: [0], frequencies: calls.frequencies },
    ];
    const painted = await icm.solvePushFold({ ...headsUp, locks });
    const { loss } = await icm.gradeRange({ gains: shoves.gains, range, atStake: 30 });
    expect(loss).toBeGreaterThan(0.1);
    expect(loss).toBeCloseTo(solved.equities[0] - painted.equities[0], 3);
  });

  test('of the equilibrium is fine, and any two cards are a blunder', async () => {
    const graded = (range) => icm.gradeRange({ gains, range, atStake, isCall: true });
    expect(await graded(frequencies)).toMatchObject({ grade: 'fine', kind: null });
    expect(await graded('random')).toMatchObject({ grade: 'blunder', kind: 'loose-call' });
  });
});

describe('a dealt hand', () => {
  const deal = (count, wish) =>
    Promise.all(seeds(count).map((seed) => icm.edgeHand({ gains, atStake, seed, ...wish })));
  const nearerThan = (hand, target) =>
    Object.values(gains).filter(
      (gain) =>
        gain > 0 === gains[hand] > 0 && Math.abs(gain - target) < Math.abs(gains[hand] - target),
    ).length;

  test('is mostly near the edge, on either side, and never one for which both plays are fine', async () => {
    const dealt = await deal(200);
    const hands = dealt.map(({ hand }) => hand);
    expect(hands.filter((hand) => nearerThan(hand, 0) < 16).length).toBeGreaterThan(160);
    expect(Math.abs(hands.filter((hand) => gains[hand] > 0).length - 100)).toBeLessThan(25);
    expect(hands.filter((hand) => Math.abs(gains[hand]) < 2e-4 * atStake)).toEqual([]);
    expect(new Set(hands).size).toBeGreaterThan(25);
    for (const { cards, hand } of dealt) {
      expect(icm.parseRange(cards).frequencies[hand]).toBeCloseTo(1 / combosOf(hand), 9);
    }
  });

  test('can be one like another, with the same best play', async () => {
    for (const { hand } of await deal(30, { like: 'K7o', best: 'fold', avoid: ['K7o'] })) {
      expect(hand).not.toBe('K7o');
      expect(gains[hand]).toBeLessThan(0);
      expect(nearerThan(hand, gains.K7o)).toBeLessThan(16);
    }
  });

  test('is none where the choice never matters', async () => {
    const dealt = await icm.edgeHand({ gains: { AA: 1e-6 }, atStake: 100, seed: 1 });
    expect(dealt).toEqual({ cards: null, hand: null });
  });
});

describe('a random spot', () => {
  const spots = (count, wish) =>
    Promise.all(seeds(count).map((seed) => icm.randomSpot({ ...wish, seed })));

  test('is of every format, kind and size when it is left mixed', async () => {
    const all = await spots(300);
    const count = (of) => new Set(all.map(of)).size;
    // Five formats and three kinds, at three to nine seats.
    expect(count(({ format, kind }) => format + kind)).toBe(15);
    expect(count(({ table }) => table.stacks.length)).toBe(7);
  });

  test.each([
    ['shallow', 3, 7],
    ['medium', 8, 12],
    ['deep', 13, 20],
  ])('that is %s has an effective stack of %i to %i big blinds', async (depth, least, most) => {
    for (const { table, hero, villain } of await spots(60, { depth })) {
      const { stacks, bigBlind } = table;
      const opposed = villain === null ? Math.max(...stacks.slice(hero + 1)) : stacks[villain];
      const effective = Math.min(stacks[hero], opposed) / bigBlind;
      expect(effective).toBeGreaterThanOrEqual(least);
      expect(effective).toBeLessThanOrEqual(most);
    }
  });

  test('has the seats, the position and the prizes that were asked for', async () => {
    const wish = { format: 'bubble', kind: 'call', seats: 5, position: 'button' };
    for (const { table, hero, villain } of await spots(20, wish)) {
      expect([table.stacks.length, table.payouts.length, hero]).toEqual([5, 4, 2]);
      expect([0, 1]).toContain(villain);
    }
    for (const { table } of await spots(20, { format: 'satellite' })) {
      expect(new Set(table.payouts).size).toBe(1);
      expect(table.payouts.length).toBeLessThan(table.stacks.length);
    }
  });

  test.each([
    [{ kind: 'shove', position: 'big-blind' }, 'position'],
    [{ kind: 'call', seats: 4, position: 'cutoff' }, 'position'],
    [{ format: 'points', seats: 7 }, 'seats'],
    [{ seats: 10 }, 'seats'],
    [{ format: 'cash' }, 'format'],
  ])('%o is refused', async (wish, field) => {
    await expect(icm.randomSpot({ ...wish, seed: 1 })).rejects.toMatchObject({ field });
  });
});

test('varied stacks stay near, and whoever was covered still is', async () => {
  const given = [5200, 150, 4900, 1200, 1200, 0];
  for (const seed of seeds(40)) {
    const { stacks } = await icm.variedStacks({ stacks: given, least: 250, seed });
    expect(stacks).not.toEqual(given);
    expect([stacks[1], stacks[5], stacks[3]]).toEqual([150, 0, stacks[4]]);
    expect(stacks[0]).toBeGreaterThanOrEqual(stacks[2]);
    for (const [seat, stack] of stacks.entries()) {
      expect(Math.abs(stack - given[seat])).toBeLessThanOrEqual(0.205 * given[seat]);
    }
  }
});
