// Reads attributes, written as people write them, into a spot. The command reads an article with it,
// exactly as the elements do.

import { withMessage } from '../engine/errors.js';
import { inputs, type SolverInputs } from '../engine/generated/inputs.js';
import { type Icm, IcmError, type Notice, type Spot } from '../engine/index.js';
import { attempt } from './attempt.js';
import { nameOf, seatOf, splitNames } from './names.js';
import { MOST_SEATS, positionsAt } from './ranges/positions.js';

/** Attributes by name, as written. */
export type Attributes = Readonly<Record<string, string | undefined>>;

export { inputs };

export type InputName = keyof typeof inputs;

export const inputNames = Object.keys(inputs) as InputName[];

export const kindOf = (input: InputName) => inputs[input].kind;

export const inputsReadBy = (reader: (typeof inputs)[InputName]['reader']) =>
  inputNames.filter((input) => inputs[input].reader === reader);

/** A list with an entry for each player, which is theirs from hand to hand. */
export const isOfPlayer = (input: InputName) =>
  inputs[input].scope === 'seat' && inputs[input].reader === 'tournament';

/** These say which figure is meant rather than what the spot is. */
export const pointers: InputName[] = ['player', 'place', 'per', 'stackFactor'];

/** What a seat has in a list that leaves it out. */
export const usualOf = (input: InputName) => (kindOf(input) === 'WeightList' ? 1 : 0);

export const attributeOf = (input: string) =>
  input.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const inputOf = (attribute: string) =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as InputName;

/** What an element takes over from the `<icm-spot>` around it. */
export const inheritedAttributes = [
  ...inputNames.map(attributeOf),
  ...['names', 'digits', 'prize-digits', 'percent-digits', 'prize-unit', 'calculator'],
];

export const only = (attributes: Attributes, names: readonly string[]): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));

/** An element with one of these describes a spot of its own. */
export const ownSpotAttributes = ['stacks', 'pot', 'outcomes', 'outs', 'hands', 'pot-odds'];

export interface Inputs {
  /** What figures read: with the blinds posted, and the players of other tables. */
  spot: Spot;
  /** The inputs as they were given. */
  values: Spot & SolverInputs;
  /** Those that were given; the others go by letters. */
  names: readonly string[];
  /** By seat; none where the stacks cannot be taken for one table in order of action. */
  positions: readonly string[];
  notices: Notice[];
}

export function missing(field: string): never {
  throw new IcmError({ code: 'missing-input', field, details: {} });
}

/** Runs a reader, and puts its errors down to `field`. */
export function reading<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof IcmError)) throw error;
    throw new IcmError({ code: error.code, field, details: error.details });
  }
}

export function readAmount(icm: Icm, text: string, field: string): number {
  const { value, percent } = reading(field, () => icm.parseNumber(text));
  if (percent) throw new IcmError({ code: 'unexpected-percent', field, details: { value: text } });
  return value;
}

export function readChance(icm: Icm, text: string, field: string): number {
  const { value, percent } = reading(field, () => icm.parseNumber(text));
  return percent ? value / 100 : value;
}

/** An amount from an attribute that may be absent. */
export function optionalAmount(icm: Icm, attributes: Attributes, name: string) {
  const text = attributes[name];
  return text?.trim() ? readAmount(icm, text, name) : undefined;
}

/** One of `options` from an attribute; the first when it is absent. */
export function readOption<const Option extends string>(
  attributes: Attributes,
  field: string,
  options: readonly Option[],
): Option {
  const value = attributes[field]?.trim() ?? options[0] ?? '';
  const found = options.find((option) => option === value);
  if (found) return found;
  const details = { value, options: options.join(', ') };
  throw new IcmError({ code: 'not-an-option', field, details });
}

/** The attributes that `editable` lists, out of `options`; `usual` if it lists none. */
export function editableIn<const Option extends string>(
  { editable }: Attributes,
  options: readonly Option[],
  usual: Option[],
): Option[] {
  if (editable === undefined) return [];
  if (['', 'editable', 'true'].includes(editable.trim())) return usual;
  const listed = editable.split(/[\s,]+/).filter(Boolean);
  return listed.map((name) => readOption({ editable: name }, 'editable', options));
}

/** Hands between `vs` or `|`. Plain spaces will do between hands of two named cards. */
export function splitHands(text: string): string[] {
  const twoCards = /^(?:(?:[2-9tjqka]|10)[shdc♠♥♦♣]\ufe0f?){2}$/i;
  const words = text.trim().split(/\s+/);
  if (words.every((word) => twoCards.test(word))) return words;
  return text.split(/[|｜対]|\bvs\b\.?/i).map((hand) => hand.trim());
}

/** Every element of a spot reads the same lists, which may have 100,000 entries. */
function remembered<Result>(parse: (icm: Icm, text: string) => Result) {
  let last: { text: string; result: Result } | undefined;
  return (icm: Icm, text: string) => {
    if (last?.text !== text) last = { text, result: parse(icm, text) };
    return last.result;
  };
}

const readStacks = remembered((icm, text) => icm.parseStacks(text));
const readPayouts = remembered((icm, text) => icm.parsePayouts(text));

