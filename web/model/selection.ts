// The author's choice of `rows` and `columns`, in the order that they wrote them.

import { IcmError } from '../engine/index.js';
import { attempt } from './attempt.js';
import type { Context } from './context.js';
import { seatOf, splitNames } from './names.js';
import type { Cell, TableModel } from './table.js';

export const selectionAttributes = ['rows', 'columns'] as const;

type Field = (typeof selectionAttributes)[number];

/** A seat, for a player. */
type Name = string | number;

/** A reader's edit can do away with these, so they are passed over while a result lacks them. */
const PASSING = /^(prize-equity|equity-share|bounty.*|head-.*|.*-bounties|tie|average)$/;

const MOST_CHOSEN = 200;
const PLAYERS_LISTED = 10;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Undefined without the attribute. A place is `place-1`, however it was written. */
export function namesChosen({ attributes, names, positions, spot }: Context, field: Field) {
  const text = attributes[field]?.trim();
  if (!text) return undefined;
  const seatNamed = (word: string) => {
    const seat = attempt(() => seatOf(word, names, spot.stacks?.length ?? 0, field, positions));
    return seat instanceof IcmError ? undefined : seat;
  };
  const value = text.split(/[\s/,、，]+/).length;
  if (value > MOST_CHOSEN) {
    throw new IcmError({ code: 'list-too-long', field, details: { value, limit: MOST_CHOSEN } });
  }
  const keyword = (word: string) =>
    word
      .normalize('NFKC')
      .toLowerCase()
      .replace(/^(\d+)(位|着|st|nd|rd|th)?$/, 'place-$1');
  // In a big field `ev` is also a seat's letters, which are written in capitals.
  const nameOf = (word: string) =>
    (/^[a-z]{2}/.test(word) && !names.includes(word) ? undefined : seatNamed(word)) ??
    keyword(word);
  const words = splitNames(text).flatMap((item) =>
    seatNamed(item) === undefined ? item.split(/[\s/]+/) : [item],
  );
  return [...new Set<Name>(words.filter(Boolean).map(nameOf))];
}

/** `places` stands for every place. */
const answersTo = (wanted: Name, name?: Name) =>
  name === wanted || (wanted === 'places' && `${name}`.startsWith('place-'));

function rowNamesOf(table: TableModel): (Name | undefined)[] {
  return range(table.rows).map((index) => (table.isBySeat ? index : table.row(index)[0]?.name));
}

/** A second line that has a name becomes a column of its own. */
function columnsOf({ head }: TableModel) {
  return head.slice(1).flatMap((heading, after) => {
    const { name, text, detail = '', detailName } = heading;
    const cellIn = (cells: Cell[]) => cells[after + 1] ?? { text: '' };
    if (!detailName) return [{ name, heading, cellIn }];
    return [
      {
        name,
        heading: { text },
        cellIn: (cells: Cell[]) => ({ ...cellIn(cells), detail: undefined }),
      },
      {
        name: detailName,
        heading: { text, detail },
        cellIn: (cells: Cell[]) => ({ text: cellIn(cells).detail ?? '' }),
      },
    ];
  });
}

function refuseUnknown(
  context: Context,
  field: Field,
  wanted: Name[],
  there: (Name | undefined)[],
) {
  const { format, spot } = context;
  const isThere = (name: Name) => there.some((each) => answersTo(name, each));
  const isPassing = (name: Name) =>
    PASSING.test(`${name}`) ||
    Number(/^place-(\d+)$/.exec(`${name}`)?.[1]) > (spot.stacks?.length ?? 0);
  const lacking = wanted.filter((name) => !isThere(name));
  const unknown = lacking.find((name) => lacking.length === wanted.length || !isPassing(name));
  if (unknown === undefined) return;
  const written = (name: Name) =>
    typeof name === 'number' ? format.name(name) : name.replace(/^place-/, '');
  const options = [...new Set(there)]
    .flatMap((name) => name ?? [])
    .filter((name) => typeof name === 'string' || name < PLAYERS_LISTED);
  const details = { value: written(unknown), options: options.map(written).join(', ') };
  throw new IcmError({ code: 'not-an-option', field, details });
}

function withRows(table: TableModel, wanted: Name[]): TableModel {
  const names = rowNamesOf(table);
  const kept = wanted.map((name) => names.indexOf(name)).filter((index) => index >= 0);
  const foot = wanted.includes('total') ? table.foot : undefined;
  const row = (index: number) => table.row(kept[index] ?? 0);
  return { ...table, rows: kept.length, row, foot, isBySeat: false };
}

/** A table that has none of them keeps its own. */
function withColumns(table: TableModel, wanted: Name[]): TableModel {
  const all = columnsOf(table);
  const kept = [
    ...new Set(wanted.flatMap((name) => all.filter((each) => answersTo(name, each.name)))),
  ];
  if (kept.length === 0) return table;
  const cut = (cells: Cell[]) => [...cells.slice(0, 1), ...kept.map(({ cellIn }) => cellIn(cells))];
  return {
    ...table,
    head: [...table.head.slice(0, 1), ...kept.map(({ heading }) => heading)],
    row: (index) => cut(table.row(index)),
    foot: table.foot && cut(table.foot),
  };
}

/** `otherRows` are names that `rows` may hold besides those of the tables. */
export function chosenTables(
  context: Context,
  tables: TableModel[],
  otherRows: Name[] = [],
): TableModel[] {
  const [rows, columns] = selectionAttributes.map((field) => namesChosen(context, field));
  if (rows) {
    const totals = tables.some(({ foot }) => foot) ? ['total'] : [];
    refuseUnknown(context, 'rows', rows, [...otherRows, ...tables.flatMap(rowNamesOf), ...totals]);
  }
  if (columns) {
    refuseUnknown(
      context,
      'columns',
      columns,
      tables.flatMap(columnsOf).map(({ name }) => name),
    );
  }
  return tables
    .map((table) => (rows ? withRows(table, rows) : table))
    .map((table) => (columns ? withColumns(table, columns) : table));
}

export const chosenTable = (context: Context, table: TableModel) =>
  chosenTables(context, [table])[0] as TableModel;
