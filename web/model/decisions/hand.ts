// What facing a bet and making one have in common.

import type { Blinds, HandInput, HandOutcomes } from '../../engine/index.js';
import type { DecisionWords } from '../../locales/decisions.js';
import { partCells, partHeadings } from '../bounties.js';
import { type Context, inputsFor } from '../context.js';
import { attributeOf } from '../inputs.js';
import { postingSentences } from '../ranges/posting.js';
import { sentences } from '../sentences.js';
import { key, named, type Row, type TableModel, tableOf } from '../table.js';
import { chancesIn } from './chances.js';
import { type Headline, meanChips, seatsToShow, wordsOf } from './report.js';

type Outcome = keyof DecisionWords['outcomes'];

function blindsCounted({ values }: Context): Blinds {
  const { bets, deadMoney, smallBlind, bigBlind, ante, bigBlindAnte } = values;
  return { ...(!bets && { smallBlind, bigBlind }), ...(!deadMoney && { ante, bigBlindAnte }) };
}

/** The hand of a spot. The engine refuses by name whatever is missing. */
export async function handIn(context: Context) {
  const { win, tie, source, notices } = await chancesIn(context);
  const hand = { ...inputsFor(context.spot, 'tournament', 'hand'), win, tie } as HandInput;
  const remarks = sentences(context, source, ...postingSentences(context, blindsCounted(context)));
  return { hand, source: remarks || undefined, notices };
}

export function titleOf(
  { format }: Context,
  { hero, villain, amount }: HandInput,
  words: { allIn: string; bet: string },
): string {
  if (amount === undefined) return format.sentence(words.allIn, { hero, villain });
  return format.sentence(words.bet, { hero, villain, amount });
}

/** The chance of each way that a showdown ends, if any were given. */
export const showdownChances = (
  { win, tie = 0 }: HandInput,
  { loseChance }: { loseChance?: number },
): Partial<Record<Outcome, number>> => (win === undefined ? {} : { win, tie, lose: loseChance });

interface Valued<Verdict> {
  verdict?: { chips: Verdict; prizes: Verdict };
  chipEv?: number;
  prizeEv?: number;
  errorBound: number;
}

/** The verdict in words, and both EVs as printed. Undefined without the chances. */
export function verdictOf<Verdict extends NonNullable<Headline['tone']>>(
  context: Context,
  { verdict, chipEv = 0, prizeEv = 0, errorBound }: Valued<Verdict>,
  says: Record<Verdict, string>,
) {
  if (!verdict) return undefined;
  const { format } = context;
  const { call, hand } = wordsOf(context);
  const isSplit = verdict.chips !== verdict.prizes;
  const chips = meanChips(context, chipEv, true);
  const style = { isChange: true, errorBound };
  const prizes = format.prize(prizeEv, { ...style, withUnit: true });
  const headline: Headline = {
    text: format.sentence(isSplit ? call.split : call.agreed, {
      chips: says[verdict.chips],
      prizes: says[verdict.prizes],
    }),
    detail: format.sentence(hand.evs, { chips, prizes }),
    tone: isSplit ? 'split' : verdict.prizes,
  };
  return { headline, evs: [key(chips), key(format.prize(prizeEv, style))] };
}

export function chipsAndPrizes(context: Context): Row {
  const { terms } = wordsOf(context);
  return [
    terms.figure,
    named('chips', terms.chips),
    named('prizes', context.format.prizeHeading(terms.prizes)),
  ];
}

/** The hero's stack and equity after each outcome, and the same for everyone. */
export function outcomeTables<Name extends Outcome>(
  context: Context,
  hand: HandInput,
  result: HandOutcomes<Name> & { loseChance?: number },
  names: readonly Name[],
  chanceDetail?: string,
): { own: TableModel; everyone: TableModel } {
  const { format } = context;
  const { table } = context.words;
  const words = wordsOf(context);
  const chances = showdownChances(hand, result);
  const chanceColumn = <Cell>(cell: Cell) => (hand.win === undefined ? [] : [cell]);
  const heading = (name: Name) => named(attributeOf(name), words.outcomes[name]);
  const own = tableOf(
    format.sentence(words.hand.outcomes, { hero: hand.hero }),
    [
      words.terms.outcome,
      ...chanceColumn(named('chance', { text: words.terms.chance, detail: chanceDetail })),
      named('stack', table.stack),
      named('equity', format.prizeHeading(table.equity)),
      ...partHeadings(context),
    ],
    names.map((name) => [
      heading(name),
      ...chanceColumn(name in chances ? format.chance(chances[name] ?? null) : ''),
      format.chips(result.chipOutcomes[name]),
      key(format.prize(result.outcomes[name])),
      ...partCells(context, result.prizeOutcomes[name], result.bountyOutcomes[name]),
    ]),
  );
  const { seats, note } = seatsToShow(context, hand.stacks.length, [hand.hero, hand.villain]);
  const everyone = tableOf(
    words.hand.everyone,
    [table.player, ...names.map(heading)],
    seats.map((seat) => [
      named(seat, format.name(seat)),
      ...names.map((name) => ({
        text: format.chips(result.stacksAfter[name][seat] ?? null),
        detail: format.prize(result.equitiesAfter[name][seat] ?? null),
      })),
    ]),
  );
  return { own, everyone: { ...everyone, note } };
}
