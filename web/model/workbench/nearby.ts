// How strongly the words around a number speak of each cue, player and place, from 0 to 1.
import type { Context } from '../context.js';
import { MOST_SEATS, positionAmong } from '../ranges/positions.js';
import { type Cue, cuePattern, rivals } from './cues.js';
import type { Mention } from './mentions.js';
import { narrowed, type Passage } from './prose.js';

export interface Word<Key> {
  key: Key;
  from: number;
  to: number;
}

export type Nearness<Key> = Map<Key, number>;

type Finder<Key> = (passage: Passage) => Word<Key>[];

const SENTENCE_END = /[。!?\n]|\.\s/;
const CLAUSE_END = /[、。,;!?\n]|\.\s|\d[\d.,]{2}|\b(and|but)\b/;
/** What is further away than this many letters counts as little as the passage before. */
const REACH = 240;
const MOST_WORDS = 60;

/** English takes about two and a half letters to say what Japanese says in one. */
export const lengthOf = (text: string) => text.length - 0.6 * (text.match(/[ -~]/g)?.length ?? 0);

function closeness({ passage: { text }, from, to }: Mention, word: Word<unknown>): number {
  if (word.to <= from) {
    if (from - word.to > REACH) return 0.2;
    const between = text.slice(word.to, from);
    const distance = lengthOf(between);
    return SENTENCE_END.test(between)
      ? 0.2 + 0.3 / (1 + distance / 40)
      : 0.45 + 0.55 / (1 + distance / 12);
  }
  if (word.from < to || word.from - to > REACH) return 0;
  const between = text.slice(to, word.from);
  if (SENTENCE_END.test(between)) return 0.1;
  return CLAUSE_END.test(between) ? 0.25 : 0.3 + 0.6 / (1 + lengthOf(between) / 8);
}

/** Keeps the work in proportion for an article that is one endless paragraph. */
function wordsAround<Key>(words: Word<Key>[], { from }: Mention): Word<Key>[] {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle]?.from ?? 0) < from) low = middle + 1;
    else high = middle;
  }
  return words.slice(Math.max(0, low - MOST_WORDS), low + MOST_WORDS);
}

function remembered<Key>(find: Finder<Key>): Finder<Key> {
  const known = new Map<Passage, Word<Key>[]>();
  return (passage) => {
    if (!known.has(passage)) known.set(passage, find(passage));
    return known.get(passage) ?? [];
  };
}

const wordsIn = <Key>(
  text: string,
  pattern: RegExp,
  keyOf: (found: RegExpExecArray) => Key | undefined,
) =>
  [...text.matchAll(pattern)].flatMap((found): Word<Key>[] => {
    const key = keyOf(found);
    return key === undefined ? [] : [{ key, from: found.index, to: found.index + found[0].length }];
  });

export const cuesIn = (text: string) =>
  wordsIn(
    text,
    cuePattern,
    ({ groups = {} }) => Object.keys(groups).find((cue) => groups[cue]) as Cue,
  );

const PLACE =
  /(\d+)(?:[位着]|st\b|nd\b|rd\b|th\b)|(準優勝|runner-up|\bsecond\b)|(優勝|\bfirst\b)|\bthird\b/gi;

export const placesIn = (text: string) =>
  wordsIn(text, PLACE, ([, rank, second, first]) =>
    rank ? Number(rank) - 1 : second ? 1 : first ? 0 : 2,
  );

const HAND = /\b([2-9TJQKA]{2}[so]|([2-9TJQKA])\2)\b/g;

export const handsIn = (text: string) => wordsIn(text, HAND, ([hand]) => hand);

/** A player, and whether the words make them the one who is faced. */
export type Role = `${number}` | `against ${number}`;

