// The spots that an article seems to describe. The author confirms each before it is used.
import { type Icm, IcmError } from '../../engine/index.js';
import type { Article } from '../article/check.js';
import { readArticle } from '../article/elements.js';
import { attempt } from '../attempt.js';
import { attributeOf, inheritedAttributes, ownSpotAttributes, pointers } from '../inputs.js';
import { MOST_SEATS } from '../ranges/positions.js';
import { significantOf } from './likeness.js';
import { type Mention, wordsBeside } from './mentions.js';
import type { Passage } from './prose.js';
import { type Series, seriesIn } from './series.js';
import {
  type Inputs,
  isOnePerPlayer,
  kindOf,
  levelPayoutsIn,
  levelStacksIn,
  listOf,
  payoutsIn,
  phrasesIn,
  stacksIn,
} from './statements.js';

export interface Proposal {
  attributes: Inputs;
  /** The article's own words. */
  quote: string;
}

/** Inputs, and the number of the paragraph that gives them. */
interface Statement {
  at: number;
  inputs: Inputs;
  /** As in "if the prizes were…", which the stacks nearby are not played for. */
  isSupposed?: boolean;
  /** A list that no word calls stacks. */
  isGuess?: boolean;
}

/** Blinds or bounties further than this many paragraphs from the stacks are another hand's. */
const REACH = 25;
const MOST_PROPOSALS = 12;

const lengthOf = (list = '') => list.split(' ').length;

/** What comes later counts as further away. */
function nearest(statements: Statement[], to: number, reach = Infinity) {
  const distance = ({ at }: Statement) => (at > to ? 2 * (at - to) : to - at);
  return statements
    .filter((each) => distance(each) <= reach)
    .toSorted((one, other) => distance(one) - distance(other))[0];
}

/** Whether the article prints two or more of the equities that these stacks and prizes would give. */
function printsEquities(icm: Icm, { stacks = '', payouts }: Inputs, mentions: Mention[]): boolean {
  if (!payouts || lengthOf(stacks) > MOST_SEATS) return false;
  const numbersIn = (list: string) => list.split(' ').map(Number);
  const spot = { stacks: numbersIn(stacks), payouts: numbersIn(payouts) };
  const equities = spot.stacks.flatMap((_, player) => {
    const figure = attempt(() => icm.figure({ ...spot, of: 'equity', player, explain: false }));
    return figure instanceof IcmError ? [] : (figure.value ?? []);
  });
  const isPrinted = (equity: number) =>
    mentions.some(
      (mention) =>
        Math.abs(mention.value - equity) <= 10 ** -mention.digits / 2 &&
        significantOf(mention).size >= 100,
    );
  return new Set(equities.filter(isPrinted)).size >= 2;
}

/** The spots of the ICM Lab elements that the article has already. */
function taggedIn({ text, isMarkdown }: Article): Proposal[] {
  if (!/<icm-/i.test(text)) return [];
  const left = ['calculator', ...pointers.map(attributeOf)];
  return readArticle(text, isMarkdown)
    .elements.filter(({ own }) => ownSpotAttributes.some((name) => own[name]))
    .map(({ name, attributes }) => ({
      quote: `<${name}>`,
      attributes: Object.fromEntries(
        inheritedAttributes.flatMap((input) =>
          attributes[input] && !left.includes(input) ? [[input, attributes[input]]] : [],
        ),
      ),
    }));
}

export const keyOf = (attributes: Inputs) =>
  JSON.stringify(
    Object.entries(attributes)
      .filter(([, text]) => text.trim())
      .sort(),
  );

function quoteOf({ title, entries }: Series): string {
  const { passage, from } = entries[0].mention;
  const last = entries.at(-1)?.mention;
  if (last?.passage === passage)
    return Object.values(wordsBeside(passage, from, last.to, 50)).join('');
  return `${title.trim()}: ${entries.map(({ mention }) => mention.printed).join(' / ')}`;
}

/** The same table, said again in another order, in big blinds or with fewer details. */
function areAlike(one: Inputs, other: Inputs): boolean {
  const [these = [], those = []] = [one, other].map(({ stacks }) =>
    stacks
      ?.split(' ')
      .map(Number)
      .sort((first, second) => second - first),
  );
  const scale = (these[0] ?? 0) / (those[0] ?? 0);
  const isSameTable =
    these.length === those.length &&
    these.every(
      (stack, at) => Math.abs(stack / (those[at] ?? 0) / scale - 1) < (scale === 1 ? 1e-9 : 0.02),
    );
  if (keyOf(one) === keyOf(other)) return true;
  return (
    these.length > 0 &&
    isSameTable &&
    one.payouts === other.payouts &&
    one.bounties === other.bounties
  );
}

