// What a 13 × 13 grid shows.

import { type HandChoices, IcmError, type ParsedRange, type PerHand } from '../../engine/index.js';
import { type RangeWords, rangeWords } from '../../locales/ranges.js';
import { RANKS } from '../cards/holding.js';
import type { Context } from '../context.js';
import type { Format } from '../format.js';
import { missing, reading } from '../inputs.js';
import { type TableModel, tableOf } from '../table.js';

export const SIDE = RANKS.length;

/** Row by row: suited hands above the diagonal of pairs, and offsuit hands below. */
export const HANDS = RANKS.flatMap((first, row) =>
  RANKS.map((second, column) => {
    if (row === column) return first + second;
    return row < column ? `${first}${second}s` : `${second}${first}o`;
  }),
);

export type Mark = 'full' | 'part' | 'chips-only' | 'ruled' | 'extra' | 'missed';

export interface GridCell {
  hand: string;
  weight: number;
  marks: Mark[];
  /** What the marks say, in words. */
  state: string;
  /** What going all-in gains, where the grid shows it. */
  gain?: string;
}

export interface Fact {
  name: string;
  value: string;
}

export interface RangeView {
  cells: GridCell[];
  /** The size of the range, by each way of valuing it. */
  sizes: Fact[];
  legend: { mark: Mark; text: string }[];
  /** The range as text. */
  text: string;
  /** Of hands that go all-in or fold. */
  choices?: Pick<HandChoices, 'frequencies' | 'gains' | 'chipGains' | 'bountyGains'>;
  /** What the gains in the cells are counted in. */
  gainNote?: string;
  /** The figures of one hand. */
  factsOf(hand: string): Fact[];
  /** Every hand's figures. Its title and note are the grid's. */
  numbers: TableModel;
}

/** A space after each comma lets a long range break between its items. */
export const spaced = (range: string) => range.replaceAll(/,\s*/g, ', ');

export const marksOf = (weight: number): Mark[] =>
  weight >= 1 ? ['full'] : weight > 0 ? ['part'] : [];

export function plainCells(frequencies: PerHand, format: Format, words: RangeWords): GridCell[] {
  return HANDS.map((hand) => {
    const weight = frequencies[hand] ?? 0;
    const whole = weight > 0 ? words.inRange : words.outOfRange;
    const state = weight > 0 && weight < 1 ? format.chance(weight, { trim: true }) : whole;
    return { hand, weight, marks: marksOf(weight), state };
  });
}

/** Only the marks that the grid has. */
export function legendOf(cells: GridCell[], texts: Partial<Record<Mark, string>>) {
  return (Object.entries(texts) as [Mark, string][])
    .filter(([mark]) => cells.some(({ marks }) => marks.includes(mark)))
    .map(([mark, text]) => ({ mark, text }));
}

export const readRange = ({ icm }: Context, text: string, field: string): ParsedRange =>
  reading(field, () => icm.parseRange(text));

/** The hand that the `selected` attribute names. Two cards stand for the hand that they make. */
export function selectedHand(context: Context): string | undefined {
  const value = context.attributes.selected?.trim();
  if (!value) return undefined;
  const { frequencies } = readRange(context, value, 'selected');
  const hands = HANDS.filter((hand) => frequencies[hand]);
  if (hands.length === 1) return hands[0];
  throw new IcmError({ code: 'not-a-class', field: 'selected', details: { value } });
}

export function rangeView(context: Context, content = ''): RangeView {
  const { attributes, format, language } = context;
  const words = rangeWords[language];
  const written = attributes.range ?? content.trim();
  if (!written && attributes.range === undefined && attributes.editable === undefined) {
    missing('range');
  }
  const { frequencies, share, combos, text, notices } = readRange(context, written, 'range');
  const cells = plainCells(frequencies, format, words);
  const frequency = (hand: string) => format.chance(frequencies[hand] ?? 0, { trim: true });
  const rows = cells.filter(({ weight }) => weight > 0).map(({ hand }) => [hand, frequency(hand)]);
  return {
    cells,
    text,
    sizes: [{ name: words.inRange, value: format.sentence(words.size, { share, combos }) }],
    legend: legendOf(cells, { part: words.partly }),
    factsOf: (hand) => [{ name: words.frequency, value: frequency(hand) }],
    numbers: {
      ...tableOf(attributes.label?.trim() || words.range, [words.hand, words.frequency], rows),
      notices,
    },
  };
}
