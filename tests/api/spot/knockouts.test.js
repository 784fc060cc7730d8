import './support.js';
import { describe, expect, test } from 'vitest';
import { appWords } from '../../../web/locales/app.ts';
import { tournamentIn } from '../../../web/model/context.ts';
import { calculatorLink } from '../../../web/model/link.ts';
import { assumptionsOf } from '../../../web/model/spot/assumptions.ts';
import { readSpot } from '../../../web/model/spot/attributes.ts';
import * as edits from '../../../web/model/spot/edits.ts';
import { chooseKnockout } from '../../../web/model/spot/knockouts.ts';
import { linkTo } from '../../../web/model/spot/links.ts';
import { exampleSheets } from '../../../web/model/spot/sheet.ts';
import { writeBackup } from '../../../web/model/stored/backup.ts';
import { saveSpot } from '../../../web/model/stored/spots.ts';
import { TabStore } from '../../../web/model/stored/tabs.ts';
import {
  after,
  contextIn,
  emptyStorage,
  icm,
  open,
  recordsIn,
  shownIn,
  spotOf,
} from './support.js';

/** tests/data/README.md works out its equities, with and without the heads. */
const THREE = spotOf({ stacks: '5000 / 3000 / 2000' });
const PKO = { ...THREE, knockout: 'progressive', bounties: '10/10/20' };

const equitiesOf = (fields) =>
  icm.equity(tournamentIn(contextIn('equity', fields))).equities.map((each) => each.toFixed(2));
const assumed = (fields) => assumptionsOf(readSpot(icm, fields), appWords.en).join(' ');
const choose = (format) => (_, fields) => chooseKnockout(fields, format);

test.each([
  ['progressive', PKO, ['58.39', '44.75', '36.86']],
  ['cash halves', { ...PKO, bounties: '5/5/10', heads: 'cash' }, ['58.39', '44.75', '36.86']],
  ['a usual head', { ...PKO, bounties: '//20', 'usual-bounty': '10' }, ['58.39', '44.75', '36.86']],
  ['plain', { ...PKO, knockout: 'plain', heads: 'cash' }, ['58.39', '44.75', '36.86']],
  ['total', { ...PKO, knockout: 'total' }, ['20.00', '12.00', '8.00']],
  // The envelopes' mean is 15, so the three heads come to 45.
  ['mystery', { ...PKO, knockout: 'mystery', envelopes: '30 10x3' }, ['60.89', '46.25', '37.86']],
  ['mystery, no envelopes', { ...PKO, knockout: 'mystery' }, ['38.39', '32.75', '28.86']],
  ['a weight', { ...THREE, stacks: '2500 3000 2000', skills: '2//' }, ['38.39', '32.75', '28.86']],
  // Heads-up for the whole pool, a return of 20% is winning 60% of the time.
  ['a return', { ...THREE, stacks: '7 7', payouts: '100', returns: '20/' }, ['60.00', '40.00']],
])('%s gives the equities of ICM with the heads on first prize', (_, fields, equities) => {
  expect(equitiesOf(fields)).toEqual(equities);
});

test('the big blind needs 31.47% with the heads, in whatever order the seats are listed', () => {
  const listed = spotOf({
    stacks: '1000 3000 2000 4000',
    knockout: 'progressive',
    bounties: '20/15/25/40',
    'big-blind-ante': '200',
    hero: 'D',
  });
  const rotated = { ...listed, stacks: '4000 1000 3000 2000', bounties: '40/20/15/25' };
  Object.assign(rotated, { hero: 'A', villain: 'B', 'big-blind-seat': 'A' });
  for (const fields of [listed, rotated]) {
    const { spot } = contextIn('call', fields);
    // “PKO, hero covers” in tests/data/models.json.
    expect(icm.figure({ ...spot, of: 'required-equity' }).value).toBeCloseTo(0.314682844, 8);
    expect(shownIn('push-fold', fields).bounties).toBe('20 / 15 / 25 / 40');
  }
});

describe('other tables', () => {
  const big = { ...PKO, others: '6', 'other-chips': '12000' };

  test('have the listed players’ mean head, which is marked as an estimate', () => {
    // 6 × 40/3
    expect(shownIn('push-fold', big)['other-bounties']).toBe('80');
    expect(assumed(big)).toMatch(/Estimate: .* 80 in all/);
  });

  test('have the total that is typed, in the same terms as the heads', () => {
    const typed = { ...big, 'other-bounties': '30', heads: 'cash' };
    expect(shownIn('push-fold', typed)['other-bounties']).toBe('60');
    expect(shownIn('equity', typed).bounties).toBe('20 / 20 / 40 / 10 / 10 / 10 / 10 / 10 / 10');
    expect(assumed(typed)).not.toContain('Estimate:');
  });

  test('take the head and the skill of a listed player who is not dealt in', () => {
    expect(shownIn('push-fold', { ...PKO, skills: '//1.5', 'table-size': '2' })).toMatchObject({
      bounties: '10 / 10',
      'other-bounties': '20',
      'other-stacks': '3000',
    });
  });
});

