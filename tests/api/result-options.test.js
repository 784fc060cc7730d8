// What an author may ask of a result: its rows, its columns, its digits and further scenarios.
import { describe, expect, test } from 'vitest';
import { loadIcm } from '../../web/engine/index.ts';
import { contextOf } from '../../web/model/context.ts';
import { decisionModels } from '../../web/model/decisions/models.ts';
import { equityTableModel } from '../../web/model/equity-table.ts';
import { resultLink } from '../../web/model/result-link.ts';

const icm = await loadIcm();
// tests/data/README.md works out this spot, and that of four equal stacks.
const spot = { stacks: '5000 3000 2000', payouts: '50 30 20' };
const call = { hero: 'B', villain: 'A', win: '50%' };
const context = (attributes) => contextOf(icm, { ...spot, ...attributes }, 'en');

const line = (cells) =>
  cells.map(({ text, detail }) => `${text} ${detail ?? ''}`.trim()).join(' | ');
const rowsOf = (table) => Array.from({ length: table.rows }, (_, index) => table.row(index));
const bodyOf = (table) => [...rowsOf(table), ...(table.foot ? [table.foot] : [])].map(line);
const table = (attributes) => equityTableModel(context(attributes));
const report = (name, attributes) => decisionModels[`icm-${name}`].compute(context(attributes));
const bodies = async (name, attributes) => (await report(name, attributes)).tables.map(bodyOf);

test('a big stack at another table is printed in whole chips', async () => {
  const others = { stacks: '5000.5 3000', 'other-stacks': '1999.75 12.5', columns: 'stack' };
  expect(rowsOf(await table(others)).map(line)).toEqual([
    'A | 5,000.5',
    'B | 3,000',
    'C | 2,000',
    'D | 12.5',
  ]);
});

describe('rows and columns', () => {
  test('come in the order written, and a share can stand alone', async () => {
    const chosen = await table({ rows: 'C, A', columns: '1st, equity chip-share' });
    expect(line(chosen.head)).toBe('Player | 1st | Equity | Stack share');
    expect(bodyOf(chosen)).toEqual(['C | 20.0% | 28.86 | 20.0%', 'A | 50.0% | 38.39 | 50.0%']);
  });

  test('go by names with spaces, and keep the totals on request', async () => {
    const chosen = await table({
      names: 'Ann Lee,Bob,Cy',
      rows: 'Ann Lee、total',
      columns: 'places',
    });
    expect(bodyOf(chosen)).toEqual([
      'Ann Lee | 50.0% | 33.9% | 16.1%',
      'Total | 100.0% | 100.0% | 100.0%',
    ]);
  });

  test('cut a call down to a few figures, and keep its note on skill', async () => {
    const chosen = { ...call, rows: 'lost', columns: 'chips', skills: 'A: 2' };
    const { headline, tables, more } = await report('call', chosen);
    expect([headline, more]).toEqual([undefined, undefined]);
    expect(tables.map((each) => rowsOf(each).map(([, cell]) => cell.text))).toEqual([['3,000']]);
    expect(tables[0].note).toContain('×2');
    expect((await report('call', { ...call, rows: 'headline' })).headline.tone).toBeDefined();
  });

  test('show a bystander after the hand, even far down a big field', async () => {
    // With B out, C has 30 and a fifth of the 20 more.
    expect(await bodies('call', { ...call, rows: 'C', columns: 'lose' })).toEqual([
      ['C | 2,000 34.00'],
    ]);
    // In a field of 400, `ev` must not be taken for the player EV.
    const big = { ...call, stacks: '100x400', payouts: '400', rows: 'ev, OJ', columns: 'win' };
    const { tables, more } = await report('bet', { ...big, 'call-rate': '50%' });
    expect(tables[0].row(0)[0].text).toBe('EV');
    expect(bodyOf(more)).toEqual(['OJ | 100 1.00']);
  });

  test('apply to a deal, a comparison and the heat map', async () => {
    // The chop is 20 each, and half of the other 40 to A.
    expect(await bodies('deal', { rows: 'A', columns: 'chip-chop' })).toEqual([
      ['A 5,000 | 40.00 +1.61'],
    ]);
    const changed = { 'scenario-payouts': '100', rows: 'B', columns: 'difference' };
    expect(await bodies('compare', changed)).toEqual([['B | −2.75 0']]);
    const level = { stacks: '2500x4', rows: 'D', columns: 'B, average' };
    expect(await bodies('bubble-factors', level)).toEqual([['D 2,500 | 1.88 | 1.88']]);
  });

  test('that an edit has done away with are passed over', async () => {
    const chosen = await table({ stacks: '1 1', rows: 'A', columns: 'bounty-equity, 1, 3' });
    expect(bodyOf(chosen)).toEqual(['A | 50.0%']);
    const switched = { stacks: '2500x4', show: 'required-equity', rows: 'A', columns: 'average' };
    expect(await bodies('bubble-factors', switched)).toEqual([
      ['A 2,500 |  | 65.2% | 65.2% | 65.2%'],
    ]);
  });

  test.each([
    ['rows', 'A, Dan', 'A, B, C, total'],
    ['columns', 'equity, euqity', 'stack, chip-share, equity, equity-share, 1, 2, 3'],
    ['columns', 'bounty-equity', 'stack, chip-share, equity, equity-share, 1, 2, 3'],
  ])('%s="%s" is refused with the names that there are', async (field, text, options) => {
    const refusal = { code: 'not-an-option', field, details: { options } };
    await expect(table({ [field]: text })).rejects.toMatchObject(refusal);
  });
});

