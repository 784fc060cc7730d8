// The numbers of an article that could be figures. Dates, places, hands and counts are not.
import { type Icm, IcmError } from '../../engine/index.js';
import type { Span } from '../article/edits.js';
import { attempt } from '../attempt.js';
import type { Passage } from './prose.js';

/** What the words next to a number say that it measures. */
export type Measure = 'percent' | 'prize' | 'chips' | 'ratio' | 'count' | 'verdict';

/** Its span is in the markup, and takes in a sign, a 万 and a percent sign. */
export interface Mention extends Span {
  /** As the author wrote it. */
  printed: string;
  /** Where a percent sign or a final 万 begins; `end` if the span has neither. */
  digitsEnd: number;
  value: number;
  /** Decimals, which are negative for 1.2万. */
  digits: number;
  hasSign: boolean;
  measure: Measure | undefined;
  passage: Passage;
  /** Its place in the passage's text. */
  from: number;
  to: number;
}

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
const SIGN = String.raw`(?<![\w%)万円点枚位] ?|[.,])[-+−▲±][$¥€£]?|(?<=[万円点枚位%\w] )[-+−▲±][$¥€£]?`;
const NUMBER = new RegExp(
  `https?://[!-~]+|(${SIGN})?(${DIGITS}(?:[億万千](?:${DIGITS}[万千]?)*|[kKM](?![a-zA-Z]))?)( ?%)?`,
  'g',
);

const NO_FIGURE_BEFORE =
  /([A-Za-z#_第♠♥♦♣]|UTG\+|\d[.:]|(arXiv|doi|ISBN):? ?|(上位|top|Top|レベル|Level|Day) ?)$/;
const NO_FIGURE_AFTER =
  /^([人名位着年月日時分秒回つ個番度種章桁行段割周戦歳♠♥♦♣]|ハンド| (players|entries|entrants)\b|[〜~-]\d+(位|st|nd|rd|th)|[.:]\d|(?!pts?\b|bb\b|BB\b|x\d*\b)[A-Za-z])/;

const NUMBERING = /^(#|No\.?|順位|席|シート|Rank|Place|Seat) ?$/i;
const YEAR = /(in |, |\()(19|20)[0-9][1-9][.,) ]$/;

const measures: [Measure, RegExp][] = [
  ['percent', /^ ?(%|パーセント|percent)/],
  ['prize', /^ ?(点|円|ドル|pts?\b|yen\b)/],
  ['chips', /^ ?(枚|チップ|chips?\b|bb\b|BB\b)/],
  ['ratio', /^ ?(倍|times\b)/],
  ['count', /^ ?(通り|outs\b|アウツ)/],
];

const verdicts: Record<string, number> = { コール: 1, フォールド: -1, call: 1, fold: -1 };

/** Whether one tag can go around these letters, and nothing else. */
const isWhole = (letters: Passage['letters']) =>
  letters.every(
    ({ start, isFixed }, index) => !isFixed && (index === 0 || letters[index - 1]?.end === start),
  );

function mentionAt(passage: Passage, from: number, to: number, digitsTo: number) {
  const letters = passage.letters.slice(from, to);
  return {
    passage,
    from,
    to,
    start: letters[0]?.start ?? 0,
    end: letters.at(-1)?.end ?? 0,
    digitsEnd: passage.letters[digitsTo - 1]?.end ?? 0,
    printed: letters.map(({ text }) => text).join(''),
  };
}

/** A cell of a table that says "call" or "fold" must follow its spot as the numbers do. */
function verdictIn(passage: Passage): Mention[] {
  const [word = ''] = /^(コール|フォールド|call|fold)(?= ?[\d(]| ?$)/i.exec(passage.text) ?? [];
  const value = verdicts[word.toLowerCase()];
  const { row = 0, column = 0 } = passage.cell ?? {};
  if (!value || !row || !column || !isWhole(passage.letters.slice(0, word.length))) return [];
  const place = mentionAt(passage, 0, word.length, word.length);
  return [{ ...place, value, digits: 0, hasSign: false, measure: 'verdict' }];
}

function numbersIn(icm: Icm, passage: Passage): Mention[] {
  const { text, letters, columnHead } = passage;
  if (NUMBERING.test(columnHead?.text ?? '')) return [];
  return [...text.matchAll(NUMBER)].flatMap(({ 0: all, 1: sign = '', 2: digits, index }) => {
    if (!digits) return [];
    const digitsTo = index + sign.length + digits.length;
    const [before, after] = [text.slice(Math.max(0, index - 6), index), text.slice(digitsTo)];
    const isWord =
      (sign || all !== digits) && !/上位|top/i.test(before) ? false : NO_FIGURE_BEFORE.test(before);
    // A number after a word in another tag, as in a cell's second line, is no part of that word.
    const isJoined = letters[index - 1]?.end === letters[index]?.start;
    if ((isWord && isJoined) || NO_FIGURE_AFTER.test(after.slice(0, 6))) return [];
    if (YEAR.test(before + all + after.slice(0, 1))) return [];
    if (!isWhole(letters.slice(index, digitsTo))) return [];
    const parsed = attempt(() => icm.parseNumber(sign + digits));
    if (parsed instanceof IcmError) return [];
    const to = isWhole(letters.slice(index, index + all.length)) ? index + all.length : digitsTo;
    const unitWords = `${after.slice(0, 10)}${columnHead?.text.trim() === 'BB' ? 'bb' : ''}`;
    const isMoney = /[$¥€£]$/.test(before + sign);
    return {
      ...mentionAt(passage, index, to, digitsTo - Number(digits.endsWith('万'))),
      value: parsed.value,
      digits: parsed.digits,
      hasSign: sign !== '',
      measure: isMoney ? 'prize' : measures.find(([, unit]) => unit.test(unitWords))?.[0],
    };
  });
}

/** The author's words before and after a stretch of a passage: its sentence, or `reach` letters. */
export function wordsBeside({ letters }: Passage, from: number, to: number, reach: number) {
  const textOf = (start: number, end: number) =>
    letters
      .slice(Math.max(0, start), end)
      .map(({ text }) => text)
      .join('');
  const before =
    textOf(from - reach, from)
      .split(/[。\n]|\.\s/)
      .at(-1) ?? '';
  const [after = ''] = textOf(to, to + reach).split(/(?<=。|\.\s)|\n/);
  return {
    before: before.length < reach ? before : `…${before.replace(/^[A-Za-z’']*/, '')}`,
    within: textOf(from, to),
    after: after.length < reach ? after : `${after.replace(/[A-Za-z’']*$/, '')}…`,
  };
}

export const mentionsIn = (icm: Icm, passages: Passage[]): Mention[] =>
  passages.flatMap((passage) => [...verdictIn(passage), ...numbersIn(icm, passage)]);
