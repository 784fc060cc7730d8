// A spot beside one changed spot or several, with their differences.

import type { CallDecisionResult, CallDifferences, Scenario } from '../../engine/index.js';
import { withModelNote } from '../bounties.js';
import type { Context } from '../context.js';
import type { Style } from '../format.js';
import { attributeOf } from '../inputs.js';
import { sentences } from '../sentences.js';
import { cellsOf, named, type Row, type TableModel, tableOf } from '../table.js';
import { callOutcomes } from './call-report.js';
import { comparedRow, headingsOf, type Sides, sidesIn } from './compare-sides.js';
import { chosenReport, meanChips, type Report, seatsToShow, wordsOf } from './report.js';

type Seats = ReturnType<typeof seatsToShow>;

const change: Style = { isChange: true };
const PODIUM = 3;

function equityTable(context: Context, sides: Sides, { seats, note }: Seats): TableModel {
  const { format, words } = context;
  const { pairs, spots, results } = sides;
  const { equities, equitiesOfSeveral } = wordsOf(context).compare;
  const table = tableOf(
    format.prizeHeading(pairs.length === 1 ? equities : equitiesOfSeveral),
    headingsOf(context, sides, words.table.player, words.table.stack),
    seats.map((seat) =>
      comparedRow(
        named(seat, format.name(seat)),
        results.map((result, side) => ({
          text: format.prize(result.equities[seat] ?? null),
          detail: format.chips(spots[side]?.stacks[seat] ?? null),
        })),
        pairs.map(({ result: { differences } }) => ({
          text: format.prize(differences.equities[seat] ?? null, change),
          detail: format.chips(differences.stacks[seat] ?? null, change),
        })),
      ),
    ),
  );
  const pools = results.map(({ prizePool, bountyPool }) => prizePool + bountyPool);
  const [before = 0, after = 0] = pools;
  const foot = cellsOf([
    words.table.total,
    ...pools.map((pool) => format.prize(pool)),
    ...(pairs.length === 1 ? [format.prize(after - before, change)] : []),
  ]);
  return { ...table, foot, note };
}

/** The parts of the equities, and the stacks where the equities have no room for them. */
function partTables(context: Context, sides: Sides, { seats }: Seats): TableModel[] {
  const { format } = context;
  const words = wordsOf(context).compare;
  const { pairs, spots, results, changed } = sides;
  function partTable(title: string, part: 'prizeEquities' | 'bountyEquities' | 'stacks') {
    const lists =
      part === 'stacks' ? spots.map(({ stacks }) => stacks) : results.map((result) => result[part]);
    const unit = part === 'stacks' ? 'chips' : 'prize';
    const cell = (value: number | null = null, style?: Style) => ({
      text: format.quantity({ value, unit }, style),
    });
    return tableOf(
      title,
      headingsOf(context, sides, context.words.table.player),
      seats.map((seat) =>
        comparedRow(
          named(seat, format.name(seat)),
          lists.map((list) => cell(list[seat])),
          pairs.map(({ result }) => cell(result.differences[part][seat], change)),
        ),
      ),
    );
  }
  const hasStacks = pairs.length > 1 && changed.includes('stacks');
  const tables = hasStacks ? [partTable(context.words.table.stack, 'stacks')] : [];
  if (results.every(({ bountyPool }) => bountyPool === 0)) return tables;
  return [
    ...tables,
    partTable(format.prizeHeading(words.prizeParts), 'prizeEquities'),
    partTable(format.prizeHeading(words.bountyParts), 'bountyEquities'),
  ];
}

