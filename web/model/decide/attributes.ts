// A decision as the attributes that its method reads.

import type { Icm } from '../../engine/index.js';
import { splitHands } from '../inputs.js';
import { type CalculatorSpot, handAttributes } from '../spot/attributes.js';
import { written } from '../spot/numbers.js';
import type { Player } from '../spot/players.js';
import { potOf } from '../spot/pot.js';
import { callersOf, rangeField, USUAL_SHOVE } from '../spot/ranges.js';
import { cardFields, type Fields, type Patch, picked } from '../spot/sheet.js';
import { hasOwnChances, type Method, opponentsIn, type Question } from './question.js';

export const hasBothHands = ({ hands = '' }: Fields) =>
  splitHands(hands).filter(Boolean).length > 1;

/** Cards count only once both hands are there. A typed chance comes before them, unless it is put by. */
export function callAttributes(icm: Icm, spot: CalculatorSpot): Patch {
  const { fields } = spot;
  const opponents = opponentsIn(fields);
  const chances = opponents === 'cards' ? [] : ['win', 'tie'];
  const cards = opponents !== 'win' && hasBothHands(fields) ? cardFields : [];
  return { ...picked(fields, ['amount', ...chances, ...cards]), ...potOf(icm, spot).attributes };
}

/** The spot with the question's own hero and villain, and with its raise in the pot. */
export function spotInHand(spot: CalculatorSpot, question: Question): CalculatorSpot {
  const { hero, villain, opener, raiseTo, opponents } = question;
  const inHand = (player: Player, seat: number): Player => {
    // Ranges are played for the blinds and antes alone.
    const typed = hasOwnChances(opponents) ? player.amounts : {};
    const bets = seat === opener ? (typed.bets ?? raiseTo) : typed.bets;
    return { ...player, amounts: { ...typed, bets } };
  };
  const { table } = spot;
  const seats = { ...table.seats, hero, villain };
  return { ...spot, table: { ...table, seats, players: table.players.map(inHand) } };
}

export const isInChips = ({ tournament: { attributes }, fields }: CalculatorSpot) =>
  Boolean(fields['chip-ev']) || !(attributes.payouts || attributes.bounties);

type Attributes = (icm: Icm, spot: CalculatorSpot, question: Question) => Patch;

const rangeAttributes = (icm: Icm, spot: CalculatorSpot): Patch => ({
  ...spot.tournament.attributes,
  ...handAttributes(spot, icm),
  'chip-ev': isInChips(spot) ? 'true' : '',
});

const pairAttributes = ({ table, tournament }: CalculatorSpot): Patch => ({
  ...tournament.attributes,
  hero: table.labels[table.seats.hero],
  villain: table.labels[table.seats.villain],
});

const rangesOf = ({ table }: CalculatorSpot, seat: number) => table.players[seat]?.ranges ?? {};

const givenRange = (range: string | undefined) => (range === undefined ? '' : rangeField(range));

const raiseText = ({ raiseTo }: Question) => (raiseTo === undefined ? '' : written(raiseTo));

const methodAttributes: Record<Method, Attributes> = {
  // One solve answers every seat's decision, so who decides is no part of it.
  'push-fold': (icm, spot) => ({
    ...rangeAttributes(icm, spot),
    ...picked(spot.fields, ['locks', 'future-hands']),
    hero: '',
    villain: '',
  }),
  'call-range': (icm, spot, { villain }) => ({
    ...rangeAttributes(icm, spot),
    range: rangeField(rangesOf(spot, villain).shovers ?? USUAL_SHOVE),
  }),
  'shove-range': (icm, spot) => ({
    ...rangeAttributes(icm, spot),
    villain: '',
    callers: callersOf(spot.table),
  }),
  'reshove-range': (icm, spot, question) => ({
    ...rangeAttributes(icm, spot),
    'raise-to': raiseText(question),
    range: givenRange(rangesOf(spot, question.villain).openers),
    'call-range': rangesOf(spot, question.villain)['opener-calls'],
    callers: callersOf(spot.table, 'cold-callers'),
  }),
  // The villain's reshove is solved from their side, and then the call is priced from the hero's.
  reshoved: (icm, spot, question) => ({
    ...rangeAttributes(icm, spot),
    ...{ hero: spot.table.labels[question.villain], villain: spot.table.labels[question.hero] },
    'chip-ev': '',
    'raise-to': raiseText(question),
    range: givenRange(rangesOf(spot, question.hero).openers),
  }),
  call: (icm, spot) => ({ ...pairAttributes(spot), ...callAttributes(icm, spot) }),
  bet: (icm, spot) => ({
    ...pairAttributes(spot),
    ...callAttributes(icm, spot),
    'call-rate': spot.fields['call-rate'],
  }),
};

export const decisionAttributes: Attributes = (icm, spot, question) =>
  methodAttributes[question.method](icm, spotInHand(spot, question), question);

/** The price of calling the villain's all-in, with the raise and the blinds in the pot. */
export function priceAttributes(icm: Icm, spot: CalculatorSpot, question: Question): Patch {
  const inHand = spotInHand(spot, question);
  return { ...pairAttributes(inHand), ...potOf(icm, inHand).attributes };
}

/** The hero's decision among the solver's, whose seats count in order of action. */
export const situationOf = ({ table: { dealtIn } }: CalculatorSpot, { hero, allIn }: Question) => ({
  seat: dealtIn.indexOf(hero),
  against: allIn.map((seat) => dealtIn.indexOf(seat)),
});
