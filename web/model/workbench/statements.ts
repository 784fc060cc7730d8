// Reads stacks, prizes and blinds from the lists and phrases of an article.
import { type Icm, IcmError } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { joinNames, nameOf } from '../names.js';
import { MOST_SEATS, positionAmong } from '../ranges/positions.js';
import type { Cue } from './cues.js';
import type { Mention } from './mentions.js';
import { cuesIn, placesIn } from './nearby.js';
import type { Passage } from './prose.js';
import { type Series, seriesIn } from './series.js';

export type Inputs = Record<string, string>;

/** Words that make a list of chips or prizes a result, and not an input. */
const OF_RESULTS: Cue[] = [
  'equity',
  'ev',
  'share',
  'chance',
  'required',
  'factor',
  'deal',
  'chop',
  'even',
  'win',
  'lose',
  'change',
  'pot',
];

const BARE = /^[\s,、・/-]*(と|and)?\s*[$¥€£]?$/;

/** As in "5,000, 3,000 and 2,000", where only the order says whose each number is. */
const isBare = (entries: Series['entries']) =>
  entries.slice(1).every(({ label }) => BARE.test(label));

export const listOf = (entries: Series['entries'][number][]) =>
  entries.map(({ mention }) => mention.value).join(' ');

export function kindOf({ title, entries }: Series) {
  const { passage, measure } = entries[0].mention;
  const cues = cuesIn(title)
    .map(({ key }) => key)
    .filter((cue) => ['chips', 'prize', 'bounty', ...OF_RESULTS].includes(cue));
  const considered = passage.cell ? cues : cues.slice(-1);
  if (considered.some((cue) => OF_RESULTS.includes(cue)) || (passage.cell && /ICM/.test(title)))
    return undefined;
  const last = entries.at(-1)?.mention;
  const isHeld = /^[点枚]?(の(チップ|スタック)|を持)/.test(last?.passage.text.slice(last.to) ?? '');
  if (measure === 'chips' || isHeld) return 'chips';
  const isRanked = entries.every(({ label }) => placesIn(label).length > 0);
  return considered.at(-1) ?? (isRanked ? 'prize' : undefined);
}

/** A number's place in a bare list of stacks or of prizes, with all the list's values. */
export interface Listing {
  of: 'stack' | 'payout';
  at: number;
  values: number[];
}

export function listingsIn(mentions: Mention[]): Map<Mention, Listing> {
  const listings = new Map<Mention, Listing>();
  for (const series of seriesIn(mentions)) {
    const { entries } = series;
    const kind = entries.length > 1 && isBare(entries) && kindOf(series);
    if (kind !== 'chips' && kind !== 'prize') continue;
    const of = kind === 'chips' ? 'stack' : 'payout';
    const values = entries.map(({ mention }) => mention.value);
    for (const [at, { mention }] of entries.entries()) listings.set(mention, { of, at, values });
  }
  return listings;
}

function unitOf({ passage: { text }, from, to }: Mention) {
  return /^ ?(円|点|pt|ドル)/.exec(text.slice(to))?.[1] ?? /[$¥€£]$/.exec(text.slice(0, from))?.[0];
}

/** The dash of 「3位-20」 is a minus sign, unless the first place has one too. */
function signedValues(entries: Series['entries']): number[] {
  const hasDash = ({ label }: { label: string }) => /[位着][-−▲]$/.test(label);
  return entries.map((entry) =>
    hasDash(entry) && !hasDash(entries[0]) ? -entry.mention.value : entry.mention.value,
  );
}

export function payoutsIn(series: Series, inTenThousands: boolean): Inputs | undefined {
  const { entries, title } = series;
  const ranks = entries.map(({ label }, at) =>
    /^\d+ ?$/.test(label)
      ? Number(label) - 1
      : placesIn(at === 0 ? `${title} ${label}` : label).at(-1)?.key,
  );
  const isRanked =
    ranks[0] === 0 &&
    ranks.every((rank, at) => rank !== undefined && rank > (ranks[at - 1] ?? -1) && rank < 1000);
  const values = signedValues(entries);
  const falls = values.every((value, at) => value <= (values[at - 1] ?? Infinity));
  if (entries.length < 2 || !falls || !(isRanked || isBare(entries))) return undefined;
  const unit = unitOf(entries[0].mention) ?? /\((万?円|点|pt|\$)\)/.exec(title)?.[1];
  // Where a table counts in 万円, so must the spot, or its cells could not be live.
  const divisor = inTenThousands && unit === '円' ? 10_000 : 1;
  const payouts = values.flatMap((value, at) => {
    const places = isRanked ? (ranks[at] ?? 0) - (ranks[at - 1] ?? -1) : 1;
    return new Array<number>(places).fill(value / divisor);
  });
  return { payouts: payouts.join(' '), ...(unit && { 'prize-unit': divisor > 1 ? '万円' : unit }) };
}

