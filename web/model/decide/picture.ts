// A decision as the attributes of `<icm-seats>`.

import type { Icm } from '../../engine/index.js';
import { joinNames } from '../names.js';
import type { CalculatorSpot } from '../spot/attributes.js';
import { stackUnitOf } from '../spot/chips.js';
import { blindFields } from '../spot/input-fields.js';
import { written, writtenList } from '../spot/numbers.js';
import { potOf } from '../spot/pot.js';
import { type Patch, picked } from '../spot/sheet.js';
import { spotInHand } from './attributes.js';
import { hasOwnChances, type Question } from './question.js';

/** The players who are dealt in. */
export function seatAttributes({ table, tournament }: CalculatorSpot): Patch {
  const { dealtIn, labels, players } = table;
  const heads = tournament.inputs.bounties;
  const labelOf = (seat: number) => (dealtIn.includes(seat) ? labels[seat] : '');
  return {
    stacks: writtenList(dealtIn.map((seat) => players[seat]?.stack ?? 0)),
    names: joinNames(dealtIn.map((seat) => labels[seat] ?? '')),
    bounties: heads && writtenList(dealtIn.map((seat) => heads[seat] ?? 0)),
    'prize-unit': tournament.attributes['prize-unit'],
    hero: labelOf(table.seats.hero),
    villain: table.seats.villain === table.seats.hero ? '' : labelOf(table.seats.villain),
    folded: ' ',
    // The last of the list stays at the bottom, so that no tap moves a seat.
    bottom: joinNames([labels[dealtIn.length - 1] ?? '']),
  };
}

/** The blinds, and what each seat has in front. Blinds that cannot be posted are left out. */
export function postedAttributes(icm: Icm, spot: CalculatorSpot): Patch {
  const { table, fields, tournament } = spot;
  const { forced, isRefused } = potOf(icm, spot);
  if (isRefused) return {};
  const bets = table.dealtIn.map(
    (seat) => table.players[seat]?.amounts.bets ?? forced.get(seat)?.bets ?? 0,
  );
  // A seat has room for two lines under its name.
  const inBoth = !tournament.inputs.bounties ? 'both' : '';
  const unit = stackUnitOf(fields) === 'bb' ? 'bb' : inBoth;
  return {
    ...picked(fields, blindFields),
    bets: writtenList(bets),
    'stacks-in': Number(fields['big-blind']) > 0 ? unit : '',
  };
}

export function pictureAttributes(icm: Icm, spot: CalculatorSpot, question: Question): Patch {
  const inHand = spotInHand(spot, question);
  const { dealtIn, labels, players } = inHand.table;
  const { method, hero, villain, opener } = question;
  const listOf = (seats: number[]) =>
    joinNames(seats.filter((seat) => dealtIn.includes(seat)).map((seat) => labels[seat] ?? ''));
  // With given chances the villain may have bet less than all.
  const amount = method === 'call' ? spot.fields.amount : undefined;
  const raiser = amount ? villain : opener;
  const raise = amount ?? (raiser === undefined ? 0 : players[raiser]?.amounts.bets);
  const isRaiseShown = raise && raiser !== undefined && dealtIn.includes(raiser);

  const last =
    method === 'reshoved' || hasOwnChances(question.opponents) ? Infinity : dealtIn.indexOf(hero);
  const staysIn = [hero, ...question.allIn, ...(method === 'bet' ? [villain] : [])];
  if (method === 'reshove-range' && opener !== undefined) staysIn.push(opener);
  if (question.gap) staysIn.push(...dealtIn.slice(dealtIn.indexOf(hero)), opener ?? hero);
  return {
    ...seatAttributes(inHand),
    ...postedAttributes(icm, inHand),
    ...(method !== 'bet' && { villain: '' }),
    'all-in': amount ? '' : listOf(question.allIn),
    opener: isRaiseShown ? labels[raiser] : '',
    'raise-to': isRaiseShown ? (typeof raise === 'number' ? written(raise) : raise) : '',
    folded: listOf(dealtIn.filter((seat, turn) => turn < last && !staysIn.includes(seat))) || ' ',
    cards: question.hand,
  };
}
