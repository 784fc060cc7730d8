// What each player has in the pot: the blinds and antes, unless an amount was typed for them.
import { type Icm, IcmError, type Numbers } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { readInputs } from '../inputs.js';
import type { CalculatorSpot } from './attributes.js';
import { blindFields, seatInputs } from './input-fields.js';
import { writtenList } from './numbers.js';
import type { Player } from './players.js';
import { type Fields, type Patch, picked } from './sheet.js';
import type { Table } from './table.js';

const handLists = seatInputs.filter(({ isOfTournament }) => !isOfTournament);

export interface Pot {
  /** What the blinds and antes take from each seat that is dealt in, in order of action. */
  forced: Map<number, Player['amounts']>;
  attributes: Patch;
  /** The blinds cannot be posted, as when the small one is the bigger. */
  isRefused?: boolean;
}

function postBlinds(icm: Icm, table: Table, fields: Fields): Pot['forced'] {
  const stackOf = (seat: number) => table.players[seat]?.stack ?? 0;
  const dealtIn = table.dealtIn.filter((seat) => stackOf(seat) > 0);
  if (dealtIn.length < 2) return new Map();
  const blinds = readInputs(icm, picked(fields, blindFields)).values;
  const { spot } = icm.spotAtTable({ ...blinds, stacks: dealtIn.map(stackOf) });
  const posted = spot as Record<string, Numbers | undefined>;
  const postedBy = (turn: number) =>
    Object.fromEntries(handLists.map(({ name, input }) => [name, posted[input]?.[turn]]));
  return new Map(dealtIn.map((seat, turn) => [seat, postedBy(turn)]));
}

/** Each list of the hand in which anyone has an amount, or that is among `always`. */
function listsOf({ table, tournament }: CalculatorSpot, forced: Pot['forced'], always: Patch) {
  const lists = handLists.map(({ name, usual }) => {
    const amounts = tournament.stacks.map((_, seat) => {
      const typed = table.players[seat]?.amounts ?? {};
      // The big-blind ante is part of the dead money that a typed amount stands in for.
      const most = name === 'table-antes' ? (typed['dead-money'] ?? Infinity) : Infinity;
      return typed[name] ?? Math.min(forced.get(seat)?.[name] ?? usual, most);
    });
    const isGiven = always[name] || amounts.some((amount) => amount !== usual);
    return [name, isGiven ? writtenList(amounts) : ''] as const;
  });
  return Object.fromEntries(lists);
}

export function potOf(icm: Icm, spot: CalculatorSpot): Pot {
  const { table, fields, tournament } = spot;
  const forced = attempt(() => postBlinds(icm, table, fields));
  // Given the same blinds, the elements say what is wrong with them, and show no result.
  if (forced instanceof IcmError) {
    return { forced: new Map(), attributes: picked(fields, blindFields), isRefused: true };
  }
  // A head's worth is told in big blinds. Beside `bets`, the big blind is not posted again.
  const bigBlind = tournament.inputs.bounties && fields['big-blind'];
  const lists = listsOf(spot, forced, { bets: bigBlind });
  return { forced, attributes: { ...lists, 'big-blind': bigBlind } };
}

/** The pot of the compared stacks, of which one may be short of its blind, or have busted. */
export function scenarioPot(icm: Icm, spot: CalculatorSpot): Patch {
  const { table, fields } = spot;
  if (!fields['scenario-stacks']) return {};
  const players = table.players.map((player) => ({
    ...player,
    stack: player.amounts['scenario-stacks'] ?? player.stack,
  }));
  const forced = attempt(() => postBlinds(icm, { ...table, players }, fields));
  if (forced instanceof IcmError) return {};
  const lists = Object.entries(listsOf(spot, forced, potOf(icm, spot).attributes));
  return Object.fromEntries(lists.map(([name, list]) => [`scenario-${name}`, list]));
}