/** A satellite's, as in 「上位4人に10万円のシート」 and "the top 4 win a $1,000 seat". */
export function levelPayoutsIn(series: Series): Inputs | undefined {
  const [{ mention }, next] = series.entries;
  const { passage, from, to, value, measure } = mention;
  const before = passage.text.slice(Math.max(0, from - 30), from);
  const [, places] = /(?:上位|top )([1-9]\d{0,2})[^\d。.%]*$/i.exec(before) ?? [];
  const isEach = /シート|チケット|同額|一律|各|ずつ|\b(seat|ticket|each)/i.test(
    `${before} ${passage.text.slice(to, to + 10)}`,
  );
  const isOfList = next !== undefined && BARE.test(next.label);
  const isOtherAmount = kindOf(series) === 'chips' || cuesIn(before).at(-1)?.key === 'total';
  if (!places || !isEach || isOfList || isOtherAmount || measure !== 'prize') return undefined;
  const unit = unitOf(mention);
  return {
    payouts: new Array(Number(places)).fill(value).join(' '),
    ...(unit && { 'prize-unit': unit }),
  };
}

const POSITION = /(?<![A-Za-z])(UTG(?:\+\d)?|LJ|HJ|CO|BTN|SB|BB)(?![A-Za-z])/;

/** Short, and with none of the little words of a sentence. */
const NAME =
  /^(?!\d|(but|from|to|against|the|at|or)\b|.*[(「]|.*[一-龠ァ-ーA-Za-z\d]([をにのが]|なら))[\s\S]{1,16}$/i;

const nameIn = (label: string) =>
  (
    label
      .replace(/\([^)]*\)/g, '')
      .split(/[、,・/\n]|\band\b/)
      .at(-1) ?? ''
  )
    .replace(/^\s*\d+(位|\.|\s)|^[\s:*-]*(are|of)\b|(プレイヤー|Player )(?=[A-Z]\b)/g, '')
    .replace(
      new RegExp(`${POSITION.source}[\\s:の]+(?=[^\\sがは])|(?<=\\S)\\s+${POSITION.source}`),
      '',
    )
    .replace(/^[\s:*-]+|(\s+(ha[sd]|have|with|on|at)|[がは])?[\s:…=-]*$/g, '')
    .replace(/(?<=.)(さん|くん|氏)$/, '');

/** Blinds are posted by the last two, so players with positions are put in order of action. */
export function stacksIn({ entries }: Series): Inputs | undefined {
  const isStack = ({ value, digits, measure }: Mention) =>
    value > 0 && digits < 2 && measure !== 'percent' && measure !== 'ratio';
  if (entries.length < 2 || !entries.every(({ mention }) => isStack(mention))) return undefined;
  const order = Array.from({ length: MOST_SEATS }, (_, seat) => positionAmong(MOST_SEATS, seat));
  const turnOf = ({ label }: { label: string }) => order.indexOf(POSITION.exec(label)?.[1] ?? '');
  const seats = entries.toSorted((one, other) => turnOf(one) - turnOf(other));
  const names = seats.map(({ label }) => nameIn(label));
  const areNames = new Set(names).size === names.length && names.every((name) => NAME.test(name));
  const values = entries.map(({ mention }) => mention.value);
  // Down a column, any label will do that is not an outcome, such as "after a win".
  const { cell } = entries[0].mention.passage;
  const isList = cell
    ? cell.column === entries[1]?.mention.passage.cell?.column &&
      entries.every(({ label }) => label && cuesIn(label).length === 0)
    : isBare(entries);
  const hasOneScale = Math.max(...values) <= 100 * Math.min(...values);
  if (
    !(areNames || isList || entries.every(({ label }) => placesIn(label).length > 0)) ||
    !hasOneScale
  )
    return undefined;
  const areLetters = names.every((name, seat) => name === nameOf([], seat));
  const isInBigBlinds = ({ mention: { passage, to } }: (typeof seats)[number]) =>
    /^ ?bb\b/i.test(passage.text.slice(to));
  const hasBlinds =
    seats.every(isInBigBlinds) &&
    seats.every((seat) => turnOf(seat) >= 0) &&
    String(seats.slice(-2).map((seat) => order[turnOf(seat)])) === 'SB,BB';
  return {
    stacks: listOf(seats),
    ...(hasBlinds && { 'small-blind': '0.5', 'big-blind': '1' }),
    ...(areNames && !areLetters && { names: joinNames(names) }),
  };
}

