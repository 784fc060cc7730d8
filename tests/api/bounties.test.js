import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const { cases } = JSON.parse(readFileSync(new URL('../data/models.json', import.meta.url), 'utf8'));
const ofKind = (wanted) => cases.filter(({ kind }) => kind === wanted);
const named = (start) => cases.find(({ name }) => name.startsWith(start));

const near = (expected, digits = 8) =>
  Array.isArray(expected)
    ? expected.map((each) => near(each, digits))
    : expected && expect.closeTo(expected, digits);
const sumOf = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);
const codes = ({ notices }) => notices.map(({ code }) => code);

const table = {
  stacks: [1000, 3000, 2000, 4000],
  payouts: [50, 30, 20],
  bounties: [20, 15, 25, 40],
};
const blinds = { smallBlind: 100, bigBlind: 200, bigBlindAnte: 200 };
const covering = { ...table, ...blinds, hero: 3, villain: 0 };
const covered = { ...covering, stacks: [4000, 3000, 1000, 2000], bounties: [40, 15, 20, 25] };

describe('the reference cases', () => {
  test.each(ofKind('equity'))('$name', ({ input, expected: { pool, ...lists } }) => {
    const result = icm.equity(input);
    for (const [name, list] of Object.entries(lists)) expect(result[name]).toEqual(near(list));
    expect(result.prizePool + result.bountyPool).toBe(pool);
    expect(icm.equityTable(input).totalEquity).toBeCloseTo(pool, 8);
  });

  test.each(ofKind('call'))('$name', ({ input, expected }) => {
    const { fold, win, tie, lose, cashOnWin, potOdds, equityBefore, ...ratios } = expected;
    const call = icm.callDecision(input);
    expect(Object.values(call.outcomes)).toEqual(near([fold, win, tie, lose]));
    expect([call.head.cash, call.chipRequiredEquity]).toEqual(near([cashOnWin, potOdds]));
    expect(call.equities[input.hero]).toBeCloseTo(equityBefore, 8);
    for (const [name, value] of Object.entries(ratios)) {
      expect(call[name], name).toBeCloseTo(value, 8);
    }
    const { value } = icm.figure({ ...input, of: 'required-equity-without-bounties' });
    expect(value).toEqual(near(ratios.requiredEquityWithoutBounties ?? null));
  });

  test.each(ofKind('bubbleFactors'))('$name', ({ input, expected }) => {
    expect(icm.bubbleFactors(input).factors).toEqual(near(expected.factors));
  });

  test('the first hand of a progressive knockout, as GTO Wizard gives it', () => {
    const { input, expected } = named('GTO Wizard: first hand');
    const { players, stack, head, payouts } = input;
    const call = icm.callDecision({
      ...{ stacks: [stack, stack], bounties: [head, head], payouts, hero: 0, villain: 1 },
      ...{ otherStacks: Array(players - 2).fill(stack), otherBounties: head * (players - 2) },
    });
    expect(call.prizeOutcomes.win).toBeCloseTo(expected.prizeEquity, 7);
    expect(call.bountyOutcomes.win).toBeCloseTo(expected.cash + expected.futureBounties, 7);
    expect(call.prizeGained).toBeCloseTo(expected.gain, 7);
  });

  test("a head in big blinds follows GTO Wizard's bounty power", () => {
    const { input, expected } = named('GTO Wizard: bounty power');
    const { head } = icm.callDecision({
      ...{ stacks: [13, 70], otherStacks: [input.chips - 83], payouts: [input.prizePool] },
      ...{ bounties: [2 * input.cash, 0], otherBounties: input.bountyPool - 2 * input.cash },
      ...{ hero: 1, villain: 0, smallBlind: 0.5, bigBlind: 1 },
    });
    expect(head.bigBlinds).toBeCloseTo(input.cash * expected.power, 8);
  });

  test('skill is a weight on chips, which are still settled and shared as they are', () => {
    const { input, expected } = named('skill as a weight');
    expect(icm.equity(input).equities).toEqual(near(expected.equities));
    expect(icm.equity(input).chipShares).toEqual([0.5, 0.3, 0.2]);
    expect(icm.deal(input).icm).toEqual(near(expected.equities));
    expect(icm.deal(input).chipChop).toEqual([40, 32, 28]);
  });

  test('a better player needs more to flip on the bubble', () => {
    const { input, expected } = named('required equity for a flip');
    const needs = input.skills.map((skill) => {
      const spot = { ...input, skills: [skill, 1, 1, 1], hero: 0, villain: 1 };
      return icm.callDecision(spot).requiredEquity;
    });
    expect(needs).toEqual(near(expected.requiredEquity));
  });

  test('a return on the buy-in is a weight', () => {
    const { input, expected } = named('weight and return');
    const skills = [expected.roi, 0.1, 0.25].map(
      (roi) => icm.skillFromReturn({ ...input, roi }).skill,
    );
    expect(skills).toEqual(near([input.weight, expected.weightForRoi10, expected.weightForRoi25]));
    const field = { stacks: Array(10).fill(1), skills: [1.5, ...Array(9).fill(1)], places: 3 };
    expect(icm.placeProbabilities(field).probabilities[0]).toEqual(near(expected.places));
  });
});

