// The cells of `<icm-bubble-factors>`.

import { type BubbleBand, type Figure, IcmError } from '../../engine/index.js';
import { hasBounties, withModelNote } from '../bounties.js';
import { type Context, tournamentIn } from '../context.js';
import { UNDEFINED } from '../format.js';
import { readOption } from '../inputs.js';
import { chosenTable } from '../selection.js';
import type { Cell, TableModel } from '../table.js';
import { wordsOf } from './report.js';

/** Each view goes by the name of its figure. */
export const views = {
  'bubble-factor': { term: 'bubbleFactor', table: 'factors', unit: 'ratio' },
  'required-equity': { term: 'requiredEquity', table: 'requiredEquities', unit: 'chance' },
  'risk-premium': { term: 'riskPremium', table: 'riskPremiums', unit: 'chance' },
} as const;

export type View = keyof typeof views;

export const viewNames = Object.keys(views) as [View];

/** `under` is the part of the lowest band whose factors print as less than 1. */
export type Band = BubbleBand | 'under';

/** Without bounties a factor under 1 takes a ladder that rises, so the legend seldom has that band. */
export function legendOf({ factors }: Matrix, context: Context) {
  const { bands, advice } = wordsOf(context).matrix;
  const hasUnder = hasBounties(context) || factors.some((row) => row.some(isUnderOne));
  const usual = (['low', 'middle', 'high'] as const).map((band) => ({
    band,
    range: hasUnder && band === 'low' ? bands.fromOne : bands[band],
    advice: advice[band],
  }));
  return hasUnder ? [{ band: 'under', range: bands.under, advice: advice.under }, ...usual] : usual;
}

const isUnderOne = (factor: number | null | undefined) => (factor ?? 1) < 0.995;

/** Without a villain, the hero's average. */
export interface Pair {
  hero: number;
  villain?: number;
}

export const isSamePair = (one?: Pair, other?: Pair) =>
  one?.hero === other?.hero && one?.villain === other?.villain;

export const viewIn = ({ attributes }: Context) => readOption(attributes, 'show', viewNames);

/** As `opened` writes it: by seat number from 1, as in `2 vs 1`, or `2` for the average. */
export const writePair = ({ hero, villain }: Pair) =>
  villain === undefined ? `${hero + 1}` : `${hero + 1} vs ${villain + 1}`;

function openedIn({ attributes }: Context): Pair | undefined {
  const value = attributes.opened?.trim();
  if (!value) return undefined;
  const [, hero, villain] = /^([1-9]\d*)(?:\s*vs\s*([1-9]\d*))?$/i.exec(value) ?? [];
  if (hero) return { hero: Number(hero) - 1, villain: villain ? Number(villain) - 1 : undefined };
  const details = { value, options: '2 vs 1, 2' };
  throw new IcmError({ code: 'not-an-option', field: 'opened', details });
}

export interface MatrixCell extends Cell {
  pair?: Pair;
  band?: Band;
}

export interface MatrixModel extends TableModel {
  row(index: number): MatrixCell[];
}

export type Matrix = Awaited<ReturnType<typeof matrixOf>>;

/** Every pair or, with `limit`, the one row that a field over that limit gets. */
export async function matrixOf(
  context: Context,
  onProgress?: (progress: { fraction: number }) => void,
) {
  const { spot } = context;
  const factorsOf = (hero?: number) =>
    context.run('bubbleFactors', { ...tournamentIn(context), hero }, { onProgress });
  try {
    return { limit: undefined, ...(await factorsOf()) };
  } catch (error) {
    if (!(error instanceof IcmError && error.code === 'matrix-too-large')) throw error;
    const row = await factorsOf(spot.hero ?? spot.player ?? 0);
    return { limit: error.details.limit, ...row };
  }
}

export interface OpenedCell {
  pair: Pair;
  figure: Figure;
}

/** The steps of the cell that is `opened`, unless new inputs have done away with it. */
export async function openedCell(
  matrix: Matrix,
  context: Context,
): Promise<OpenedCell | undefined> {
  const [pair, view] = [openedIn(context), viewIn(context)];
  const isAverage = pair?.villain === undefined;
  if (!pair || !matrix.heroes.includes(pair.hero)) return undefined;
  if (isAverage && view !== 'bubble-factor') return undefined;
  const of = isAverage ? 'average-bubble-factor' : view;
  try {
    return { pair, figure: await context.run('figure', { ...tournamentIn(context), ...pair, of }) };
  } catch (error) {
    if (error instanceof IcmError || context.signal?.aborted) return undefined;
    throw error;
  }
}

function wholeModel(matrix: Matrix, context: Context): MatrixModel {
  const view = viewIn(context);
  const { format } = context;
  const { terms, matrix: words } = wordsOf(context);
  const { term, table, unit } = views[view];
  const { heroes, limit, notices } = matrix;
  const { stack } = context.words.table;
  const players = Array.from(tournamentIn(context).stacks, (stack, seat) => ({
    name: seat,
    text: format.name(seat),
    detail: format.chips(stack),
  }));

  function cellOf(row: number, villain: number): MatrixCell {
    const hero = heroes[row] ?? 0;
    if (hero === villain) return { text: '' };
    const value = matrix[table][row]?.[villain] ?? null;
    if (value === null) return { text: UNDEFINED };
    const band = isUnderOne(matrix.factors[row]?.[villain])
      ? 'under'
      : (matrix.bands[row]?.[villain] ?? undefined);
    return { text: format.quantity({ value, unit }), pair: { hero, villain }, band };
  }

  /** Only factors have an average. */
  function averageOf(row: number): MatrixCell[] {
    if (view !== 'bubble-factor') return [];
    const value = matrix.averages[row] ?? null;
    const pair = value === null ? undefined : { hero: heroes[row] ?? 0 };
    return [{ text: format.ratio(value), pair, isKey: true }];
  }

  const averageHead = averageOf(0).map(() => ({ name: 'average', text: words.average }));
  if (limit === undefined) {
    return {
      title: terms[term],
      head: [
        { text: words.corner, detail: words.cornerDetail, below: stack },
        ...players,
        ...averageHead,
      ],
      rows: players.length,
      isBySeat: true,
      row: (row) => [
        players[row] as Cell,
        ...players.map((_, villain) => cellOf(row, villain)),
        ...averageOf(row),
      ],
      note: withModelNote(context, words.axes),
      notices,
    };
  }

  // A row of hundreds reads better as a column.
  const [hero = 0] = heroes;
  const lines = [
    ...averageHead.map((head) => () => [head, ...averageOf(0)]),
    ...players.flatMap((player, villain) =>
      villain === hero ? [] : [() => [player, cellOf(0, villain)]],
    ),
  ];
  return {
    title: terms[term],
    head: [{ text: context.words.inputs.villain, below: stack }, players[hero] as Cell],
    rows: lines.length,
    row: (index) => lines[index]?.() ?? [],
    note: withModelNote(context, format.sentence(words.oneRow, { limit, hero })),
    notices,
  };
}

export function matrixModel(matrix: Matrix, context: Context): MatrixModel {
  const { attributes } = context;
  // The reader may switch to a view that has no averages, which then shows every opponent.
  const isEmptied = attributes.columns?.trim() === 'average' && viewIn(context) !== 'bubble-factor';
  const columns = isEmptied ? undefined : attributes.columns;
  const chosen = { ...context, attributes: { ...attributes, columns } };
  return chosenTable(chosen, wholeModel(matrix, context));
}
