import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const cases = JSON.parse(readFileSync(new URL('../data/icm.json', import.meta.url), 'utf8'));

const payouts = [50, 30, 20];
// tests/data/README.md works out this spot.
const bubble = { stacks: [2500, 2500, 2500, 2500], payouts, hero: 0, villain: 1 };
const codes = (result) => result.notices.map((notice) => notice.code);

describe('calls', () => {
  test.each(cases.callDecisions)('$note', ({ spot, expected: { outcomes, ...ratios } }) => {
    const result = icm.callDecision(spot);
    for (const [name, value] of Object.entries(outcomes)) {
      expect(result.outcomes[name], name).toBeCloseTo(value, 8);
    }
    for (const [name, value] of Object.entries(ratios)) {
      expect(result[name], name).toBeCloseTo(value, 8);
    }
  });

  test('flat prizes have no ratios, and say why', () => {
    const result = icm.callDecision({ ...bubble, payouts: [10, 10, 10, 10], win: 0.9 });
    expect(result).toMatchObject({
      requiredEquity: null,
      riskPremium: null,
      bubbleFactor: null,
      breakEvenRatio: null,
      prizeEv: 0,
      verdict: { chips: 'call', prizes: 'even' },
    });
    expect(codes(result)).toEqual(['no-prize-at-stake']);
  });

  test('a locked satellite seat has nothing to gain', () => {
    const result = icm.callDecision({
      ...bubble,
      stacks: [1e10, 1e10, 1e10, 1],
      payouts: [1, 1, 1],
    });
    expect(result.requiredEquity).toBe(1);
    expect(result.bubbleFactor).toBeNull();
    expect(codes(result)).toEqual(['no-prize-to-gain']);
  });

  test('rising prizes can make losing pay', () => {
    const result = icm.callDecision({ ...bubble, payouts: [10, 20, 30, 40] });
    expect(codes(result)).toContain('losing-pays-more');
  });
});

describe('bets', () => {
  const river = { ...bubble, deadMoney: [500, 500, 0, 0], amount: 500 };

  test('a half-pot bluff needs a third of folds in chips, and more in prizes', () => {
    const result = icm.betDecision({ ...river, win: 0, callRate: 0.65 });
    expect(result.chipOutcomes).toEqual({
      giveUp: 2000,
      villainFolds: 3000,
      win: 3500,
      tie: 2500,
      lose: 1500,
    });
    expect(result.chipBreakEvenFoldRate).toBeCloseTo(1 / 3, 12);
    expect(result.chipEv).toBeCloseTo(0.35 * 1000 - 0.65 * 500, 9);
    // By a separate sum, giving up has 21.59, a steal 28.07 and a loss 17.69, so 37.5% must fold.
    expect(result.verdict).toEqual({ chips: 'bet', prizes: 'fold' });
  });

  test('a half-pot bet asks 25% in chips, and more in prizes', () => {
    const { villainPrice } = icm.betDecision({ ...river, win: 0.5 });
    expect(villainPrice.chipRequiredEquity).toBe(0.25);
    // By the same sum a win is worth 30.88, so (21.59 − 17.69) / (30.88 − 17.69) = 29.5%.
    expect(villainPrice.requiredEquity).toBeGreaterThan(0.27);
  });

  test('a strong hand needs no folds', () => {
    expect(icm.betDecision({ ...river, win: 0.9 })).toMatchObject({
      breakEvenFoldRate: 0,
      foldsNeeded: { chips: 'none', prizes: 'none' },
    });
  });

  test('giving up from the big blind to the small blind loses the whole blind', () => {
    const result = icm.betDecision({ ...bubble, bets: [200, 100, 0, 0], win: 0.5 });
    expect(result.stacksAfter.giveUp).toEqual([2300, 2700, 2500, 2500]);
  });

  test('no folds suffice where winning the pot costs prizes', () => {
    const spot = { stacks: [10, 10], payouts: [0, 10], hero: 0, villain: 1, deadMoney: [1, 1] };
    const result = icm.betDecision({ ...spot, win: 1 });
    expect(result.foldsNeeded.prizes).toBe('unreachable');
    expect(result.breakEvenFoldRate).toBeNull();
    expect(codes(result)).toContain('no-break-even-fold-rate');
  });
});

