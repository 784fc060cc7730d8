import * as fc from 'fast-check';
import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const names = icm.figures().figures.map(({ name }) => name);

const three = { stacks: [5000, 3000, 2000], payouts: [50, 30, 20] };
const level = { stacks: [2500, 2500, 2500, 2500], payouts: [50, 30, 20] };
const bubble = { ...level, hero: 0, villain: 1 };
const nines = { ...bubble, hands: ['9s9h', 'AdKc'] };
const covered = { stacks: [3000, 4000, 2000, 1000], payouts: [50, 30, 20], hero: 0, villain: 1 };
const paid = { stacks: [460, 340, 200], payouts: [55, 27, 18], hero: 1, win: 0.56 };
const die = (six) => ({
  outcomes: [
    { value: six, probability: 1 / 6 },
    { value: -1, probability: 5 / 6 },
  ],
});

// The cards' chances are those of tests/data/hand-equity.json. The rest are the lessons' figures,
// whose sources decisions-lessons.test.js gives, unless a comment works them out.
test.each([
  ['ev', die(5), '0.00'],
  ['ev', die(7), '0.33'],
  ['outs-probability', { outs: 9 }, '0.196'],
  ['outs-probability', { outs: 9, cardsToCome: 2 }, '0.350'],
  ['call-ev', { pot: 150, call: 50, outs: 9 }, '-10.9'],
  ['call-ev', { pot: 125, call: 25, outs: 9 }, '4.3'],
  ['call-ev', { pot: 150, call: 100, hands: ['7c7d', 'AhKh'] }, '30.3'],
  ['pot-odds', { pot: 150, call: 100 }, '0.400'],
  ['hand-equity', { hands: ['7c7d', 'AhKh'] }, '0.5212'],
  ['outs', { hands: ['AhKh', 'QsQd'], board: '2h7hQc3s' }, '7'],
  ['equity', { ...three, player: 2 }, '28.86'],
  ['place-probability', { ...three, player: 0, place: 1 }, '0.3393'],
  // 3/10 × 5/7
  ['top-two-probability', { ...three, hero: 1, villain: 0 }, '0.2143'],
  // 30 × 0.3393
  ['place-equity', { ...three, player: 0, place: 1 }, '10.18'],
  // With the other three level, 1,250, 3,750, 5,000 and 7,500 chips are worth 15.206, 31.861, 37
  // and 44.455, summed over every finishing order in exact fractions.
  ['resized-equity', { ...level, player: 0, stackFactor: 3 }, '44.45'],
  ['resized-equity', { ...level, player: 0, stackFactor: 4 }, '50.00'],
  ['resized-equity-ratio', { ...level, player: 0, stackFactor: 2 }, '1.48'],
  ['resized-equity-change', { ...level, player: 0, stackFactor: 0.5 }, '-9.79'],
  ['resized-equity-change', { ...level, player: 0, stackFactor: 1.5 }, '6.86'],
  ['hand-win', nines, '0.555'],
  ['hand-lose', nines, '0.442'],
  ['boards', nines, '1712304'],
  ['call-chips', nines, '2784'],
  ['call-equity', nines, '21.4'],
  ['prize-ev', nines, '-3.6'],
  ['call-or-fold', nines, '-1'],
  ['chip-call-or-fold', nines, '1'],
  ['required-equity', bubble, '0.652'],
  ['risk-premium', bubble, '0.152'],
  ['bubble-factor', bubble, '1.875'],
  ['break-even-ratio', bubble, '1.30'],
  ['equity-after-win', covered, '40.45'],
  ['stack-after-win', { ...three, hero: 1, villain: 0, player: 0 }, '2000'],
  ['stack-after-lose', { ...three, hero: 1, villain: 0, player: 0 }, '8000'],
  // The bystander posts 100 and folds, and the two in the hand split it.
  ['stack-after-tie', { ...three, hero: 1, villain: 0, bets: [0, 0, 100], player: 0 }, '5050'],
  ['stack-after-fold', { ...three, hero: 1, villain: 0, bets: [0, 0, 100], player: 2 }, '1900'],
  // Second is sure once B is out, and first comes with 2,000 of the 10,000 chips.
  ['equity-after-lose', { ...three, hero: 1, villain: 0, player: 2 }, '34.00'],
  ['average-bubble-factor', covered, '1.78'],
  ['chip-ev', { ...paid, villain: 0 }, '40.8'],
  ['prize-ev', { ...paid, villain: 0 }, '-0.537921'],
  ['prize-ev', { ...paid, villain: 2 }, '0.676600'],
  ['chips-lost', { ...paid, villain: 2 }, '200'],
  // C's 200, and the 5 and 20 that A and B have posted.
  ['chips-gained', { ...paid, villain: 2, bets: [5, 20, 10] }, '225'],
  ['required-equity', { bubbleFactor: 1.8, potOdds: 0.4 }, '0.545'],
  ['required-equity', { breakEvenRatio: 1.8, potOdds: 0.4 }, '0.720'],
  // 20 each, and half of the other 40.
  ['chip-chop', { ...three, player: 0 }, '40.00'],
])('%s of %j is %s', (of, spot, printed) => {
  const decimals = printed.split('.')[1]?.length ?? 0;
  expect(icm.figure({ of, ...spot }).value).toBeCloseTo(Number(printed), decimals);
});

