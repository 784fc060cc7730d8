import { expect, test } from 'vitest';
import { describeProblem, loadIcm } from '../../web/engine/index.ts';
import { contextOf } from '../../web/model/context.ts';
import { conditionHolds } from '../../web/model/prose/condition.ts';
import { printedValue } from '../../web/model/prose/printed.ts';

const icm = await loadIcm();
// From tests/data/README.md: A has 38.392857, B 32.75 and C 28.857143, and A is second 0.339286.
const spot = { stacks: '5000 3000 2000', payouts: '50 30 20', hero: 'B', villain: 'A' };
const context = (attributes) => contextOf(icm, { ...spot, ...attributes }, 'en');
const print = (of, printed = '', more = {}) => printedValue(context({ of, ...more }), printed);

test.each([
  ['equity(A) - equity(B)', '', '5.64'],
  ['equity(A) – equity', '0.000', '5.643'],
  ['（equity（Ａ）＋equity(C)）÷２', '', '33.63'],
  ['1 + 2 * 3 - 8 / 4 / 2', '0', '6'],
  ['10 - 3 - 2 * -(1 + 1)', '0', '11'],
  ['1 - chip-share', '', '70.0%'],
  ['stack(A) + 1,000 + 1万 + 2k', '', '18,000'],
  ['payout(2) * place-probability(A, 2nd)', '', '10.18'],
  ['equity(A) * 10%', '', '3.84'],
  ['equity(C) / equity(A)', '0.0%', '75.2%'],
  ['equity(A, payouts=6,500/3,500, stacks=1/1)', '', '5,000.00'],
  // With B out, C has 30 and a fifth of the 20 more.
  ['equity-after-lose(C) - equity(C)', '+0.0', '+5.1'],
  ['stack-after-win(A)', '', '2,000'],
  ['chips-lost(C) + chips-lost(A vs B)', '', '5,000'],
])('%s printed as "%s" is %s', async (of, printed, expected) => {
  expect((await print(of, printed)).text).toBe(expected);
});

test('a name may hold signs, brackets and digits', async () => {
  const names = 'Ji-won (JP),2,C+';
  const of = 'stack(Ji-won (JP)) - stack(2) - stack(C+) / 2';
  expect((await print(of, '', { names, hero: '', villain: '' })).text).toBe('1,000');
});

test('a tie is rounded as one, though cancellation has moved it', async () => {
  // The difference is 1.005, which doubles give as 1.00499999523.
  const of = '(equity(B) + 100000000 - 31.745) - 100000000';
  expect(await print(of, '9.99')).toMatchObject({ text: '1.01', agrees: false });
  expect((await print(of, '1.00')).agrees).toBe(true);
  expect((await print(of, '1.02')).agrees).toBe(false);
});

test('the error bound covers the errors of the figures', () => {
  const [left, right] = [
    { value: 6, errorBound: 0.01 },
    { value: -3, errorBound: 0.02 },
  ];
  const exact = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
  };
  for (const [operator, apply] of Object.entries(exact)) {
    const { value, errorBound } = icm.combineFigures({ left, operator, right });
    const corners = [5.99, 6.01].flatMap((a) => [-3.02, -2.98].map((b) => apply(a, b)));
    expect(errorBound).toBeCloseTo(Math.max(...corners.map((each) => Math.abs(each - value))), 9);
  }
});

test('a divisor that is only noise leaves the formula undefined, and is named', async () => {
  const divisor = 'equity(A) + equity(B) + equity(C) - 100';
  const { text, figure } = await print(`2 + 1 / (${divisor})`);
  expect(text).toBe('—');
  expect(figure.notices.at(-1).message).toContain(divisor);
});

test.each([
  ['equity(A) +', 'formula-lacks-value', 'equity(A) +▼'],
  ['2 equity', 'formula-lacks-operator', '2 ▼equity'],
  ['equity ^ 2', 'formula-lacks-operator', '▼^ 2'],
  ['(equity + 1', 'formula-brackets', '(equity + 1'],
  ['equity(A', 'formula-brackets', 'equity(A'],
  ['equity + 1)', 'formula-brackets', 'equity + 1)'],
  ['2 * equity-prize-pool', 'formula-hyphen', 'equity-prize-pool'],
  ['2 * euqity', 'unknown-figure', 'equity'],
  ['equity(Z)', 'unknown-player', 'Z'],
  ['equity(plyer=A)', 'formula-input', 'player'],
  ['call-or-fold(win=50%) + 1', 'formula-verdict', 'call-or-fold'],
  ['1e99 * 1e99', 'result-too-large', '1e100'],
])('%s is refused as %s', async (of, code, quoted) => {
  const error = await print(of).catch((thrown) => thrown);
  expect(error.code).toBe(code);
  for (const language of ['en', 'ja']) expect(describeProblem(error, language)).toContain(quoted);
});

test('a formula past the limit is refused', async () => {
  await expect(print('('.repeat(100_000))).rejects.toMatchObject({ code: 'formula-too-long' });
});

test.each([
  [{ of: 'equity(A)', below: '2 * equity(C)' }, true],
  [{ of: 'equity(A) / prize-pool', above: '38.4%' }, false],
  [{ of: 'equity(A) + equity(B) + equity(C)', equals: 'prize-pool' }, true],
  [{ of: 'chip-share', equals: '1 - 70%' }, true],
  [{ of: 'chip-share', equals: '3/10' }, true],
  [{ of: 'stack', equals: '3k' }, true],
  [{ of: '1 / (stack - 3000)', is: 'undefined' }, true],
])('the condition %j is %s', async (attributes, holds) => {
  expect(await conditionHolds(context(attributes))).toBe(holds);
});
