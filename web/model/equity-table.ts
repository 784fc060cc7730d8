// The cells of `<icm-table>`.

import { hasBounties, headOf, partCells, partHeadings, withModelNote } from './bounties.js';
import { type Context, tournamentIn } from './context.js';
import { isManyChips, isPoints } from './format.js';
import { optionalAmount } from './inputs.js';
import { loadSeldomUsed } from './on-demand.js';
import { sentences } from './sentences.js';
import { cellsOf, key, lazyTable, named, type TableModel } from './table.js';

/** One table shows every place, and a bigger field its podium. */
const usualPlaces = (players: number) => (players <= 10 ? players : 3);

export async function equityTableModel(context: Context): Promise<TableModel> {
  const { icm, attributes, format, words } = context;
  const tournament = tournamentIn(context);
  const players = tournament.stacks?.length ?? 0;
  const places =
    attributes.places?.trim() === 'all'
      ? players
      : (optionalAmount(icm, attributes, 'places') ?? usualPlaces(players));
  const table = await context.run('equityTable', { ...tournament, places });
  const withTotals = attributes['row-totals'] !== undefined;
  const withHeads = hasBounties(context);

  const share = (value: number | null | undefined) =>
    typeof value === 'number' ? format.chance(value) : undefined;
  const chances = (values: (number | undefined)[]) => values.map((value) => share(value) ?? '');

  const head = [
    { text: words.table.player, detail: withHeads ? words.bounties.head : undefined },
    { text: words.table.stack, detail: words.table.share, name: 'stack', detailName: 'chip-share' },
    {
      text: format.prizeHeading(words.table.equity),
      name: 'equity',
      ...(table.equityShares && { detail: words.table.share, detailName: 'equity-share' }),
    },
    ...partHeadings(context),
    ...table.byPlace.map((_, place) => named(`place-${place + 1}`, format.place(place))),
    ...(withTotals ? [named('total', words.table.total)] : []),
  ];
  // A big one of `other-stacks` is printed whole, since it may be an estimate.
  const listed = players - (context.values.otherStacks?.length ?? 0);
  const chips = (stack: number, seat: number) =>
    format.chips(stack, seat >= listed && isManyChips(stack) ? { digits: 0 } : {});
  const rowOf = (stack: number, seat: number) => [
    { text: format.name(seat), detail: headOf(context, seat) },
    { text: chips(stack, seat), detail: share(table.chipShares[seat]) },
    key(format.prize(table.equities[seat] ?? null), share(table.equityShares?.[seat])),
    ...partCells(context, table.prizeEquities[seat], table.bountyEquities[seat]),
    ...chances(table.byPlace.map((column) => column[seat])),
    ...chances(withTotals ? [table.playerTotals[seat]] : []),
  ];
  const plainCheck = isPoints(attributes['prize-unit'])
    ? words.table.pointsCheck
    : words.table.check;
  const check = withHeads ? words.bounties.check : plainCheck;
  const isChosen = Boolean(attributes.rows?.trim() || attributes.columns?.trim());
  const whole = {
    ...lazyTable(words.table.title, head, tournament.stacks, rowOf),
    isBySeat: true,
    foot: cellsOf([
      words.table.total,
      { text: format.chips(table.totalChips), detail: share(table.totalChipShare) },
      { text: format.prize(table.totalEquity), detail: share(table.totalEquityShare) },
      ...partCells(context, table.totalPrizeEquity, table.totalBountyEquity),
      ...chances(table.placeTotals),
      ...chances(withTotals ? [undefined] : []),
    ]),
    note: sentences(
      context,
      withModelNote(context),
      !isChosen && format.sentence(check, { pool: table.prizePool, heads: table.bountyPool }),
    ),
    notices: table.notices,
  };
  return isChosen ? (await loadSeldomUsed()).chosenTable(context, whole) : whole;
}
