// What a reader has typed into a spot. It becomes input only while it can be read.

import { type Icm, IcmError, type Spot } from '../engine/index.js';
import type { Context } from './context.js';
import {
  type Attributes,
  attributeOf,
  editableIn,
  type InputName,
  inputNames,
  inputOf,
  inputs,
  isOfPlayer,
  kindOf,
  missing,
  pointers,
  readAmount,
  readInputs,
  usualOf,
} from './inputs.js';
import { joinNames } from './names.js';
import { written, writtenList } from './spot/numbers.js';

/** A list of up to this many entries gets a box for each. */
export const MOST_BOXES = 10;

export interface Draft {
  /** One text for each box of a list, or one for the whole input. */
  texts: string[];
  inBoxes: boolean;
  error?: IcmError;
}

/** Six digits do not fit in a box of the usual width. */
export const needsWideBoxes = (texts: string[]) => texts.some(({ length }) => length > 5);

export const isList = (input: InputName) =>
  inputs[input].scope === 'seat' || kindOf(input) === 'Ladder';

export const isNumber = (input: InputName) =>
  ['Chips', 'Prize', 'Number', 'Count', 'Chance', 'Place'].includes(kindOf(input));

/** The inputs that the reader may edit, from a spot's own attributes. */
export function editableInputs(own: Attributes): InputName[] {
  if ('sticky' in own && own.editable === undefined) missing('editable');
  const usual = inputNames.filter(
    (input) => !pointers.includes(input) && attributeOf(input) in own,
  );
  return editableIn(own, inputNames.map(attributeOf), usual.map(attributeOf)).map(inputOf);
}

const mayBeEmpty = (input: InputName) =>
  ['Cards', 'Range'].includes(kindOf(input)) ||
  input === 'otherStacks' ||
  inputs[input].version > 1;

export function draftOf(input: InputName, { values, attributes }: Context, inBoxes = true): Draft {
  const value = values[input];
  if (isList(input) && inBoxes) {
    const usual = isOfPlayer(input) ? Array.from(values.stacks ?? [], () => usualOf(input)) : [];
    const list = Array.from((value ?? usual) as ArrayLike<number>);
    if (list.length > 0 && list.length <= MOST_BOXES) return { texts: list.map(written), inBoxes };
  }
  const isChance = kindOf(input) === 'Chance' && typeof value === 'number';
  const text = isChance ? written(value * 100) : (attributes[attributeOf(input)] ?? '');
  return { texts: [text], inBoxes: false };
}

function readBox(icm: Icm, text: string, input: InputName): number {
  try {
    return readAmount(icm, input === 'payouts' ? text.replace(/[%％]\s*$/, '') : text, input);
  } catch {
    const code = text.trim() ? 'not-one-amount' : 'missing-input';
    throw new IcmError({ code, field: input, details: { value: text } });
  }
}

/** What else changes with the stacks, since it belongs to their players. */
function withPlayers({ texts, inBoxes }: Draft, { icm, values, names }: Context): Attributes {
  const pasted = inBoxes ? undefined : icm.parseStacks(texts[0] ?? '');
  // Names that came with the stacks stay when the numbers change, and give way to pasted ones.
  const kept = pasted?.names.length ? pasted.names : names;
  const edits: Record<string, string> = kept.length > 0 ? { names: joinNames(kept) } : {};
  for (const input of inputNames.filter((name) => isOfPlayer(name) && name !== 'stacks')) {
    const list = Array.from((values[input] ?? []) as ArrayLike<number>);
    // A player who is added is like the last one, as their stack is.
    const resized = texts.map((_, seat) => list[seat] ?? list.at(-1) ?? 0);
    const isResized = inBoxes && list.length > 0 && list.length !== texts.length;
    if (isResized) edits[attributeOf(input)] = writtenList(resized);
  }
  if (values.bounties && pasted?.bounties.length) edits.bounties = writtenList(pasted.bounties);
  return edits;
}

/** The engine refuses stacks that no tournament can have, such as all zeros. */
function requireChips(icm: Icm, { stacks, otherStacks }: Spot): void {
  icm.figure({ of: 'total-chips', stacks, otherStacks, explain: false });
}

/** The attributes that a draft stands for. Throws an IcmError while it cannot be read. */
export function editsOf(input: InputName, draft: Draft, context: Context): Attributes {
  const { icm, attributes } = context;
  let [text = ''] = draft.texts;
  if (draft.inBoxes) text = writtenList(draft.texts.map((box) => readBox(icm, box, input)));
  if (!text.trim() && attributes[attributeOf(input)]?.trim() && !mayBeEmpty(input)) {
    missing(input);
  }
  if (kindOf(input) === 'Chance' && /^[^%％/／]+$/.test(text)) text += '%';

  const edits: Record<string, string> = { [attributeOf(input)]: text };
  if (input === 'stacks') Object.assign(edits, withPlayers(draft, context));
  // A player who leaves with their stack is no fault of this field, and the results say who it was.
  const seats = inputNames.filter((name) => kindOf(name) === 'Seat' && name !== input);
  const unseated = Object.fromEntries(seats.map((name) => [name, undefined]));
  const { values } = readInputs(icm, { ...attributes, ...edits, ...unseated });
  if (input === 'stacks') requireChips(icm, values);
  const value = values[input];
  if (kindOf(input) === 'Chance' && typeof value === 'number' && !(value >= 0 && value <= 1)) {
    throw new IcmError({ code: 'not-a-probability', field: input, details: { value: text } });
  }
  return edits;
}
