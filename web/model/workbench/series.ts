// Numbers that an article gives as a list: in a sentence, on successive lines, or along a table.
import type { Mention } from './mentions.js';
import { cuesIn, lengthOf, placesIn } from './nearby.js';
import type { Passage } from './prose.js';

interface Entry {
  mention: Mention;
  /** The words before it, such as a name or a place. */
  label: string;
}

export interface Series {
  entries: [Entry, ...Entry[]];
  /** The words that introduce it, the nearest last. */
  title: string;
}

const LONGEST_LABEL = 20;
const LONGEST_LINE = 45;

/** Such as the (25BB) after a stack. */
const isAside = ({ passage: { text }, from, to }: Mention) =>
  /\((約)?$/.test(text.slice(Math.max(0, from - 2), from)) &&
  /^ ?(bb|%)?\)/i.test(text.slice(to, to + 4));

function inTables(mentions: Mention[]): Series[] {
  const byHead = new Map<Passage, Series>();
  const add = (head: Passage | undefined, mention: Mention, label: string) => {
    if (!head || /合計|総額|平均|total|average/i.test(label)) return;
    const { entries } = byHead.get(head) ?? {};
    if (!entries) byHead.set(head, { title: head.text, entries: [{ mention, label }] });
    else if (entries.at(-1)?.mention.passage !== mention.passage) entries.push({ mention, label });
  };
  for (const mention of mentions) {
    const { columnHead: column, rowHeads: row } = mention.passage;
    add(column, mention, row.map(({ text }) => text).join(' '));
    add(row[0], mention, column?.text ?? '');
  }
  return [...byHead.values()];
}

/** The words between two numbers; undefined unless they could be neighbours in a list. */
function gapBetween(one: Mention, other: Mention): string | undefined {
  const isShort = ({ text }: Passage) => lengthOf(text) <= LONGEST_LINE;
  const isNextLine =
    other.passage.lead === one.passage &&
    one.measure === other.measure &&
    isShort(one.passage) &&
    isShort(other.passage);
  if (one.passage !== other.passage && !isNextLine) return undefined;
  const gap = isNextLine
    ? `${one.passage.text.slice(one.to)}\n${other.passage.text.slice(0, other.from)}`
    : one.passage.text.slice(one.to, other.from);
  const words = gap.replace(
    /^ ?(枚|点|円|ドル|ユーロ|ポイント|チップ|chips|points|pts?|bb)?( ?\([^)]*\))?/i,
    '',
  );
  const isOfOtherKind = one.measure && other.measure && one.measure !== other.measure;
  const breaks =
    /[。=×÷→]|\.\s|ブラインド|アンティ|blinds|ante/i.test(words) ||
    cuesIn(words).some(({ key }) => key !== 'prize' || placesIn(words).length === 0);
  return isOfOtherKind || breaks || lengthOf(words) > LONGEST_LABEL ? undefined : words;
}

function opening({ passage, from }: Mention) {
  const sentence =
    passage.text
      .slice(Math.max(0, from - 200), from)
      .split(/。|\.\s/)
      .at(-1) ?? '';
  const label = sentence.slice(cuesIn(sentence).at(-1)?.to ?? 0).replace(/^[はがをも]/, '');
  const above = (passage.lead ?? passage.heading)?.text
    .split(/。|\.\s/)
    .findLast((part) => part.trim());
  return { label, title: cuesIn(sentence).length > 0 ? sentence : `${above ?? ''} ${sentence}` };
}

function inProse(mentions: Mention[]): Series[] {
  const all: Series[] = [];
  for (const [at, mention] of mentions.entries()) {
    const before = mentions[at - 1];
    const gap = before && gapBetween(before, mention);
    if (gap !== undefined) {
      all.at(-1)?.entries.push({ mention, label: gap });
      continue;
    }
    const { label, title } = opening(mention);
    all.push({ title, entries: [{ mention, label }] });
  }
  return all;
}

/** In the article's order. A number that stands alone is a list of one. */
export function seriesIn(mentions: Mention[]): Series[] {
  const numbers = mentions.filter((mention) => mention.measure !== 'verdict' && !isAside(mention));
  const startOf = ({ entries }: Series) => entries[0].mention.start;
  return [
    ...inTables(numbers.filter(({ passage }) => passage.cell)),
    ...inProse(numbers.filter(({ passage }) => !passage.cell)),
  ].sort((one, other) => startOf(one) - startOf(other));
}