const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** Whether a bare list has as many numbers as its paragraph says that there are players left. */
export function isOnePerPlayer({ entries, title }: Series): boolean {
  const { passage, from } = entries[0].mention;
  const before = `${passage.lead?.text ?? ''} ${passage.text.slice(0, from)}`;
  const { length } = entries;
  const left = `残り${length}人|\\b(${length}|${COUNTS[length - 2] ?? length}) (players )?(are )?left`;
  const isOfChips = entries.every(
    ({ mention }) => mention.digits <= 0 && !/[円$]|ドル/.test(unitOf(mention) ?? ''),
  );
  // Places, ages and a ladder in percent are one to a player too.
  const isLarge = entries.some(({ mention }) => mention.value > 100);
  return isOfChips && isLarge && cuesIn(title).length === 0 && new RegExp(left, 'i').test(before);
}

/** As in 「4人とも2,500枚」 and "four players have 2,500 each". */
export function levelStacksIn({
  passage: { text },
  from,
  to,
  value,
  measure,
}: Mention): Inputs | undefined {
  const [before, after] = [text.slice(Math.max(0, from - 50), from), text.slice(to, to + 12)];
  const isEach =
    /^枚?ずつ|^( chips)? each/.test(after) ||
    /(とも|全員)[がで、]?(スタック[はが]?)?$|\b(all|each) (have|has|with) $/.test(before);
  const [, digit, word = ''] =
    new RegExp(`([2-9])人[^。]*$|\\b(${COUNTS.join('|')})\\b[^.]*$`, 'i').exec(before) ?? [];
  const players = Number(digit ?? COUNTS.indexOf(word.toLowerCase()) + 2);
  if (!isEach || players < 2 || value < 100 || (measure && measure !== 'chips')) return undefined;
  return { stacks: new Array(players).fill(value).join(' ') };
}

const AMOUNT = String.raw`(\d(?:[\d,.]{0,16}\d)?[万千kK]?)`;
const pattern = (source: string) => new RegExp(source.replaceAll('#', AMOUNT), 'i');

/** Inputs that one phrase gives, in the order of its numbers. */
const phrases: [RegExp, ...string[]][] = [
  [pattern(String.raw`(?:ブラインド|blinds)\D{0,8}# ?[/-] ?#`), 'small-blind', 'big-blind'],
  [pattern(String.raw`(?:BB ?アンティ|big.blind ante|BB ante)\D{0,5}#`), 'big-blind-ante'],
  [pattern(String.raw`(?<!BB ?|blind )(?:アンティ|\bante)\D{0,5}#`), 'ante'],
  [
    pattern(String.raw`(?:ポット[はが]|pot is )#\D{0,16}(?:コール額?[はが]|call is )#`),
    'pot',
    'call',
  ],
  [pattern('(?<!必要な?)勝率[はがを]?約?#%(?!.{0,3}要)'), 'win'],
  [pattern('#% (?:chance (?:to win|of winning)|to win)'), 'win'],
];

export function phrasesIn(icm: Icm, { text }: Passage): Inputs {
  const given = phrases.flatMap(([phrase, ...names]) =>
    (phrase.exec(text)?.slice(1) ?? []).flatMap((amount, at) => {
      const parsed = attempt(() => icm.parseNumber(amount));
      return parsed instanceof IcmError ? [] : [[names[at], String(parsed.value)]];
    }),
  );
  return Object.fromEntries(given);
}