// Against given ranges the place prizes do not depend on the heads, so the two parts add.
test.each([
  ['callRange', { hero: 3, villain: 0, range: 'top 30%' }],
  ['shoveRange', { hero: 0, callers: [{ seat: 3, range: 'top 20%' }] }],
  ['reshoveRange', { hero: 3, opener: 0, raiseTo: 200, openRange: 'top 30%', callRange: '88+' }],
  ['solvePushFold', { locks: [{ seat: 2, against: [], frequencies: 'top 40%' }] }],
])("the bounties' part of a gain of %s is what the heads add to it", async (method, hand) => {
  const blinds = { smallBlind: 50, bigBlind: 100 };
  const spot = { stacks: [900, 2000, 1200, 1500], payouts: [50, 30, 20], ...blinds, ...hand };
  const choicesIn = (result) =>
    result.decisions?.find(({ seat, against }) => seat === 3 && `${against}` === '2') ?? result;
  const plain = choicesIn(await icm[method](spot));
  const withHeads = choicesIn(await icm[method]({ ...spot, bounties: [30, 10, 20, 15] }));
  expect(plain.bountyGains).toBeNull();
  for (const name of ['AA', 'KTo', '72o']) {
    expect(withHeads.bountyGains[name]).toBeCloseTo(withHeads.gains[name] - plain.gains[name], 3);
  }
});

test('heads of 0 and weights of 1 change no answer', async () => {
  const stacks = fc.array(fc.integer({ min: 500, max: 9000 }), { minLength: 3, maxLength: 14 });
  const isUnchanged = (stacks) => {
    const plain = { stacks, payouts: [50, 30, 20], ...blinds, hero: 1, villain: 0, win: 0.4 };
    const idle = { ...plain, bounties: stacks.map(() => 0), skills: stacks.map(() => 1) };
    for (const method of ['callDecision', 'betDecision', 'bubbleFactors', 'deal', 'stackCurve']) {
      expect(icm[method](idle), method).toEqual(icm[method](plain));
    }
    expect(icm.equity(idle).equities).toEqual(icm.equity(plain).equities);
  };
  await fc.assert(fc.property(stacks, isUnchanged), { seed: 1, numRuns: 25 });
});

test('the solver and its best replies count the heads, unless they are asked for chips', async () => {
  const solved = await icm.solvePushFold({ ...table, ...blinds });
  expect(sumOf(solved.prizeEquities)).toBeCloseTo(100, 3);
  expect(sumOf(solved.bountyEquities)).toBeCloseTo(100, 3);

  // Against one hand, a gain is that of a call with the same chances.
  const reply = await icm.callRange({ ...covering, range: 'KK' });
  const [{ win, tie }] = icm.handEquity({ hands: ['AKs', 'KK'] }).players;
  expect(reply.gains.AKs).toBeCloseTo(icm.callDecision({ ...covering, win, tie }).prizeEv, 2);
  const inChips = await icm.callRange({ ...covering, range: 'KK', chipEv: true });
  expect(inChips.gains).toEqual(reply.chipGains);
});

