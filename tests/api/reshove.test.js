import { describeProblem, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const blinds = { smallBlind: 0.5, bigBlind: 1 };
const table = { stacks: [30, 25, 18, 22, 12], payouts: [50, 30, 20], ...blinds };
const spot = { ...table, opener: 1, hero: 2, raiseTo: 2, openRange: '22+,A2s+,A9o+,KTs+,KQo' };
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const HANDS = { AA: 'AhAd', AKo: 'AhKd', A5s: 'Ah5h', 77: '7h7d', '72o': '7h2d' };

/** The combos of a range that a hand leaves, counted card by card. */
function combosLeft(range, cards) {
  const deck = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
  const left = deck.filter((card) => !cards.includes(card));
  const { frequencies } = icm.parseRange(range);
  const nameOf = ([high, suit], [low, other]) =>
    high + low + (high === low ? '' : suit === other ? 's' : 'o');
  return left
    .flatMap((high, at) => left.slice(0, at).map((low) => frequencies[nameOf(high, low)]))
    .reduce((sum, frequency) => sum + frequency);
}

/** `values` are the hero's after a win, a tie and a loss. */
function showdown(cards, range, [won, tied, lost]) {
  const { win, tie } = icm.handEquity({ hands: [cards, range] }).players[0];
  return win * won + tie * tied + (1 - win - tie) * lost;
}

describe('against given calls', () => {
  const callRange = 'TT+,AQs+,AKo';
  const heroHas = (stacks) => icm.equity({ stacks, payouts: table.payouts }).equities[2];
  // The blinds' 1.5 goes to whoever takes the pot. `called` is after a win, a tie and a loss.
  const folded = [30, 26.5, 18, 21.5, 11];
  const stolen = [30, 23, 21.5, 21.5, 11];
  const called = [
    [30, 7, 37.5, 21.5, 11],
    [30, 25.75, 18.75, 21.5, 11],
    [30, 44.5, 0, 21.5, 11],
  ];
  function shoved(cards, valueIn) {
    const rate = combosLeft(callRange, cards) / combosLeft(spot.openRange, cards);
    return rate * showdown(cards, callRange, called.map(valueIn)) + (1 - rate) * valueIn(stolen);
  }

  test('gains are those of real cards and of stacks settled by hand', async () => {
    const result = await icm.reshoveRange({ ...spot, callRange });
    for (const [hand, cards] of Object.entries(HANDS)) {
      expect(result.gains[hand]).toBeCloseTo(shoved(cards, heroHas) - heroHas(folded), 3);
      expect(result.chipGains[hand]).toBeCloseTo(shoved(cards, (stacks) => stacks[2]) - 18, 3);
      expect(result.frequencies[hand]).toBe(result.gains[hand] > 0 ? 1 : 0);
    }
    expect(result).toMatchObject({ solved: false, notices: [], openerCalls: { combos: 50 } });
    // The opening range has 78 + 48 + 60 + 12 + 12 combos, and the calls 30 + 8 + 12.
    expect(result.foldRate).toBeCloseTo(1 - 50 / 210, 12);
  });

  test('a caller behind acts first, and the opener then folds', async () => {
    const callers = [{ seat: 4, range: 'JJ+,AK' }];
    const { gains } = await icm.reshoveRange({ ...spot, callRange, callers });
    const cold = [
      [30, 23, 32.5, 21.5, 0],
      [30, 23, 19.25, 21.5, 13.25],
      [30, 23, 6, 21.5, 26.5],
    ];
    for (const [hand, cards] of Object.entries(HANDS)) {
      const rate = combosLeft('JJ+,AK', cards) / 1225;
      const value =
        rate * showdown(cards, 'JJ+,AK', cold.map(heroHas)) + (1 - rate) * shoved(cards, heroHas);
      expect(gains[hand]).toBeCloseTo(value - heroHas(folded), 3);
    }
  });

  test('a hand that was not opened cannot call', async () => {
    const result = await icm.reshoveRange({ ...spot, openRange: 'AA:0.5,KK', callRange: 'AA,QQ' });
    expect(result.openerCalls).toMatchObject({ combos: 3, frequencies: { AA: 1, KK: 0, QQ: 0 } });
    expect(result.foldRate).toBeCloseTo(2 / 3, 12);
  });

  test('a head that the hero covers is won in cash and in kind', async () => {
    const knockout = { stacks: [10, 20], payouts: [], bounties: [8, 4], ...blinds };
    const ranges = { openRange: 'KK', callRange: 'KK' };
    const input = { ...knockout, ...ranges, opener: 0, hero: 1, raiseTo: 2 };
    // The 12 in heads go by chips, and the hero has 30, 20 or 10 of the 30, or 19 after a fold.
    const value = showdown('AhAd', 'KK', [12, 8, 4]) - (12 * 19) / 30;
    expect((await icm.reshoveRange(input)).gains.AA).toBeCloseTo(value, 3);
  });
});

describe('short stacks', () => {
  test.each([
    ['is all-in', { stacks: [30, 6, 18, 22, 12] }],
    [
      'is all-in, over a blind who is too',
      { stacks: [30, 6, 18, 0.4, 12], skills: [1, 1, 2, 1, 1] },
    ],
  ])('a raise that %s is a shove to call', async (_, short) => {
    const result = await icm.reshoveRange({ ...spot, ...short, raiseTo: 6, callRange: 'AA' });
    const call = await icm.callRange({ ...spot, ...short, villain: 1, range: spot.openRange });
    for (const hand of Object.keys(HANDS)) {
      expect(result.gains[hand]).toBeCloseTo(call.gains[hand], 1);
    }
    expect(result.foldRate).toBe(0);
    expect(codesOf(result)).toContain('seat-cannot-fold');
  });

  test('a raise that covers the hero never folds', async () => {
    const result = await icm.reshoveRange({ ...spot, stacks: [30, 25, 1.5, 22, 12] });
    expect(result.foldRate).toBe(0);
    // The pot is 1.5 twice, and the blinds.
    const chips = showdown('AhKd', spot.openRange, [4.5, 2.25, 0]) - 1.5;
    expect(result.chipGains.AKo).toBeCloseTo(chips, 3);
  });
});

describe('at equilibrium', () => {
  const lossOf = (frequency, gain) => Math.max(gain, 0) - frequency * gain;

  test.each([
    ['a bubble', {}],
    ['chips', { chipEv: true }],
    ['a satellite', { payouts: [25, 25, 25, 25] }],
    ['a leader in a satellite', { payouts: [25, 25, 25, 25], stacks: [30, 25, 38, 22, 3] }],
    ['bounties and callers', { bounties: [5, 9, 5, 5, 5], callers: [{ seat: 4, range: '99+' }] }],
  ])('the hero answers the calls that are shown: %s', async (_, more) => {
    const solved = await icm.reshoveRange({ ...spot, ...more });
    const callRange = solved.openerCalls.frequencies;
    const { gains } = await icm.reshoveRange({ ...spot, ...more, callRange });
    expect(solved).toMatchObject({ solved: true, notices: [] });
    for (const [hand, gain] of Object.entries(gains)) {
      expect(lossOf(solved.frequencies[hand], gain)).toBeLessThan(0.003);
    }
  });

  test('the opener calls as the all-in range deserves', async () => {
    const solved = await icm.reshoveRange(spot);
    const range = icm.formatRange({ frequencies: solved.frequencies }).text;
    const openerHas = (stacks) => icm.equity({ stacks, payouts: table.payouts }).equities[1];
    const called = [
      [30, 44.5, 0, 21.5, 11],
      [30, 25.75, 18.75, 21.5, 11],
      [30, 7, 37.5, 21.5, 11],
    ].map(openerHas);
    const opened = { AA: 'AhAd', JJ: 'JhJd', 99: '9h9d', AQo: 'AhQd', AJs: 'AhJh', 22: '2h2d' };
    for (const [hand, cards] of Object.entries(opened)) {
      const gain = showdown(cards, range, called) - openerHas([30, 23, 21.5, 21.5, 11]);
      expect(lossOf(solved.openerCalls.frequencies[hand], gain)).toBeLessThan(0.003);
    }
  });
});

describe('the inputs', () => {
  test('without an opening range, later seats are assumed to open wider', async () => {
    const nine = { ...table, stacks: Array(9).fill(20), hero: 8, raiseTo: 2, callRange: 'AA' };
    let before = 0.08;
    for (let opener = 0; opener < 8; opener++) {
      const { openRange, notices } = await icm.reshoveRange({ ...nine, opener });
      expect(openRange.share).toBeGreaterThan(before);
      expect(notices[0].code).toBe('open-range-assumed');
      expect(describeProblem(notices[0], 'ja')).toContain(`${Math.round(100 * openRange.share)}%`);
      before = openRange.share;
    }
    expect(before).toBeLessThan(0.6);
  });

  test('a raise under the minimum has a notice', async () => {
    const result = await icm.reshoveRange({ ...spot, raiseTo: 1.5 });
    expect(codesOf(result)).toEqual(['raise-under-minimum']);
  });

  test.each([
    [{ opener: 2 }, 'opener-not-before-hero', 'opener'],
    [{ opener: 4 }, 'opener-not-before-hero', 'opener'],
    [{ raiseTo: undefined }, 'missing-input', 'raiseTo'],
    [{ raiseTo: 1 }, 'raise-too-small', 'raiseTo'],
    [{ raiseTo: 25, ante: 0.1 }, 'raise-over-stack', 'raiseTo'],
    [{ openRange: {} }, 'open-range-empty', 'openRange'],
    [{ callers: [{ seat: 0, range: 'AA' }] }, 'caller-not-behind', 'callers'],
    [{ callers: [{ seat: 1, range: 'AA' }] }, 'caller-not-behind', 'callers'],
    [{ hero: 4, stacks: [30, 25, 18, 22, 1] }, 'hero-all-in-by-posting', 'hero'],
  ])('%j is refused', async (change, code, field) => {
    await expect(icm.reshoveRange({ ...spot, ...change })).rejects.toMatchObject({ code, field });
  });
});
