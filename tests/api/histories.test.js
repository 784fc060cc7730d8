import { readFileSync } from 'node:fs';
import { describeProblem, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';
import { playHands } from './support/played-hands.js';
import { FORMATS, writeHand } from './support/written-hands.js';

const icm = await loadIcm();
const file = (name) => readFileSync(new URL(`../data/histories/${name}`, import.meta.url), 'utf8');
// tests/data/README.md says how these follow from the files.
const expected = JSON.parse(file('expected.json'));
const stars = file('pokerstars.txt');
const withoutLines = (hands) => hands.map(({ line, ...hand }) => hand);

test.each(Object.keys(expected))('%s gives its hands', async (name) => {
  expect(await icm.parseHands(file(name))).toMatchObject({ hands: expected[name], skipped: [] });
});

describe.each(Object.keys(FORMATS))('random hands written as %s', (site) => {
  test.each([1, 2, 3, 4])('are read as they were played, from seed %d', async (seed) => {
    const played = playHands(seed, 150);
    const text = played.map((hand) => writeHand(hand, FORMATS[site]));
    const { hands, skipped } = await icm.parseHands(text.reverse().join(''));
    expect(skipped).toEqual([]);
    expect(hands).toEqual(
      played.map(({ players, actions, hero, date, smallBlind, bigBlind, ante }) =>
        expect.objectContaining({
          site,
          tournament: '77',
          time: date.toISOString().slice(0, 19),
          names: players.map(({ name }) => name),
          stacks: players.map(({ stack }) => stack),
          stacksAfter: players.map(({ after }) => after),
          cards: players[hero].cards.join(''),
          ...{ actions, hero, smallBlind, bigBlind, ante },
        }),
      ),
    );
  });
});

describe('several files', () => {
  const files = Object.keys(expected).map(file);

  test('are read together, oldest first, and a repeated hand once', async () => {
    const { hands, skipped, notices } = await icm.parseHands([...files, stars].join('\ufeff'));
    const times = Object.values(expected).flatMap((each) => each.map(({ time }) => time));
    expect(hands.map(({ time }) => time)).toEqual(times.sort());
    expect(skipped).toEqual([]);
    expect(notices).toMatchObject([{ code: 'hands-repeated', details: { number: 2 } }]);
  });

  test('may run into each other on one line', async () => {
    const { hands } = await icm.parseHands(
      stars.trim() + file('poker-chase.txt').trim() + file('wpn.txt'),
    );
    expect(hands).toHaveLength(4);
  });

  test.each([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['a blank line after each', (text) => text.replaceAll('\n', ' \n\n')],
    ['no blank lines', (text) => text.replace(/\n+/g, '\n')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    [
      'a blog’s punctuation',
      (text) => text.replaceAll(' - ', ' – ').replaceAll("'em No", '’em No'),
    ],
    ['an indent', (text) => text.replace(/^/gm, '    ')],
    ['a NUL and a number between them', (text) => `Hand #1:\n${text}\0\n`],
  ])('read the same with %s', async (_, vary) => {
    const varied = await icm.parseHands(files.map(vary).join(''));
    const clean = await icm.parseHands(files.join(''));
    expect(withoutLines(varied.hands)).toEqual(withoutLines(clean.hands));
    expect(varied.skipped).toEqual([]);
  });
});

describe('a bad hand is skipped with its line and reason, and the next is read', () => {
  test.each([
    ['collected 7400', 'collected 7500', 'hand-does-not-add-up'],
    ['Total pot 9300', 'Total pot 9400', 'hand-does-not-add-up'],
    ['Kiri (9000', 'Kiri (9100', 'hand-does-not-add-up'],
    ['Otter: posts the ante 75\n', '', 'hand-does-not-add-up'],
    ['すずめ: calls 100 and is all-in\n', '', 'hand-does-not-add-up'],
    [/\[6s 5s\]/g, '[4s 5s]', 'hand-does-not-add-up'],
    [/\[6s 5s\]/g, '[6d 5s]', 'hand-unreadable'],
    ['Wren (3000 in chips', 'Wren (3000 in chps', 'hand-unreadable'],
    [/\*\*\* FLOP[\s\S]*?\n\n/, '\n', 'hand-cut-off'],
    [/Level IX[\s\S]*?\n\n/, '\n', 'hand-cut-off'],
    ["Hold'em No Limit", 'Omaha Pot Limit', 'hand-of-other-game'],
    ["Hold'em No Limit", "Hold'em Limit", 'hand-of-other-game'],
    ["Hold'em No Limit", "6+ Hold'em No Limit", 'hand-of-other-game'],
    [/Tournament.*?\(/, "Hold'em No Limit (", 'hand-of-cash-game'],
    ['PokerStars Hand', 'Elsewhere Hand', 'other-site'],
  ])('%s as %j: %s', async (from, to, code) => {
    const { hands, skipped } = await icm.parseHands(`\n\n${stars.replace(from, to)}`);
    expect(hands.map(({ id }) => id)).toEqual(['900000000102']);
    expect(skipped).toMatchObject([{ line: 3, code }]);
    expect(skipped[0].message).toMatch(/ hand/);
    expect(describeProblem(skipped[0], 'ja')).toMatch(/。$/);
  });
});

test('an ante that the big blind alone pays is a big-blind ante', async () => {
  const text = file('wpn.txt')
    .replace(/(Marten|Pika) posts ante.*\n/g, '')
    .replace('ante 900', 'ante 2700')
    .replace('(18500', '(17600');
  // Marten pays nothing, Pika takes 11,600 back and 14,700, and Vole loses 2,700 and 6,000.
  const { hands } = await icm.parseHands(text);
  expect(hands).toMatchObject([
    { ante: 0, bigBlindAnte: 2700, stacksAfter: [52000, 26300, 81300] },
  ]);
  expect(hands[0].actions[0]).toMatchObject({ player: 2, kind: 'big-blind-ante', amount: 2700 });
});

test('a summary gives the entrants, and the ladder where it lists every prize', async () => {
  const { summaries, skipped } = await icm.parseHands(stars + file('summaries.txt'));
  expect(skipped).toEqual([]);
  expect(summaries).toEqual([
    { site: 'PokerStars', tournament: '7000000001', payouts: [23.92, 12.88], entrants: 4 },
    { site: 'GGPoker', tournament: '280000001', payouts: [], entrants: 420 },
    { site: 'Winamax', tournament: '600000001', payouts: [], entrants: 312 },
    { site: '888poker', tournament: '130000001', payouts: [], entrants: 254 },
    { site: 'WPN', tournament: '27000001', payouts: [65.25, 35.25], entrants: 3 },
  ]);
});

test.each([
  ['$23.92 (65%)', 'still playing'],
  ['$36.80', '$50.00'],
])('a summary with %s as %s has no ladder', async (from, to) => {
  const { summaries } = await icm.parseHands(file('summaries.txt').replace(from, () => to));
  expect(summaries[0].payouts).toEqual([]);
});

test.each([
  ['no-hands', ''],
  ['no-hands', '5000 3000 2000'],
  ['other-site', 'Elsewhere Hand #26411: HOLDEM Tournament #12\nSeat 2: Dealer (1,200 in chips)'],
  ['other-site', '<?xml version="1.0"?>\n<session sessioncode="1">'],
  ['text-too-long', stars.repeat(4000)],
  ['too-many-hands', 'Poker Hand #TM1:\n'.repeat(50_001)],
])('%s is an error with a sentence in each language', async (code, text) => {
  const error = await icm.parseHands(text).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'IcmError', code });
  expect(describeProblem(error, 'ja')).toMatch(/。$/);
  expect(error.message).toMatch(/\.$/);
});