test('heads that were switched off come back, each on its own player', () => {
  const off = after(PKO, choose('none'), (table) => edits.removePlayer(table, 0));
  expect(shownIn('equity', off).bounties).toBeUndefined();
  expect(shownIn('equity', after(off, choose('plain'))).bounties).toBe('10 / 20');
});

test('a pasted list brings its heads, and leaves its players their skill', () => {
  const read = icm.parseStacks('Bob 100 bounty $7\nAnn 200 bounty $9');
  const paste = (_, fields) => edits.replaceStacks(icm, fields, read, { unit: 'chips' });
  const pasted = after({ ...THREE, names: 'Ann,Bob,Cy', skills: '1.5//' }, paste);
  expect(shownIn('equity', pasted)).toMatchObject({
    bounties: '7 / 9',
    'bounty-share': '0.5',
    skills: '1 / 1.5',
  });
});

test.each([
  ['cash', undefined, { bounties: '14 / 18', 'other-bounties': '40' }],
  [undefined, 'cash', { bounties: '7 / 9', 'other-bounties': '80' }],
])('a list of %s heads leaves the %s heads of other tables their worth', (heads, kept, whole) => {
  const read = icm.parseStacks('Bob 100 bounty $7\nAnn 200 bounty $9');
  const paste = (_, fields) => edits.replaceStacks(icm, fields, read, { unit: 'chips', heads });
  const others = { 'other-stacks': '300 400', 'other-bounties': '40', knockout: 'progressive' };
  // Half of a head is cash.
  const pasted = after({ ...THREE, ...others, ...(kept && { heads: kept }) }, paste);
  expect(pasted).toMatchObject({ 'other-bounties': whole['other-bounties'] });
  expect(pasted.heads).toBeUndefined();
  expect(shownIn('equity', pasted).bounties).toContain(whole.bounties);
});

describe('versions', () => {
  function versionsOf(fields) {
    const spot = { screen: 'calculator', view: 'call', fields };
    const [saved, tab] = [emptyStorage(), emptyStorage()];
    saveSpot(recordsIn(saved), { ...spot, name: '', at: 0 });
    const sheets = { ...exampleSheets(), calculator: { fields, typed: {} } };
    new TabStore(recordsIn(tab), recordsIn()).store(sheets);
    const exports = [
      writeBackup(recordsIn(saved), exampleSheets()),
      writeBackup(recordsIn(), sheets),
    ];
    const records = [...saved.items.values(), ...tab.items.values(), ...exports];
    const link = Number(/\?v=(\d)/.exec(linkTo(spot))[1]);
    return [link, ...records.map((text) => JSON.parse(text).version)];
  }

  test.each([
    [1, THREE],
    [1, { ...THREE, situation: 'BB vs BTN', by: 'chips' }],
    [1, after({ ...PKO, 'bounty-share': '30%', 'usual-bounty': '5' }, choose('none'))],
    [2, PKO],
    [2, { ...THREE, 'future-hands': '1' }],
    [2, { ...THREE, 'raise-to': '450' }],
    [2, { ...THREE, knockout: 'plain', 'usual-bounty': '5' }],
    [2, { ...THREE, knockout: 'mystery', envelopes: '5' }],
    [2, { ...THREE, skills: '2//' }],
    [2, { ...THREE, returns: '20//' }],
  ])('every form is of version %i for %j', (version, fields) => {
    expect(versionsOf(fields)).toEqual(Array(5).fill(version));
  });
});

describe('an article’s link', () => {
  const opened = (attributes) =>
    open(calculatorLink('', { stacks: '5000 3000', payouts: '50 30 20', ...attributes })).fields;

  test.each(['bounties', 'scenario-skills', '2.1.bounties'])('is of version 2 with %s', (name) => {
    expect(calculatorLink('', { stacks: '1 2', [name]: '1 1' })).toContain('?v=2&');
    expect(calculatorLink('', { stacks: '1 2', [name]: '' })).toContain('?v=1&');
  });

  test('brings its heads, and those of its other tables', () => {
    const fields = opened({ bounties: '10 10', 'other-stacks': '2000', 'other-bounties': '20' });
    expect(fields.knockout).toBe('progressive');
    // 38.39, 32.75 and 28.86 from the places, and 50%, 30% and 20% of the 40 in heads.
    expect(equitiesOf(fields)).toEqual(['58.39', '44.75', '36.86']);
  });

  test.each([
    ['bounties', '10'],
    ['bounties', '10 -5'],
    ['skills', '1 1 1'],
    ['skills', '1 0'],
    ['bounty-share', '1.5'],
  ])('gives an error that names %s="%s"', (name, text) => {
    const field = name.replace('-s', 'S');
    expect(() => equitiesOf(opened({ bounties: '1 1', [name]: text }))).toThrow(
      expect.objectContaining({ field }),
    );
  });
});