/** With the blinds posted and the other tables seated, as the engine does for every figure. */
export const spotAtTable = (icm: Icm, values: Inputs['values']) =>
  values.stacks ? icm.spotAtTable(values) : { spot: values, notices: [] };

/** What a text is read against. */
export interface Setting {
  icm: Icm;
  /** Where errors and notices are put down to. */
  field: string;
  names: readonly string[];
  positions?: readonly string[];
  players: number;
  notices: Notice[];
  /** Lets a list go by name: what each seat has unless the list names its player. */
  unnamed?: ArrayLike<number>;
}

function noted<Result extends { notices: Notice[] }>(
  { field, notices }: Setting,
  read: () => Result,
) {
  const result = reading(field, read);
  notices.push(...result.notices.map((notice) => ({ ...notice, field })));
  return result;
}

function readList(text: string, around: Setting): number[] {
  const { icm, names, positions, field, unnamed } = around;
  const { stacks: amounts, names: given } = noted(around, () => icm.parseStacks(text));
  if (!unnamed || !given.some(Boolean)) return amounts;
  const list = Array.from(unnamed);
  const seats = new Map(list.map((_, seat) => [nameOf(names, seat), seat]));
  for (const [index, amount] of amounts.entries()) {
    const name = given[index] ?? '';
    list[seats.get(name) ?? seatOf(name, names, list.length, field, positions)] = amount;
  }
  return list;
}

/** For a list that is not of chips, whose errors should not speak of stacks. */
function readAmounts(text: string, around: Setting): number[] {
  const list = attempt(() => readList(text, around));
  if (!(list instanceof IcmError)) return list;
  throw list.code === 'stack-below-zero'
    ? new IcmError({ ...list, code: 'negative-amount' })
    : list;
}

export function readInput(input: InputName, text: string, around: Setting) {
  const { icm, field, names, positions, players } = around;
  switch (kindOf(input)) {
    case 'ChipsList':
      return readList(text, around);
    case 'PrizeList':
      return readAmounts(text, around);
    case 'WeightList':
      if (/[%％]/.test(text))
        throw new IcmError({ code: 'unexpected-percent', field, details: { value: text } });
      // A stack of 1.125 may be a thousand and more, but a weight never is.
      return readAmounts(text.replace(/\d\.\d{3}(?!\d)/g, '$&0'), around);
    case 'Ladder':
      return noted(around, () => readPayouts(icm, text)).payouts;
    case 'Seat':
      return seatOf(text, names, players || missing('stacks'), field, positions);
    case 'Place': {
      const rank = readAmount(icm, text.replace(/(位|着|st|nd|rd|th)\s*$/i, ''), field);
      if (rank >= 1 && Number.isInteger(rank)) return rank - 1;
      const details = { value: text, players: players || 1 };
      throw new IcmError({ code: 'no-such-place', field, details });
    }
    case 'Chance':
      return readChance(icm, text, field);
    case 'Outcomes':
      return noted(around, () => icm.parseOutcomes(text)).outcomes;
    case 'Hands':
      return splitHands(text);
    case 'Cards':
    case 'Range':
      return text;
    default:
      return readAmount(icm, text, field);
  }
}

/** The stacks come first, since they bring the players and may bring their names. */
function readPlayers(icm: Icm, attributes: Attributes) {
  const text = attributes.stacks ?? '';
  const parsed = text.trim() ? reading('stacks', () => readStacks(icm, text)) : undefined;
  const names = attributes.names?.trim() ? splitNames(attributes.names) : (parsed?.names ?? []);
  // Heads that are printed among the stacks may be halves, so only `bounties` is counted.
  const notices = (parsed?.notices ?? []).flatMap((notice): Notice[] => {
    if (notice.code === 'bounty-missing') return [];
    if (notice.code !== 'bounties-read') return [{ ...notice, field: 'stacks' }];
    const ignored = withMessage({ ...notice, code: 'text-left-out' as const, field: 'stacks' });
    return attributes.bounties?.trim() ? [] : [ignored];
  });
  const { stacks } = parsed ?? {};
  // Typed bets may put the blinds anywhere.
  const isInOrder = !attributes.bets?.trim() || attributes['big-blind']?.trim();
  const positions = stacks && stacks.length <= MOST_SEATS && isInOrder ? positionsAt(stacks) : [];
  return { stacks, names, positions, notices };
}

export function readInputs(icm: Icm, attributes: Attributes): Inputs {
  const { stacks, names, positions, notices } = readPlayers(icm, attributes);
  const values: Inputs['values'] = stacks ? { stacks } : {};
  const players = stacks?.length ?? (attributes.hands ? splitHands(attributes.hands).length : 0);
  for (const field of inputNames) {
    const text = attributes[attributeOf(field)];
    if (!text?.trim() || field === 'stacks') continue;
    // `unit` is a deal's rounding unit, except where it marks a printed figure as a percentage.
    if (field === 'unit' && text.trim() === 'percent') continue;
    const unnamed = isOfPlayer(field) ? stacks?.map(() => usualOf(field)) : undefined;
    const value = readInput(field, text, {
      icm,
      field,
      names,
      positions,
      players,
      notices,
      unnamed,
    });
    Object.assign(values, { [field]: value });
  }
  const seated = spotAtTable(icm, values);
  return { spot: seated.spot, values, names, positions, notices: [...notices, ...seated.notices] };
}
