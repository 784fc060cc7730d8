// The charts of `<icm-chart>`.

import type { Equities } from '../../engine/index.js';
import { hasBounties, partCells, partHeadings, withModelNote } from '../bounties.js';
import { type Context, tournamentIn } from '../context.js';
import { reading, readOption } from '../inputs.js';
import { key, lazyTable, tableOf } from '../table.js';
import { plotHeight } from './chart.js';

const MOST_PLAYERS = 10;

/** In pixels, under the legend. */
export const topOfBars = (row: number) => 26 + row * 42;

/** Everyone at a small table; of a big field, players at even steps from the top to the bottom. */
function seatsToShow(shares: number[]): number[] {
  const seats = shares.map((_, seat) => seat);
  if (seats.length <= MOST_PLAYERS) return seats;
  seats.sort((one, other) => (shares[other] ?? 0) - (shares[one] ?? 0));
  const stride = (seats.length - 1) / (MOST_PLAYERS - 1);
  return Array.from({ length: MOST_PLAYERS }, (_, step) => seats[Math.round(step * stride)] ?? 0);
}

async function shareChart(context: Context) {
  const { format } = context;
  const words = context.words.chart;
  const table = await context.run('equityTable', tournamentIn(context));
  const { chipShares, equityShares, notices } = table;
  const seats = seatsToShow(chipShares);
  const series = [
    { label: words.chipShare, paint: 'plain', shares: chipShares },
    ...(equityShares ? [{ label: words.equityShare, paint: 'accent', shares: equityShares }] : []),
  ];
  const longest = Math.max(
    ...series.flatMap(({ shares }) => seats.map((seat) => shares[seat] ?? 0)),
  );
  const style = longest < 0.05 ? { digits: context.format.digitsOf('chance') ?? 3 } : {};
  const percent = (share = 0) => format.chance(share, style);

  const sampled =
    seats.length < chipShares.length
      ? format.sentence(words.sampled, { shown: seats.length, players: chipShares.length })
      : undefined;
  const head = [
    context.words.table.player,
    ...series.map(({ label }) => label),
    ...partHeadings(context),
  ];
  const rows = seats.map((seat) => [
    format.name(seat),
    ...series.map(({ shares }) => percent(shares[seat])),
    ...partCells(context, table.prizeEquities[seat], table.bountyEquities[seat]),
  ]);
  return {
    seats,
    series,
    longest,
    percent,
    notices,
    parts: equityShares && hasBounties(context) ? (table as Equities) : undefined,
    note: withModelNote(context, equityShares ? sampled : words.noShares),
    numbers: tableOf(words.shareTitle, head, rows),
    height: () => topOfBars(seats.length) - 8,
  };
}

async function chipValueChart(context: Context) {
  const { icm, attributes, spot, format, words } = context;
  const player = spot.player ?? spot.hero ?? 0;
  const at = attributes.at?.trim();
  const { per, points, current, notices } = await context.run('stackCurve', {
    ...tournamentIn(context),
    player,
    per: spot.per,
    at: at ? reading('at', () => icm.parseStacks(at)).stacks : undefined,
  });
  const numbers = lazyTable(
    format.sentence(words.chart.valueTitle, { per, player }),
    [
      words.table.stack,
      format.prizeHeading(words.table.equity),
      ...partHeadings(context),
      format.sentence(words.chart.chipValue, { per }),
    ],
    points,
    ({ stack, equity, prizeEquity, bountyEquity, chipValue }) => [
      format.chips(stack),
      format.prize(equity),
      ...partCells(context, prizeEquity, bountyEquity),
      key(format.prize(chipValue)),
    ],
  );
  return { points, current, notices, numbers, note: withModelNote(context), height: plotHeight };
}

export type ShareChart = Awaited<ReturnType<typeof shareChart>>;
export type ChipValueChart = Awaited<ReturnType<typeof chipValueChart>>;

export const chartOf = (context: Context): Promise<ShareChart | ChipValueChart> =>
  readOption(context.attributes, 'kind', ['share', 'chip-value']) === 'share'
    ? shareChart(context)
    : chipValueChart(context);
