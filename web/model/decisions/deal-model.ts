// The cells of `<icm-deal>`.

import { IcmError } from '../../engine/index.js';
import { skillNote } from '../bounties.js';
import { type Context, tournamentIn } from '../context.js';
import { chosenTable } from '../selection.js';
import { sentences } from '../sentences.js';
import { cellsOf, key, named, type TableModel } from '../table.js';
import { wordsOf } from './report.js';

const MOST_DECIMALS = 12;

/** The fewest decimals that print an amount exactly. */
export function decimalsOf(amount: number): number {
  let decimals = 0;
  while (decimals < MOST_DECIMALS && Number(amount.toFixed(decimals)) !== amount) decimals++;
  return decimals;
}

const powerOfTen = (exponent: number) => Number(`1e${exponent}`);

/** Without a `unit` the last printed digit is the unit, or the amounts might not add up. */
export async function roundedDeal(context: Context) {
  const { spot, format } = context;
  const digits = format.digitsOf('prize') ?? 2;
  const roundedTo = async (unit: number) => {
    const terms = { unit, leftToPlayFor: spot.leftToPlayFor };
    return { unit, ...(await context.run('deal', { ...tournamentIn(context), ...terms })) };
  };
  if (spot.unit !== undefined) return roundedTo(spot.unit);
  return roundedTo(powerOfTen(-digits)).catch((error) => {
    if (!(error instanceof IcmError && error.code === 'unit-too-small')) throw error;
    return roundedTo(powerOfTen(Math.ceil(Math.log10(Number(error.details.least)))));
  });
}

export async function dealModel(context: Context): Promise<TableModel> {
  const { format, spot } = context;
  const { table } = context.words;
  const words = wordsOf(context).deal;
  const deal = await roundedDeal(context);
  // The total has more decimals than the unit when an odd sum goes to the chip leader.
  const digits = Math.max(decimalsOf(deal.unit), decimalsOf(deal.total));
  const amount = (value?: number, isChange = false) =>
    format.prize(value ?? null, { digits, isChange });
  const inWords = (value: number) =>
    format.prize(value, { digits: decimalsOf(value), withUnit: true });
  const others = ['chipChop', 'even'] as const;
  return chosenTable(context, {
    isBySeat: true,
    title: words.title,
    head: cellsOf([
      { text: table.player, detail: table.stack },
      named('icm', format.prizeHeading(words.icm)),
      ...others.map((name) =>
        named(name === 'even' ? 'even-split' : 'chip-chop', {
          text: words[name],
          detail: words.againstIcm,
        }),
      ),
    ]),
    rows: deal.icm.length,
    row: (seat) => [
      { text: format.name(seat), detail: format.chips(spot.stacks?.[seat] ?? null) },
      key(amount(deal.icm[seat])),
      ...others.map((name) => ({
        text: amount(deal[name][seat]),
        detail: amount(deal.differences[name][seat], true),
      })),
    ],
    foot: cellsOf([table.total, ...['icm', ...others].map(() => amount(deal.total))]),
    note: sentences(
      context,
      format.sentence(words.rounded, { unit: inWords(deal.unit) }),
      !!spot.leftToPlayFor && format.sentence(words.left, { left: inWords(spot.leftToPlayFor) }),
      skillNote(context),
    ),
    notices: deal.notices,
  });
}
