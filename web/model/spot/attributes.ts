// From the calculator's fields to the attributes of the <icm-spot> around its results.
import { type Icm, IcmError, type Notice, type Tournament } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { attributeOf } from '../inputs.js';
import { joinNames, nameOf } from '../names.js';
import { blindFields, seatInputs, tournamentInputs } from './input-fields.js';
import { type Heads, headsOf, knockoutOf } from './knockouts.js';
import { isInPercent, payoutsOf, prizesOf, readTiers, type Tier } from './ladder.js';
import { written, writtenList } from './numbers.js';
import { otherTablesOf } from './others.js';
import type { Player } from './players.js';
import { seatsInHand } from './seating.js';
import { type Fields, type Patch, patched, picked } from './sheet.js';
import { skillsOf, type WeightOfReturn, weightsOfReturns } from './skills.js';
import { readTable, type Table } from './table.js';

/** Everyone who is left, and what they play for. */
export interface WholeTournament {
  /** As the engine takes it: the listed players, and the others apart. */
  inputs: Tournament;
  /** Of the listed players, and then the others. */
  stacks: number[];
  /** Of the players at other tables, as they were listed or estimated. */
  otherStacks: number[];
  othersNotices: Notice[];
  payouts: number[];
  heads?: Heads;
  weightOfReturn: WeightOfReturn;
  attributes: Fields;
  notices: Notice[];
  /** While there is one, no view has a result. The boxes stay usable. */
  problems: Partial<Record<'stacks' | 'payouts' | 'heads' | 'skills' | 'whole', IcmError>>;
}

/** The calculator's fields, with all that is read from them. */
export interface CalculatorSpot {
  fields: Fields;
  table: Table;
  tiers: Tier[];
  tournament: WholeTournament;
}

/** Every list of the tournament in which some player has an amount. */
function listsOf(players: Player[], fields: Fields): Partial<Tournament> {
  const lists = seatInputs
    .filter(({ name, isOfTournament }) => isOfTournament && fields[name])
    .map(({ name, input, usual }) => [input, players.map(({ amounts }) => amounts[name] ?? usual)]);
  return Object.fromEntries(lists);
}

/** Each of the tournament's inputs as its attribute, and empty for one that it lacks. */
export function writeTournament(tournament: Partial<Tournament>): Patch {
  const attributes = tournamentInputs.map((input) => {
    const value = tournament[input as keyof Tournament] ?? [];
    const text = typeof value === 'number' ? written(value) : writtenList(Array.from(value));
    return [attributeOf(input), text];
  });
  return Object.fromEntries(attributes);
}

const isOfNoPool = (fields: Fields) =>
  isInPercent(fields) && !fields['prize-pool'] && fields.knockout !== 'total';

/** A head above 100 is no percentage of the prizes, so it is money, which only the pool can relate to them. */
function requirePool(heads: Heads | undefined, fields: Fields): void {
  if (isOfNoPool(fields) && Array.from(heads?.inputs.bounties ?? []).some((head) => head > 100))
    throw new IcmError({ code: 'missing-input', field: 'prizePool', details: {} });
}

function namesAndUnit({ labels, seats }: Table, fields: Fields): Patch {
  const isNamed = labels.some((label, seat) => label !== nameOf([], seat));
  return {
    names: isNamed ? joinNames(labels) : '',
    hero: labels[seats.hero],
    villain: seats.villain === seats.hero ? '' : labels[seats.villain],
    'prize-unit': isOfNoPool(fields) ? '%' : fields['prize-unit'],
  };
}

function tournamentOf(icm: Icm, table: Table, tiers: Tier[], fields: Fields): WholeTournament {
  const problems: WholeTournament['problems'] = {};
  function part<Value>(name: keyof typeof problems, read: () => Value): Value | undefined {
    const value = attempt(read);
    if (!(value instanceof IcmError)) return value;
    problems[name] = value;
    return undefined;
  }

  const { players } = table;
  const stacks = players.map(({ stack }) => stack);
  const others = part('stacks', () => otherTablesOf(icm, stacks, fields));
  const otherStacks = others?.stacks ?? [];
  const ladder = knockoutOf(icm, fields) === 'total' ? [] : payoutsOf(tiers);
  const { payouts = [], notices = [] } = part('payouts', () => prizesOf(icm, ladder, fields)) ?? {};
  const heads = part('heads', () => headsOf(icm, players, otherStacks.length, fields));
  part('payouts', () => requirePool(heads, fields));
  // The format decides what the typed heads count as, which may be nothing.
  const unskilled = { stacks, otherStacks, payouts, bounties: undefined, ...heads?.inputs };
  const weightOfReturn = weightsOfReturns(icm, unskilled, fields);
  const skills = part('skills', () => skillsOf(players, weightOfReturn));
  const inputs = { ...listsOf(players, fields), ...unskilled, ...(skills && { skills }) };

  const whole = otherStacks.length > 0 ? part('whole', () => icm.spotAtTable(inputs).spot) : inputs;
  return {
    inputs,
    stacks: [...stacks, ...otherStacks],
    otherStacks,
    othersNotices: others?.notices ?? [],
    payouts,
    heads,
    weightOfReturn,
    attributes: patched({}, { ...writeTournament(whole ?? {}), ...namesAndUnit(table, fields) }),
    notices,
    problems,
  };
}

/** Throws an IcmError if the players or the ladder cannot be read. */
export function readSpot(icm: Icm, fields: Fields): CalculatorSpot {
  const table = readTable(icm, fields);
  const tiers = readTiers(icm, fields);
  return { fields, table, tiers, tournament: tournamentOf(icm, table, tiers, fields) };
}

/** For the range elements: the players in the hand, and everyone else apart from them. */
export function handAttributes({ table, tournament, fields }: CalculatorSpot, icm: Icm): Patch {
  const { labels, dealtIn } = table;
  const seats = seatsInHand(table);
  const hand = attempt(() => icm.tableOf({ ...tournament.inputs, seats: dealtIn }));
  return {
    // Given the whole tournament, the elements say what is wrong with it.
    ...(hand instanceof IcmError ? {} : writeTournament(hand)),
    names: joinNames(dealtIn.map((seat) => labels[seat] ?? '')),
    hero: labels[seats.hero],
    villain: labels[seats.villain],
    ...picked(fields, blindFields),
  };
}