export function proposalsIn(
  icm: Icm,
  article: Article,
  passages: Passage[],
  mentions: Mention[],
): Proposal[] {
  // A table is as long as one paragraph.
  let paragraphs = 0;
  const indexes = new Map(
    passages.map((passage) => [passage, passage.cell ? paragraphs : ++paragraphs]),
  );
  const inTenThousands = passages.some(
    ({ cell, text }) => cell?.row === 0 && text.includes('万円'),
  );
  const [stacks, payouts, bounties]: [Statement[], Statement[], Statement[]] = [[], [], []];
  const quotes = new Map<Statement, string>();
  for (const series of seriesIn(mentions)) {
    const { mention } = series.entries[0];
    const kind = kindOf(series);
    const note = (list: Statement[], inputs: Inputs | undefined, isGuess = false) => {
      if (!inputs) return;

      const last = series.entries.findLast((entry) => entry.mention.passage === mention.passage);
      const after = mention.passage.text.slice(last?.mention.to).slice(0, 16);
      const isSupposed =
        /なら|に(する|変)|だった/.test(after) ||
        /\b(if|set|make|change|with)\b/i.test(series.title);
      const statement = { at: indexes.get(mention.passage) ?? 0, inputs, isSupposed, isGuess };
      quotes.set(statement, quoteOf(series));
      list.push(statement);
    };
    const level = levelStacksIn(mention);
    const ladder = kind === 'prize' ? payoutsIn(series, inTenThousands) : undefined;
    const prizes = ladder ?? levelPayoutsIn(series);
    if (prizes) note(payouts, prizes);
    else
      note(
        stacks,
        level ?? stacksIn(series),
        !level && kind !== 'chips' && !isOnePerPlayer(series),
      );
    if (kind === 'bounty' && series.entries.length > 1)
      note(bounties, { bounties: listOf(series.entries) });
  }
  const phrased = passages.map((passage) => ({
    passage,
    at: indexes.get(passage) ?? 0,
    inputs: phrasesIn(icm, passage),
  }));
  const having = (name: string) => phrased.filter(({ inputs }) => name in inputs);

  const played = payouts.filter(({ isSupposed }) => !isSupposed);
  const prizesAt = (at: number) => nearest(played, at) ?? nearest(payouts, at);
  // Two numbers are more often the two sides of a hand than a whole table.
  const isWhole = ({ at, inputs }: Statement) =>
    lengthOf(inputs.stacks) > 2 || lengthOf(prizesAt(at)?.inputs.payouts) === 2;
  const isBorneOut = ({ at, inputs }: Statement) =>
    printsEquities(icm, { ...inputs, ...prizesAt(at)?.inputs }, mentions);
  const tables = stacks.filter((table) => isWhole(table) && (!table.isGuess || isBorneOut(table)));

  function proposal(table: Statement, prizes = prizesAt(table.at)): Proposal {
    const chips = table.inputs.stacks?.split(' ').map(Number) ?? [];
    const isNearest = (other: Statement) =>
      nearest(tables, other.at)?.inputs.stacks === table.inputs.stacks;
    const beside = (list: Statement[]) => nearest(list.filter(isNearest), table.at, REACH)?.inputs;
    const heads = beside(bounties);
    const win = beside(having('win'))?.win;
    const {
      pot: _,
      call: __,
      win: ___,
      ...posted
    } = {
      ...beside(having('ante')),
      ...beside(having('big-blind-ante')),
      ...beside(having('big-blind')),
    };
    const fits = Number(posted['big-blind']) < Math.max(...chips) && chips.length <= MOST_SEATS;
    return {
      quote: quotes.get(table) ?? '',
      attributes: {
        ...table.inputs,
        payouts: '',
        ...prizes?.inputs,
        ...(fits && !table.inputs['big-blind'] && posted),
        ...(win && { win: `${win}%` }),
        ...(heads?.bounties?.split(' ').length === chips.length && heads),
      },
    };
  }

  const unused = payouts.filter((prizes) => !tables.some(({ at }) => prizesAt(at) === prizes));
  const all = [
    ...taggedIn(article),
    ...tables.map((table) => proposal(table)),
    ...unused.flatMap((prizes) => {
      const table = nearest(tables, prizes.at);
      return table ? { ...proposal(table, prizes), quote: quotes.get(prizes) ?? '' } : [];
    }),
    ...having('pot').map(({ passage, inputs: { pot = '', call = '' } }) => ({
      attributes: { pot, call },
      quote: passage.text.slice(0, 80),
    })),
  ];
  const distinct: Proposal[] = [];
  for (const each of all) {
    const at = distinct.findIndex(({ attributes }) => areAlike(attributes, each.attributes));
    const detailOf = ({ attributes }: Proposal) => Object.keys(attributes).length;
    if (at < 0) distinct.push(each);
    else if (detailOf(distinct[at] as Proposal) < detailOf(each)) distinct[at] = each;
  }
  return distinct.slice(0, MOST_PROPOSALS);
}