function callTable(context: Context, sides: Sides): TableModel {
  const { format } = context;
  const { terms, call, head, compare: words } = wordsOf(context);
  const { baseline, source } = sides.first;
  const calls = sides.results.map((result) => result.call as CallDecisionResult);
  const differences = sides.pairs.map(({ result }) => result.differences.call as CallDifferences);
  const hasChances = baseline.win !== undefined;

  type Print = (figures: CallDecisionResult | CallDifferences, style: Style) => string;
  const compared = (name: string, label: string, print: Print): Row =>
    comparedRow(
      named(attributeOf(name), label),
      calls.map((side) => ({ text: print(side, {}) })),
      differences.map((each) => ({ text: print(each, change) })),
    );
  const listed = (name: string, label: string, print: (side: CallDecisionResult) => string): Row =>
    comparedRow(
      named(name, label),
      calls.map((side) => ({ text: print(side) })),
    );
  const hasHead = calls.some((side) => side.head);
  const table = tableOf(
    format.sentence(words.call, { hero: baseline.hero ?? 0 }),
    headingsOf(context, sides, terms.figure),
    [
      listed('lost', words.atRisk, ({ chipsLost }) => format.chips(chipsLost)),
      ...callOutcomes
        .filter((name) => name !== 'tie' || baseline.tie)
        .map((name) =>
          compared(name, words.after[name], ({ outcomes }, style) =>
            format.prize(outcomes[name], style),
          ),
        ),
      ...(['chipRequiredEquity', 'requiredEquity', 'riskPremium'] as const).map((name) =>
        compared(name, terms[name], (figures, style) => format.chance(figures[name], style)),
      ),
      hasHead &&
        listed('required-equity-without-bounties', head.without, (side) =>
          format.chance(
            (side.head ? side.requiredEquityWithoutBounties : side.requiredEquity) ?? null,
          ),
        ),
      hasHead && listed('head-cash', head.cash, (side) => format.prize(side.head?.cash ?? 0)),
      calls.some((side) => side.head?.bigBlinds) &&
        listed('head-in-big-blinds', head.bigBlinds, (side) =>
          format.ratio(side.head?.bigBlinds ?? 0),
        ),
      ...(['bubbleFactor', 'breakEvenRatio'] as const).map((name) =>
        compared(name, terms[name], (figures, style) => format.ratio(figures[name], style)),
      ),
      hasChances &&
        compared('chip-ev', terms.chipEv, ({ chipEv = null }) => meanChips(context, chipEv, true)),
      hasChances &&
        listed('expected', call.expected, ({ callEquity = null }) => format.prize(callEquity)),
      hasChances &&
        compared('prize-ev', terms.prizeEv, ({ prizeEv = null }) => format.prize(prizeEv, change)),
      hasChances &&
        listed(
          'verdict',
          words.verdict,
          ({ verdict }) => context.words.verdicts[verdict?.prizes ?? 'even'],
        ),
    ],
  );
  return { ...table, note: source };
}

async function placeTable(context: Context, sides: Sides, { seats }: Seats): Promise<TableModel> {
  const { format } = context;
  const { player } = context.words.table;
  const words = wordsOf(context).compare;
  const chancesOf = async (side: Scenario) => {
    const places = Math.min(PODIUM, side.stacks.length);
    return (await context.run('equityTable', { ...side, places })).byPlace;
  };
  const all = await Promise.all(sides.spots.map(chancesOf));
  const rows = (cellsOfSeat: (seat: number) => Row) =>
    seats.map((seat) => [named(seat, format.name(seat)), ...cellsOfSeat(seat)]);
  if (all.length > 2) {
    const ofWinning = (seat: number) => all.map(([first]) => format.chance(first?.[seat] ?? null));
    return tableOf(words.firstPlace, headingsOf(context, sides, player), rows(ofWinning));
  }
  const [before = [], after = []] = all;
  const table = tableOf(
    words.places,
    [player, ...after.map((_, place) => format.place(place))],
    rows((seat) =>
      after.map((chances, place) => ({
        text: format.chance(chances[seat] ?? null),
        detail: format.chance(before[place]?.[seat] ?? null),
      })),
    ),
  );
  return { ...table, note: words.placesNote };
}

/** What each side counts besides stacks and payouts, said once if it is the same. */
function modelNotes(context: Context, { spots, labels }: Sides) {
  const { onSide } = wordsOf(context).compare;
  const notes = spots.map((spot) => withModelNote({ ...context, spot }));
  if (new Set(notes).size === 1) return notes[0];
  const labelled = notes.map(
    (note, index) => note && context.format.sentence(onSide, { side: labels[index] ?? '', note }),
  );
  return sentences(context, ...labelled);
}

export async function compareReport(context: Context): Promise<Report> {
  const sides = await sidesIn(context);
  const { pairs, spots, results, changed } = sides;
  const words = wordsOf(context).compare;
  const stacks = pairs.map(({ result }) => result.differences.stacks);
  const moved = stacks.flatMap((list) => list.flatMap((gap, seat) => (gap === 0 ? [] : [seat])));
  const wanted = [sides.first.baseline.hero, ...spots.map(({ villain }) => villain), ...moved];
  const seats = seatsToShow(context, Math.max(...stacks.map(({ length }) => length)), wanted);
  const hasCall = results.every(({ call }) => call);
  // These change nobody's equity before the hand.
  const onlyCall =
    hasCall &&
    changed.length > 0 &&
    changed.every((input) => ['villain', 'bountyShare'].includes(input));
  const tables = [
    ...(onlyCall ? [] : [equityTable(context, sides, seats), ...partTables(context, sides, seats)]),
    ...(hasCall ? [callTable(context, sides)] : []),
  ];
  const last = tables.at(-1) as TableModel;
  const beneath =
    pairs.length > 1 && context.format.sentence(words.beneath, { side: sides.labels[0] ?? '' });
  last.note = sentences(context, beneath, last.note, modelNotes(context, sides)) || undefined;
  return chosenReport(context, {
    title: pairs.length === 1 ? words.title : words.titleOfSeveral,
    tables,
    more: onlyCall ? undefined : await placeTable(context, sides, seats),
    notices: pairs.flatMap(({ notices }) => notices),
  });
}