const FACED_AFTER =
  /^(さん|くん|氏|枚)?\)?(\([^)]{0,12}\))?(に対|と(の|戦|勝負|ぶつ)|[のが](オールイン|プッシュ|ベット)|が相手|相手|から|に(勝|負|コール)|'s (shove|all-in|push|bet)| (shoves|goes all-in|bets))/;
const FACED_BEFORE = /(相手[はが]|対|vs\.?|against|facing|versus) ?$/i;

const escapedPattern = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Players go by name, by position, by a stack that nobody else has, and the hero by "you". */
function seatsFinder({ values, format }: Context): Finder<Role> {
  const stacks = Array.from(values.stacks ?? values.hands?.map(() => 0) ?? []);
  const seats = new Map<string, number>();
  for (const [seat, stack] of stacks.slice(0, MOST_SEATS).entries()) {
    if (stack >= 100 && stacks.indexOf(stack) === stacks.lastIndexOf(stack)) {
      seats.set(format.chips(stack), seat).set(String(stack), seat);
    }
    if (values.bigBlind) {
      const position = positionAmong(stacks.length, seat);
      const name = { SB: 'small blind', BB: 'big blind', BTN: 'button' }[position];
      seats.set(position, seat).set(name ?? position, seat);
    }
    seats.set(narrowed(format.name(seat)).replace(/(?<=.)さん$/, ''), seat);
  }
  for (const you of ['あなた', '自分', '私', 'you', 'You', 'Your', 'your']) {
    if (values.hero !== undefined && !seats.has(you)) seats.set(you, values.hero);
  }
  if (seats.size === 0) return () => [];
  const names = [...seats.keys()].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(
    names
      .map((name) =>
        /^[ -~]+$/.test(name)
          ? `(?<![\\w,.])${escapedPattern(name)}(?![\\w♠♥♦♣]|[,.]\\d)`
          : escapedPattern(name),
      )
      .join('|'),
    'g',
  );
  return ({ text }) =>
    wordsIn(text, pattern, ({ 0: name, index }): Role | undefined => {
      const after = text.slice(index + name.length, index + name.length + 30);
      // The English article.
      if (
        name === 'A' &&
        /^ (?!has|is|and|wins|calls|needs|gets|folds|loses|st[ao]|finish|shoves|goes|with|at|in)[a-z]/.test(
          after,
        )
      )
        return undefined;
      const isFaced =
        FACED_AFTER.test(after) || FACED_BEFORE.test(text.slice(Math.max(0, index - 9), index));
      return `${isFaced ? 'against ' : ''}${seats.get(name) ?? 0}` as Role;
    });
}

/** Of `keys`, all but the nearest are weakened. */
export function drowned<Key>(nearness: Nearness<Key>, keys: Key[] = [...nearness.keys()]) {
  const nearest = Math.max(...keys.map((key) => nearness.get(key) ?? 0));
  for (const key of keys) {
    const near = nearness.get(key) ?? 0;
    if (near > 0 && near < nearest) nearness.set(key, near * 0.5);
  }
  return nearness;
}

/** A comma after the subject, as in 「Bの取り分は、32.75」, ends no clause. */
const UP_TO_CLAUSE = /^.*(?:(?<![はが])、|[。;!?\n]|[,.]\s|\d[\d.,]{2}|\b(?:and|but)\b)/s;
/** What follows a name, where the number is that player's. */
const OWNS = /^(さん|くん|氏)?(\([^)]*\))?([のは:]|が(\d|優勝)|'s| (has|is|gets|finishes)\b|\s*$)/;
/** What follows a name, where the number is another's all the same. */
const BORROWS = /^(さん|くん|氏)?(の(相手|次|ほか|他|有効|コール)|'s (opponent|effective|call))/;
/** What follows a place that is only a bound or a comparison. */
const BOUNDS = /^(以|まで|より|から|と| or\b)/;

/** Those in the heads of a number's cell and in its clause before it, each with what follows it. */
function ownWords<Key>(mention: Mention, find: Finder<Key>) {
  const { passage, from } = mention;
  const start = Math.max(0, from - REACH);
  const clause = start + (UP_TO_CLAUSE.exec(passage.text.slice(start, from))?.[0].length ?? 0);
  const spelled = ({ text }: Passage, words: Word<Key>[]) =>
    words.map(({ key, from, to }) => ({
      key,
      word: text.slice(from, to),
      after: text.slice(to, to + 30),
    }));
  const inClause = wordsAround(find(passage), mention).filter(
    (word) => word.from >= clause && word.to <= from,
  );
  const heads = [passage.columnHead ?? [], passage.rowHeads].flat();
  return [...heads.flatMap((head) => spelled(head, find(head))), ...spelled(passage, inClause)];
}

export class Nearby {
  private readonly cueWords = remembered(({ text }) => cuesIn(text));
  private readonly placeWords = remembered(({ text }) => placesIn(text));
  private readonly handWords = remembered(({ text }) => handsIn(text));
  private readonly seatWords = new Map<Context, Finder<Role>>();

  cues(mention: Mention): Nearness<Cue> {
    const nearness = this.nearness(mention, this.cueWords);
    for (const group of rivals) drowned(nearness, group);
    return nearness;
  }

  places = (mention: Mention) => drowned(this.nearness(mention, this.placeWords));

  hands = (mention: Mention) => drowned(this.nearness(mention, this.handWords));

  /** In a matrix, the row's player faces the column's. */
  seats(mention: Mention, context: Context): Nearness<Role> {
    const find = this.seatsIn(context);
    const nearness = this.nearness(mention, find);
    const { columnHead: column, rowHeads: row } = mention.passage;
    const [faced] = column && row.some((head) => find(head).length > 0) ? find(column) : [];
    if (faced && !faced.key.startsWith('against')) nearness.set(`against ${Number(faced.key)}`, 1);
    return nearness;
  }

  /** The seat that the number is said to belong to, if its own words name no other. */
  owner(mention: Mention, context: Context): number | undefined {
    const [name, other] = ownWords(mention, this.seatsIn(context));
    if (!name || other || name.key.startsWith('against')) return undefined;
    const owns = OWNS.test(name.after) && !BORROWS.test(name.after);
    return owns && !/^\d/.test(name.word) ? Number(name.key) : undefined;
  }

  /** Who acts and who is faced, if the number's own words name just these two. */
  ownPair(mention: Mention, context: Context): [hero: number, villain: number] | undefined {
    const roles = ownWords(mention, this.seatsIn(context)).map(({ key }) => key);
    const hero = roles.find((role) => !role.startsWith('against'));
    const villain = roles.find((role) => role.startsWith('against'));
    if (roles.length !== 2 || !hero || !villain) return undefined;
    return [Number(hero), Number(villain.replace('against ', ''))];
  }

  /** The place that the number is said to be of, if its own words name no other. */
  ownPlace(mention: Mention): number | undefined {
    const [place, other] = ownWords(mention, this.placeWords);
    return place && !other && !BOUNDS.test(place.after) ? place.key : undefined;
  }

  private seatsIn(context: Context): Finder<Role> {
    const find = this.seatWords.get(context) ?? remembered(seatsFinder(context));
    this.seatWords.set(context, find);
    return find;
  }

  private nearness<Key>(mention: Mention, find: Finder<Key>): Nearness<Key> {
    const { passage } = mention;
    const nearness: Nearness<Key> = new Map();
    const note = (key: Key, near: number) =>
      nearness.set(key, Math.max(near, nearness.get(key) ?? 0));
    const { columnHead: column, rowHeads: row } = passage;
    const around: [Passage | undefined, number][] = [
      [passage.heading, 0.25],
      [passage.lead, passage.cell ? 0.4 : 0.2],
      [column, 1],
      ...row.map((head): [Passage, number] => [head, 1]),
    ];
    for (const [other, near] of around) {
      for (const { key } of other ? find(other).slice(-MOST_WORDS) : []) note(key, near);
    }
    for (const word of wordsAround(find(passage), mention))
      note(word.key, closeness(mention, word));
    return nearness;
  }
}