describe('digits', () => {
  test.each([
    [{ digits: '6' }, 'A | 38.392857 | 50.000000%'],
    [{ digits: '3' }, 'A | 38.393 | 50.000%'],
    [{ digits: '0' }, 'A | 38 | 50%'],
    [{ 'prize-digits': '4' }, 'A | 38.3929 | 50.0%'],
    [{ digits: '1', 'percent-digits': '5' }, 'A | 38.4 | 50.00000%'],
  ])('%j prints %s', async (digits, expected) => {
    expect(bodyOf(await table({ ...digits, rows: 'A', columns: 'equity, 1' }))).toEqual([expected]);
  });

  test('of prizes set the unit of a deal', async () => {
    const [rows] = await bodies('deal', { 'prize-digits': '0', columns: 'icm' });
    expect(rows).toEqual(['A 5,000 | 38', 'B 3,000 | 33', 'C 2,000 | 29', 'Total | 100']);
  });

  test('out of range are refused by name', () => {
    const refusal = expect.objectContaining({ code: 'out-of-range', field: 'percent-digits' });
    expect(() => context({ 'percent-digits': '11' })).toThrow(refusal);
  });
});

describe('several scenarios', () => {
  test('each stand beside the spot, with the difference beneath', async () => {
    const ladders = { 'scenario-payouts': '100 vs 50 50 VS 30 30 30', labels: 'Now, , Two, Flat' };
    const { tables, more } = await report('compare', ladders);
    expect(tables[0].head.map(({ text }) => text)).toEqual([
      'Player',
      'Now',
      'Change 1',
      'Two',
      'Flat',
    ]);
    // With two equal prizes, A has 50 × (0.5 + 0.339286).
    expect(bodyOf(tables[0])[0]).toBe('A | 38.39 | 50.00 +11.61 | 41.96 +3.57 | 30.00 −8.39');
    expect(bodyOf(tables[0])[3]).toBe('Total | 100.00 | 100.00 | 100.00 | 90.00');
    expect(bodyOf(more)[2]).toBe('C | 20.0% | 20.0% | 20.0% | 20.0%');
  });

  test('may each change something else', async () => {
    const changes = { 'scenario-stacks': 'B: 1000, C: 4000 vs', 'scenario-payouts': '200 vs 100' };
    expect(await bodies('compare', { ...changes, rows: 'C' })).toEqual([
      ['C | 28.86 | 80.00 +51.14 | 20.00 −8.86'],
      ['C | 2,000 | 4,000 +2,000 | 2,000 0'],
    ]);
  });

  test('compare a call against several opponents', async () => {
    const opponents = { ...call, stacks: '5000 3000 2000 1000', 'scenario-villain': 'C vs D' };
    expect(await bodies('compare', { ...opponents, rows: 'lost' })).toEqual([
      ['Chips at risk | 3,000 | 2,000 | 1,000'],
    ]);
  });

  test('get no link to the calculator, which compares two', () => {
    const link = (ladders) =>
      resultLink('icm-compare', context({ calculator: '/', 'scenario-payouts': ladders }));
    expect([link('100 vs 50 50'), link('100')]).toEqual([undefined, expect.any(String)]);
  });

  test.each([
    [
      { 'scenario-payouts': '1 vs 2 vs 3', 'scenario-stacks': '1 1 1 vs 2 2 2' },
      'uneven-scenarios',
      'scenario-stacks',
    ],
    [{ 'scenario-payouts': '1 vs 2', labels: 'One, Two' }, 'uneven-scenarios', 'labels'],
    [{ 'scenario-payouts': '1 vs 2 vs 3 vs 4 vs 5 vs 6' }, 'list-too-long', 'scenario-payouts'],
  ])('%j is refused', async (attributes, code, field) => {
    await expect(report('compare', attributes)).rejects.toMatchObject({ code, field });
  });
});