describe('bubble factors', () => {
  test('with a hero, the tables hold that one row', async () => {
    const result = await icm.async.bubbleFactors({ stacks: bubble.stacks, payouts, hero: 2 });
    const factor = expect.closeTo(1.875, 9);
    expect(result.heroes).toEqual([2]);
    expect(result.factors).toEqual([[factor, factor, null, factor]]);
  });

  test('busted players have no cells', () => {
    const result = icm.bubbleFactors({ stacks: [60, 0, 40], payouts });
    expect(result.factors).toEqual([
      [null, null, 1],
      [null, null, null],
      [1, null, null],
    ]);
    expect(result.averages).toEqual([1, null, 1]);
    expect(codes(result)).toEqual(['busted-have-no-factor']);
  });

  test('a ratio that asks for over 100% has a notice', () => {
    const result = icm.requiredEquity({ breakEvenRatio: 2.5, potOdds: 0.5 });
    expect(result.bubbleFactor).toBeNull();
    expect(codes(result)).toEqual(['no-equity-suffices']);
  });
});

describe('deals', () => {
  // decisions-lessons.test.js has this spot's ICM. The chop is 18 each, and the other 46 by chips.
  test('three splits, to the cent', () => {
    expect(icm.deal({ stacks: [460, 340, 200], payouts: [55, 27, 18], unit: 0.01 })).toEqual({
      icm: [38.19, 33.95, 27.86],
      chipChop: [39.16, 33.64, 27.2],
      even: [33.34, 33.33, 33.33],
      differences: { chipChop: [0.97, -0.31, -0.66], even: [-4.85, -0.62, 5.47] },
      total: 100,
      notices: [],
    });
  });

  test('what is left to play for comes off first prize', () => {
    const result = icm.deal({ stacks: [60, 40], payouts: [70, 30], leftToPlayFor: 10, unit: 1 });
    // Each has 30, and the other 30 go by chips.
    expect(result).toMatchObject({ icm: [48, 42], chipChop: [48, 42], even: [45, 45], total: 90 });
  });

  test('a tie goes to the bigger stack, then to the earlier seat', () => {
    expect(icm.deal({ stacks: [1, 1, 2, 1], payouts: [6], unit: 1 }).even).toEqual([2, 1, 2, 1]);
  });

  test('an odd sum goes to the chip leader', () => {
    const result = icm.deal({ stacks: [1, 3], payouts: [6500, 4000], unit: 1000 });
    expect(result.even).toEqual([5000, 5500]);
    expect(codes(result)).toEqual(['odd-sum-to-leader']);
  });

  test('on a bubble a chip chop guarantees nothing, and can pass first prize', () => {
    const result = icm.deal({ stacks: [70, 10, 10, 10], payouts, unit: 1 });
    expect(result.chipChop).toEqual([70, 10, 10, 10]);
    expect(codes(result)).toEqual(['chop-over-first-prize']);
  });

  test('a busted player keeps their own prize', () => {
    const result = icm.deal({ stacks: [75, 0, 25], payouts, unit: 1 });
    // The two with chips have 30 each, and share the other 20.
    expect(result).toMatchObject({ chipChop: [45, 20, 35], even: [40, 20, 40] });
  });

  test('league points that add up to zero are shared too', () => {
    const result = icm.deal({ stacks: [2, 1, 1], payouts: [10, 0, -10], unit: 0.5 });
    // Each has −10, and the other 30 go by chips.
    expect(result).toMatchObject({ chipChop: [5, -2.5, -2.5], even: [0, 0, 0], total: 0 });
  });
});

test('a comparison has no difference for a player whom one side lacks', () => {
  const { differences, scenario } = icm.compare({
    baseline: bubble,
    scenario: { stacks: [6000, 4000], payouts },
  });
  // Heads-up they have 30 and their share of 20, so 42 and 38, against 25.
  expect(differences.equities).toEqual([expect.closeTo(17, 9), expect.closeTo(13, 9), null, null]);
  expect(differences).toMatchObject({ prizePool: -20, call: null });
  expect(scenario.call).toBeNull();
});

test('the notices of a compared call have sentences', () => {
  const flat = { ...bubble, payouts: [1, 1, 1, 1] };
  const { scenario, differences } = icm.compare({ baseline: bubble, scenario: flat });
  expect(scenario.call.notices[0].message).toMatch(/\S/);
  expect(differences.call.bubbleFactor).toBeNull();
});

test('a field, a ladder and big blinds come out as clean amounts', () => {
  expect(icm.fillField({ stacks: [5], others: 2, otherChips: 9 }).stacks).toEqual([5, 4.5, 4.5]);
  expect(icm.toChips({ amounts: [2.3, 0], bigBlind: 100 }).amounts).toEqual([230, 0]);
  expect(icm.toBigBlinds({ amounts: [0.3, 1], bigBlind: 0.1 }).amounts).toEqual([3, 10]);
  expect(icm.payoutsFromPercentages({ percentages: [64.1, 35.9], prizePool: 1100 })).toEqual({
    payouts: [705.1, 394.9],
    totalPercent: 100,
    notices: [],
  });
  const short = icm.payoutsFromPercentages({ percentages: [60, 30], prizePool: 10 });
  expect(codes(short)).toEqual(['percentages-miss-pool']);
});

