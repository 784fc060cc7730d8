import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { IcmError, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const { ranges } = JSON.parse(readFileSync(new URL('../data/input-forms.json', import.meta.url)));
const refusal = (code, quoted) =>
  expect.objectContaining({ code, field: 'text', message: expect.stringContaining(quoted) });

describe('parseRange', () => {
  test.each(ranges.filter((row) => !row.refused))('$text has $combos combos', (row) => {
    const { combos, notices } = icm.parseRange(row.text);
    expect(combos).toBe(row.combos);
    expect(notices.length > 0).toBe(row.notice ?? false);
  });

  test.each(ranges.filter((row) => row.refused))('$text is refused: $refused', (row) => {
    expect(() => icm.parseRange(row.text)).toThrow(IcmError);
    expect(() => icm.parseRange(row.text)).toThrow(row.quotes ?? row.text);
  });

  test.each([
    ['ak, qq+', 'QQ+,AKs,AKo'],
    ['22 - 55\nA2s〜A5s', '55-22,A5s-A2s'],
    ['JJ–99 | KTs +', 'JJ-99,KTs+'],
    ['1010+/A10s/109o', 'TT+,ATs,T9o'],
    ['77〜 AQ', '77+,AQs,AQo'],
    ['ＴＴ以上、３３以下', 'TT+,33-22'],
    ['44- AKs', '44-22,AKs'],
    ['K5o-', 'K5o-K2o'],
    ['J9s-75s', 'J9s,T8s,97s,86s,75s'],
    ['A2s-Q2s', 'A2s,K2s,Q2s'],
    ['Qxs+', 'A2s+,K2s+,Q2s+'],
    ['4xo-', '42o+,32o'],
    ['K♥ A♦️', 'AdKh'],
    ['[5h 5d] [55]AA[/55]', 'AA:0.55,5h5d'],
    ['♠A♠K', 'AsKs'],
    ['AhQh+', 'AhKh,AhQh'],
    ['AsKs AhKh AdKd AcKc', 'AKs'],
    ['AA:25%,KK@12.5,QQ : .75', 'AA:0.25,KK:0.125,QQ:0.75'],
    ['［３３．３］ＡＡ ＫＫ［／３３．３］,QQ', 'KK+:0.333,QQ'],
    ['[25]AA[/25][50]KK[/50]', 'AA:0.25,KK:0.5'],
    ['AA:0.3333333333333333333', 'AA:0.333333333333333'],
    ['Any Two Cards', 'random'],
    ['ランダム:0.5', 'random:0.5'],
    ['100%', 'random'],
    // Against a random hand a separate evaluator ranks AA to 88 first (42 combos), and then AKs.
    ['top 3.5%', '88+,AKs'],
    ['上位０．１％', 'AA'],
  ])('%j is %s', (text, canonical) => {
    expect(icm.parseRange(text)).toMatchObject({ text: canonical, notices: [] });
  });

  test.each([
    ['KQs+', 'KQs', 'only-kicker-rises'],
    ['QQ+,AA:0.5', 'AA:0.5,KK-QQ', 'weight-replaced'],
    ['QQ+,KK:0', 'AA,QQ', 'weight-replaced'],
    ['AA@0.5', 'AA:0.005', 'weight-read-as-percent'],
    ['AKs 1%', 'KK+,AKs', 'percent-read-as-top'],
    ['33- 55', '55,33-22', 'dash-read-as-open'],
    [' ', '', 'empty-range'],
  ])('%j is %j, with a notice', (text, canonical, code) => {
    expect(icm.parseRange(text)).toMatchObject({ text: canonical, notices: [{ code }] });
  });

  test.each([
    ['QQ+ AKz JJ', 'not-a-hand', '“AKz”'],
    ['ＱＱ、ＡＫｚ', 'not-a-hand', '“ＡＫｚ”'],
    ['AhKhQh', 'not-a-hand', '“AhKhQh”'],
    ['[Ah Kd', 'not-a-hand', '[Ah'],
    ['Ah', 'not-a-hand', '“Ah”'],
    ['QQ++', 'not-a-hand', '“QQ++”'],
    ['QQ-A', 'not-a-hand', '“QQ-A”'],
    ['any Ax', 'not-a-hand', '“any Ax”'],
    ['AK:1e-3', 'not-a-hand', '“AK:1e-3”'],
    ['A♠ A♠', 'same-card-twice', 'same card twice'],
    ['22-55s', 'suited-pair', 'pair cannot be suited'],
    ['AKs-T8s', 'not-a-span', '“AKs-T8s”'],
    ['A5s-A2o', 'not-a-span', '“A5s-A2o”'],
    ['AA-AK', 'not-a-span', '“AA-AK”'],
    ['top 150%', 'not-a-top-share', '“top 150%”'],
    ['top 15', 'not-a-top-share', '“top 15”'],
    ['AK:50', 'not-a-weight', '“AK:50”'],
    ['AK:-1', 'not-a-weight', '“AK:-1”'],
    ['AK@101', 'not-a-weight', '“AK@101”'],
    ['[50]AK:0.5[/50]', 'two-weights', 'AK:0.5'],
    ['QQ,[50]AK,AQ', 'unpaired-bracket', '“[50]AK”'],
    ['{QQ, AK)', 'unpaired-bracket', '{QQ'],
    ['0.5(QQ:0.5)', 'two-weights', 'QQ:0.5'],
    ['[50]AK[/25]', 'unpaired-bracket', '[/25]'],
    ['6сTc', 'cyrillic-letter', '“с” (U+0441) in “6сTc” is a Cyrillic letter'],
    ['ΑK', 'foreign-character', 'U+0391'],
    ['AA\0KK', 'foreign-character', 'U+0000'],
    ['AA🂡', 'foreign-character', 'U+1F0A1'],
  ])('%j is refused as %s', (text, code, quoted) => {
    expect(() => icm.parseRange(text)).toThrow(refusal(code, quoted));
  });

  // A pair has 6 combos, a suited hand 4 and an offsuit hand 12.
  test.each([
    ['[JJ+, AQs+, AKo]', 44],
    ["['AA', 'KK']", 12],
    ['[AhKd, QQ]', 7],
    ['「JJ+、AKo」', 36],
    ['{KK+, 50%(QQ, AKs)}', 17],
    ['(QQ, AKs):0.5', 5],
    ['22[50]AK[/50]', 14],
    ['QQ+ AK (2.6%)', 34],
    ['3%: QQ+ AK', 34],
  ])('%j has %d combos', (text, combos) => {
    expect(icm.parseRange(text).combos).toBe(combos);
  });

  test('text past the limit is refused', () => {
    expect(icm.parseRange('AA,'.repeat(400_000)).combos).toBe(6);
    expect(() => icm.parseRange('ＡＡ、'.repeat(1_200_000))).toThrow(
      refusal('text-too-long', '10 MB'),
    );
    expect(() => icm.parseRange('xx,'.repeat(20_000))).toThrow(refusal('cards-too-long', '25,000'));
  });

  test.each([
    ['23.5%, 22+ Ax', 'percent-read-as-top'],
    ['[0.5]AA[/0.5]', 'weight-read-as-percent'],
  ])('%j may mean something else, and says how it was read', (text, code) => {
    expect(icm.parseRange(text).notices.map((notice) => notice.code)).toEqual([code]);
  });

  test('frequencies average the combos of each class, and one combo gives its cards', () => {
    const { frequencies, share, cards } = icm.parseRange('AA:0.5,AhKh');
    expect(Object.keys(frequencies)).toHaveLength(169);
    expect(frequencies).toMatchObject({ AA: 0.5, AKs: 0.25, AKo: 0, 22: 0 });
    expect([share, cards]).toEqual([4 / 1326, undefined]);
    expect(icm.parseRange('10d a♠').cards).toEqual(['As', 'Td']);
  });

  test('a top share is within half a class of what was asked, and holds every smaller one', () => {
    let before = [];
    for (let percent = 1; percent <= 100; percent++) {
      const { combos, frequencies } = icm.parseRange(`top ${percent}%`);
      expect(Math.abs(combos - 13.26 * percent)).toBeLessThanOrEqual(6);
      const classes = Object.keys(frequencies).filter((name) => frequencies[name] === 1);
      expect(classes).toEqual(expect.arrayContaining(before));
      before = classes;
    }
  });
});

describe('formatRange', () => {
  test('classes that are left out have no weight', () => {
    const frequencies = { AA: 1, KK: 1, AKs: 0.5, AQs: 0.5, '72o': 0 };
    expect(icm.formatRange({ frequencies })).toEqual({
      text: 'KK+,AQs+:0.5',
      combos: 16,
      share: 16 / 1326,
    });
  });

  test.each([
    [{ AK: 1 }, 'not-a-class'],
    [{ AA: 50 }, 'not-a-probability'],
    [{ AA: '1' }, 'not-a-number'],
  ])('%j is refused', (frequencies, code) => {
    expect(() => icm.formatRange({ frequencies })).toThrow(expect.objectContaining({ code }));
  });

  test('any frequencies come back from their text', async () => {
    const names = Object.keys(icm.parseRange('AA').frequencies);
    const weight = fc.oneof(fc.constantFrom(0, 1, 0.5), fc.double({ min: 0, max: 1, noNaN: true }));
    const comesBack = (weights) => {
      const frequencies = Object.fromEntries(names.map((name, index) => [name, weights[index]]));
      const summary = icm.formatRange({ frequencies });
      const parsed = icm.parseRange(summary.text);
      expect(parsed).toMatchObject(summary);
      const errors = names.map((name) => Math.abs(parsed.frequencies[name] - frequencies[name]));
      expect(Math.max(...errors)).toBeLessThan(1e-15);
    };
    const weights = fc.array(weight, { minLength: 169, maxLength: 169 });
    await fc.assert(fc.property(weights, comesBack), { seed: 1, numRuns: 60 });
  });
});

describe('parseCards', () => {
  test.each(['AhTs2c', 'ah 10S, 2c', '[A♥️ 10♠ 2♧]', 'Ａｈ、Ｔｓ・２ｃ', '♥A-♠10-♣2'])(
    '%s is three cards',
    (text) => {
      expect(icm.parseCards(text)).toEqual({ cards: ['Ah', 'Ts', '2c'] });
    },
  );

  test('no text is no cards', () => {
    expect(icm.parseCards(' ')).toEqual({ cards: [] });
  });

  test.each([
    ['Ah 1s 2c', 'not-a-card', '“1s”'],
    ['AhK', 'not-a-card', '“AhK”'],
    ['Ah Kd A♥', 'duplicate-card', 'Ah'],
    ['Аh', 'cyrillic-letter', 'U+0410'],
  ])('%j is refused as %s', (text, code, quoted) => {
    expect(() => icm.parseCards(text)).toThrow(refusal(code, quoted));
  });
});