// The equities of the resized stacks above, for each 1,000 chips.
test('the curve of chip value matches the lesson', () => {
  const { per, points } = icm.stackCurve({ ...level, at: [1250, 2500, 3750, 5000, 7500, 10000] });
  expect(per).toBe(1000);
  expect(points.map(({ chipValue }) => chipValue.toFixed(2)).join(' ')).toBe(
    '12.16 10.00 8.50 7.40 5.93 5.00',
  );
});

test('second place is worked branch by branch, and a big field is summarised', () => {
  const { steps } = icm.figure({ of: 'place-probability', ...three, player: 0, place: 1 });
  // 3/10 × 5/7 after B wins, 2/10 × 5/8 after C wins, and their sum.
  expect(steps.map(({ terms }) => terms.at(-1).value.toFixed(4))).toEqual([
    '0.2143',
    '0.1250',
    '0.3393',
  ]);
  const stacks = Array.from({ length: 500 }, (_, seat) => 1000 + seat);
  const payouts = stacks.slice(0, 75).reverse();
  const big = icm.figure({ of: 'equity', stacks, payouts, player: 7 });
  expect(big.steps.length).toBeLessThan(10);
  expect(big.steps.map(({ name }) => name)).toContain('place-summarised');
});

const chance = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const anySpot = fc
  .record({
    stacks: fc.array(fc.integer({ min: 400, max: 9000 }), { minLength: 3, maxLength: 6 }),
    payouts: fc.constantFrom([50, 30, 20], [100], [10, 10], [5, 3, 0, -1], [7, 7, 7, 7, 7, 7]),
    blind: fc.constantFrom(0, 100),
    head: fc.constantFrom(0, 0, 10),
    skill: fc.constantFrom(1, 1, 1.2),
    place: fc.nat(2),
    outs: fc.nat(21),
    cardsToCome: fc.constantFrom(1, 2),
    callRate: chance,
    unit: fc.constantFrom(undefined, 1),
    hands: fc.constantFrom(['AhKh', 'QsQd'], ['As5d', '6c5h']),
  })
  .map(({ blind, head, skill, ...spot }) => ({
    ...spot,
    ...(head && { bounties: spot.stacks.map((_, seat) => head * (seat + 1)), bigBlind: 100 }),
    ...(skill !== 1 && { skills: spot.stacks.map((_, seat) => (seat === 1 ? skill : 1)) }),
    ...{ player: 1, hero: 1, villain: 0, stackFactor: 1.5, pot: 150, call: 50, board: '2h3d4cKs' },
    ...die(7),
    bets: spot.stacks.map((_, seat) => (seat === 1 ? blind : 0)),
    deadMoney: spot.stacks.map(() => blind / 10),
  }));
const forAnySpot = (check) => fc.assert(fc.property(anySpot, check), { seed: 1, numRuns: 40 });