test('payouts become percentages of their sum', () => {
  expect(icm.payoutsToPercentages({ payouts: [705.1, 394.9, 0] })).toEqual({
    percentages: [64.1, 35.9, 0],
    prizePool: 1100,
  });
  expect(icm.payoutsToPercentages({ payouts: [30, 5], prizePool: 200 }).percentages).toEqual([
    15, 2.5,
  ]);
});

test.each([
  ['payoutsToPercentages', { payouts: [5, -8] }, 'negative-amount', 'payouts'],
  ['payoutsToPercentages', { payouts: [0, 0] }, 'zero-amount', 'payouts'],
  ['expectedValue', { outcomes: [{ value: 1, probability: 0.9 }] }, 'chances-not-one', 'outcomes'],
  ['potOdds', { pot: 0, call: 0 }, 'zero-amount', 'pot'],
  ['potOdds', { pot: 2, call: 1, equity: 40 }, 'not-a-probability', 'equity'],
  ['outsProbability', { outs: 47, cardsToCome: 1 }, 'out-of-range', 'outs'],
  ['outsProbability', { outs: 9, cardsToCome: 3 }, 'out-of-range', 'cardsToCome'],
  ['callDecision', { ...bubble, villain: 0 }, 'hero-is-villain', 'villain'],
  ['callDecision', { ...bubble, hero: 4 }, 'no-such-seat', 'hero'],
  ['callDecision', { ...bubble, stacks: [5, 0, 5] }, 'seat-is-busted', 'villain'],
  ['callDecision', { ...bubble, bets: [1, 2] }, 'not-one-per-seat', 'bets'],
  ['callDecision', { ...bubble, bets: [2501, 0, 0, 0] }, 'posted-over-stack', 'bets'],
  ['callDecision', { ...bubble, bets: [0, 0, 2500, 0] }, 'third-player-all-in', 'bets'],
  ['callDecision', { ...bubble, amount: 2501 }, 'bet-over-stack', 'amount'],
  ['callDecision', { ...bubble, bets: [0, 200, 0, 0], amount: 100 }, 'bet-under-posted', 'amount'],
  ['callDecision', { ...bubble, win: 0.8, tie: 0.3 }, 'win-and-tie-over-one', 'tie'],
  ['callDecision', { ...bubble, tie: 0.3 }, 'missing-input', 'win'],
  ['betDecision', { ...bubble, bets: [0, 2500, 0, 0], win: 1 }, 'villain-cannot-fold', 'amount'],
  ['bubbleFactors', { stacks: Array(101).fill(1), payouts }, 'matrix-too-large', 'stacks'],
  ['bubbleFactors', { ...bubble, stacks: Array(1001).fill(1) }, 'matrix-row-too-large', 'stacks'],
  ['requiredEquity', { potOdds: 0.4 }, 'not-one-factor', 'bubbleFactor'],
  ['deal', { ...bubble, leftToPlayFor: 51 }, 'left-over-first-prize', 'leftToPlayFor'],
  ['deal', { ...bubble, unit: 0 }, 'zero-amount', 'unit'],
  ['deal', { ...bubble, unit: 1e-20 }, 'unit-too-small', 'unit'],
  ['fillField', { stacks: [1], others: 0, otherChips: 5 }, 'zero-amount', 'others'],
  ['fillField', { stacks: [1], others: 1e9, otherChips: 5 }, 'list-too-long', 'stacks'],
])('%s refuses bad input (%#)', (method, input, code, field) => {
  expect(() => icm[method](input)).toThrow(expect.objectContaining({ code, field }));
});

test('a short stack pays its ante, then its blind, then the big-blind ante', () => {
  const blinds = { smallBlind: 100, bigBlind: 200, ante: 25, bigBlindAnte: 200 };
  const posted = (stacks) => icm.postBlinds({ stacks, ...blinds });
  expect(posted([900, 900, 900])).toEqual({ bets: [0, 100, 200], deadMoney: [25, 25, 225] });
  expect(posted([10, 60, 300])).toEqual({ bets: [0, 35, 200], deadMoney: [10, 25, 100] });
  expect(posted([900, 125])).toEqual({ bets: [100, 100], deadMoney: [25, 25] });
  expect(posted([900, 0, 900, 0])).toEqual({ bets: [100, 0, 200, 0], deadMoney: [25, 0, 225, 0] });
  expect(posted([900, 0])).toEqual({ bets: [0, 0], deadMoney: [0, 0] });
  expect(() => posted([900])).toThrow(expect.objectContaining({ code: 'wrong-seat-count' }));
  expect(() => posted([900, -1])).toThrow(expect.objectContaining({ code: 'negative-amount' }));
});