test('a deal leaves the bounties out, and says so', () => {
  const deal = icm.deal(table);
  expect([deal.total, sumOf(deal.icm)]).toEqual(near([100, 100]));
  expect(codes(deal)).toEqual(['deal-leaves-bounties']);
});

test('a curve has both parts at each point', () => {
  const [point] = icm.stackCurve({ ...table, player: 0, at: [5000] }).points;
  // Half of the chips, and so half of the 100 in heads.
  expect(point.bountyEquity).toBeCloseTo(50, 8);
  expect(point.prizeEquity + 50).toBeCloseTo(point.equity, 8);
});

describe('a quiz names the mistake', () => {
  const mistakeOf = (spot, given) =>
    icm.checkAnswer({ ...spot, ask: 'required-equity', given }).mistake.name;

  test('of ignoring the head', () => {
    // `requiredEquityWithoutBounties` of “PKO, hero covers”.
    expect(mistakeOf(covering, 0.382)).toBe('head-ignored');
  });

  // From the reference outcomes: (67.495 - 55.057) / (94.582 + 10 - 55.057).
  test('of counting the whole head as cash', () => {
    expect(mistakeOf(covering, 0.251)).toBe('whole-head-as-cash');
  });

  // 37.249 / (72.284 + 20).
  test('of counting a head that the hero does not cover', () => {
    expect(mistakeOf(covered, 0.404)).toBe('head-not-covered');
  });
});

test('nobody is told that they are covered when the villain is merely not all-in', () => {
  for (const of of ['required-equity', 'head-cash']) {
    const { mistakes } = icm.figure({ ...covering, amount: 500, of });
    expect(mistakes.map(({ name }) => name)).not.toContain('head-not-covered');
  }
});

describe('doubtful input', () => {
  test.each([
    [{ bounties: [10, 10] }, 'not-one-per-seat', 'bounties'],
    [{ skills: [1] }, 'not-one-per-seat', 'skills'],
    [{ bounties: [10, -1, 10, 10] }, 'negative-amount', 'bounties'],
    [{ otherBounties: -1 }, 'negative-amount', 'otherBounties'],
    [{ bountyShare: 1.5 }, 'not-a-probability', 'bountyShare'],
    [{ bountyShare: -0.1 }, 'not-a-probability', 'bountyShare'],
    [{ skills: [1, 0, 1, 1] }, 'zero-amount', 'skills'],
    [{ payouts: [], bounties: [0, 0, 0, 0] }, 'no-payouts', 'payouts'],
  ])('%j is refused by every method, as %s', async (bad, code, field) => {
    const spot = { ...covering, win: 0.5, of: 'equity', range: 'AA', ...bad };
    const methods = ['equity', 'equityTable', 'callDecision', 'betDecision', 'bubbleFactors'];
    for (const method of [...methods, 'deal', 'stackCurve', 'figure', 'solvePushFold']) {
      await expect(icm.async[method](spot), method).rejects.toMatchObject({ code, field });
    }
  });

  test("a busted player's head is already paid", () => {
    const result = icm.equity({ ...table, stacks: [0, 3000, 2000, 4000] });
    expect([result.bountyPool, codes(result)]).toEqual([80, ['head-already-paid']]);
  });

  test('other tables without heads, and heads without other tables, get a word', () => {
    expect(codes(icm.equity({ ...table, otherStacks: [500] }))).toEqual(['other-heads-left-out']);
    expect(codes(icm.equity({ ...table, otherBounties: 50 }))).toEqual(['heads-without-players']);
  });

  test('a return that no skill gives is refused with those that one does', () => {
    const input = { payouts: [50, 30, 20], players: 10, roi: 4.5 };
    // The buy-in is 10, and a player wins something between nothing and 50.
    expect(() => icm.skillFromReturn(input)).toThrow(/between -99% and 399%/);
  });
});

test('heads are worked out from their cash part, or from the envelopes left', () => {
  expect(icm.wholeHeads({ bounties: [5, 7.7], bountyShare: 0.5 }).bounties).toEqual([10, 15.4]);
  const envelopes = { bounties: [1000, 200, 100, 50, 50], players: 3 };
  expect(icm.meanBounty(envelopes)).toEqual({ mean: 280, total: 840 });
});