describe.each(names)('%s', (name) => {
  test('has steps whose arithmetic is right and ends in its value', async () => {
    await forAnySpot((spot) => {
      const { value, steps, notices } = icm.figure({ of: name, ...spot });
      if (value === null) return void expect(notices).not.toEqual([]);
      expect(steps.at(-1).terms.at(-1).value).toBeCloseTo(value, 7);
      for (const { terms } of steps.filter((step) => step.terms.length > 1)) {
        const formula = terms.slice(0, -2).map((term) => (term.unit ? `(${term.value})` : term));
        expect(new Function(`return ${formula.join(' ')}`)()).toBeCloseTo(terms.at(-1).value, 7);
      }
    });
  });

  test('makes a quiz of distinct choices, of which one is right', async () => {
    await forAnySpot((spot) => {
      const asked = { ask: name, ...spot };
      const { value, unit } = icm.figure({ of: name, ...spot });
      if (value === null) return void expect(() => icm.quiz(asked)).toThrow(/undefined/);
      const { choices } = icm.quiz(asked);
      expect(new Set(choices).size).toBe(unit === 'verdict' ? 2 : 4);
      const right = choices.filter((given) => icm.checkAnswer({ ...asked, given }).correct);
      expect(right).toHaveLength(unit === 'verdict' && value === 0 ? 2 : 1);
    });
  });

  test('names the input that it lacks', () => {
    expect(() => icm.figure({ of: name })).toThrow(
      expect.objectContaining({ name: 'IcmError', code: 'missing-input' }),
    );
  });
});

describe('a quiz', () => {
  const equityOfC = { ask: 'equity', ...three, player: 2 };
  const needed = { ask: 'required-equity', ...bubble };

  test('names the mistake behind a wrong choice', () => {
    // First prize only, the share of the chips, the equity and an even split.
    expect(icm.quiz(equityOfC).choices.toSorted((a, b) => a - b)).toEqual([10, 20, 28.86, 33.33]);
    expect(icm.checkAnswer({ ...equityOfC, given: 20 })).toMatchObject({
      correct: false,
      mistake: { name: 'share-of-chips', details: { player: 2, sure: 20 } },
    });
    expect(icm.checkAnswer({ ask: 'call-or-fold', ...nines, given: 1 }).mistake.name).toBe(
      'chips-say-call',
    );
  });

  test('puts the right choice in each position equally often', () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 0; seed < 2000; seed++) {
      counts[icm.quiz({ ...equityOfC, seed }).choices.indexOf(28.86)]++;
    }
    for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(75);
  });

  test.each(['65.2%', '０．６５２', '65.2', '６５．２％', '15/23', ' .652 '])(
    'accepts %s',
    (text) => {
      expect(icm.checkAnswer({ ...needed, text }).correct).toBe(true);
    },
  );

  test('holds a typed number to the tolerance', () => {
    const mark = (text) => icm.checkAnswer({ ...needed, text, tolerance: 0.01 }).correct;
    expect(['64.2%', '64.3%', '66.2%', '66.3%'].map(mark)).toEqual([false, true, true, false]);
    const loss = { ask: 'call-ev', pot: 150, call: 50, outs: 9 };
    expect(icm.checkAnswer({ ...loss, text: '−10.9' }).correct).toBe(true);
    expect(icm.checkAnswer({ ...loss, text: '10.9' }).correct).toBe(false);
    expect(() => icm.checkAnswer({ ...loss, text: 'ten' })).toThrow(/ten/);
  });

  test('accepts either neighbour of a tie', () => {
    const mark = (text) => icm.checkAnswer({ ask: 'bubble-factor', ...bubble, text }).correct;
    expect(['1.86', '1.87', '1.875', '1.88', '1.89'].map(mark)).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });

  test('on a concept needs exactly one right choice', () => {
    expect(icm.writtenQuiz({ choices: 3, right: [2], given: 2 }).correct).toBe(true);
    expect(icm.writtenQuiz({ choices: 3, right: [2], given: 0 }).correct).toBe(false);
    expect(() => icm.writtenQuiz({ choices: 3, right: [0, 2] })).toThrow(/mark one/);
  });
});

test.each([
  [1.8749999999999, 2, 1.88],
  [-1.8749999999999, 2, -1.88],
  [1.87499, 2, 1.87],
  [1.005, 2, 1.01],
  [2.5, 0, 3],
  [-0.004, 2, 0],
  [12500, -3, 13000],
  [10_000_000.004, 2, 10_000_000],
])('%d rounds to %d digits as %d', (value, digits, rounded) => {
  expect(icm.round({ value, digits }).value).toBe(rounded);
});