test.each([
  ['deadmoney', 'deadMoney'],
  ['dead_money', 'deadMoney'],
  ['bet', 'bets'],
  ['Stacks', 'stacks'],
])('a field called %s is refused, and not passed over', (field, nearest) => {
  const { [nearest]: value, ...rest } = {
    stacks: [460, 340, 200],
    payouts: [55, 27, 18],
    hero: 1,
    villain: 0,
    bets: [0, 20, 10],
    deadMoney: [1, 1, 1],
  };
  expect(() => icm.callDecision({ ...rest, [field]: value })).toThrow(
    expect.objectContaining({ code: 'misspelt-name', field, details: { nearest } }),
  );
  expect(icm.callDecision({ ...rest, [nearest]: value, note: 'mine' }).notices).toEqual([]);
});

describe('a seat that is all-in for its ante', () => {
  const table = { stacks: [20, 2000, 1550], payouts: [65, 35], hero: 2, villain: 0 };
  const blinds = { smallBlind: 50, bigBlind: 100, ante: 20, bigBlindAnte: 100 };
  const posted = icm.postBlinds({ ...table, ...blinds });
  const stackAfter = (pot) => icm.callDecision({ ...table, ...pot }).stacksAfter.lose[0];

  test('wins three antes and the whole big-blind ante, however the blinds are given', () => {
    const pots = [
      blinds,
      icm.spotAtTable({ ...table, ...blinds }).spot,
      { ...blinds, ...posted },
      { ...blinds, otherStacks: [900] },
    ];
    expect(pots.map(stackAfter)).toEqual([160, 160, 160, 160]);
    expect(icm.figure({ ...table, ...blinds, of: 'stack-after-lose', player: 0 }).value).toBe(160);
  });

  test('wins only its own share of dead money that is not said to be a big-blind ante', () => {
    expect(stackAfter(posted)).toBe(60);
  });

  test('is refused a big-blind ante that is more than the dead money it is part of', () => {
    expect(() => stackAfter({ ...posted, tableAntes: [0, 0, 200] })).toThrow(
      expect.objectContaining({ code: 'out-of-range', field: 'tableAntes' }),
    );
  });
});

test('a bet that pays only when it is called is not said to need no folds', () => {
  const spot = { stacks: [12, 6], payouts: [0, 12], hero: 1, villain: 0, bets: [1, 2], amount: 6 };
  const bet = icm.betDecision({ ...spot, win: 0.3, callRate: 0 });
  expect([bet.foldsNeeded.prizes, bet.verdict.prizes]).toEqual(['few', 'fold']);
  const callRate = 1 - bet.breakEvenFoldRate;
  expect(icm.betDecision({ ...spot, win: 0.3, callRate }).verdict.prizes).toBe('even');
});

test('a rounded deal leaves nobody a whole unit from their exact share', async () => {
  const level = { stacks: [1000, 1000, 1000], payouts: [5000, 3000, 2900] };
  expect(icm.deal({ ...level, unit: 1000 }).icm).toEqual([4000, 3900, 3000]);

  const amounts = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 2, maxLength: 6 });
  const isFair = (stacks, prizes) => {
    const spot = { stacks, payouts: prizes.map((prize) => 100 * prize).sort((a, b) => b - a) };
    const [exact, rounded] = [icm.deal(spot), icm.deal({ ...spot, unit: 1000 })];
    for (const split of ['icm', 'chipChop', 'even']) {
      const gaps = rounded[split].map((amount, seat) => Math.abs(amount - exact[split][seat]));
      expect(Math.max(...gaps)).toBeLessThan(1000 - 1e-4);
      expect(rounded[split].reduce((sum, amount) => sum + amount)).toBe(exact.total);
    }
  };
  await fc.assert(fc.property(amounts, amounts, isFair), { seed: 1, numRuns: 200 });
});

test("a drill's `skill` is not taken for a misspelling of `skills`", () => {
  const drill = icm.drill({ skill: 'equity', level: 1, seed: 1 });
  expect(icm.quiz({ ...drill, ...drill.spot }).choices).toHaveLength(4);
  expect(() => icm.equity({ ...bubble, skill: [1, 1, 1, 2] })).toThrow(/skills/);
});
