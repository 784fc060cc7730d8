// Reads a baseline and its changed twin, and has the engine compare them.

import type { Numbers } from '../../engine/index.js';
import { IcmError, type Notice, type Scenario } from '../../engine/index.js';
import { type Context, inputsFor, tournamentIn } from '../context.js';
import {
  attributeOf,
  editableIn,
  inputNames,
  inputs,
  isOfPlayer,
  readInput,
  spotAtTable,
  usualOf,
} from '../inputs.js';
import { handIn } from './hand.js';

/** The changes that a reader may edit, and that the calculator can open. */
export const changeAttributes = [
  'scenario-stacks',
  'scenario-payouts',
  'scenario-villain',
] as const;

const scenarioAttributeOf = (input: string) => `scenario-${attributeOf(input)}`;

/** Other tables change through `scenario-stacks`, by their players' letters. */
const changeable = inputNames.filter(
  (input) =>
    input === 'villain' ||
    inputs[input].scope === 'seat' ||
    (inputs[input].reader === 'tournament' && input !== 'otherStacks'),
);

export const scenarioAttributes = changeable.map(scenarioAttributeOf);

export type ChangeAttribute = (typeof changeAttributes)[number];

export function fieldsIn({ attributes, spot }: Context): ChangeAttribute[] {
  const hasCall = spot.hero !== undefined && spot.villain !== undefined;
  const usual = changeAttributes.filter((field) => hasCall || field !== 'scenario-villain');
  return editableIn(attributes, changeAttributes, usual);
}

const MOST_CHANGED_SPOTS = 5;

const partsOf = (text = '') => text.split(/(?<=^|\s)vs\.?(?=\s|$)/i);

/** A context for each changed spot. A value without `vs` holds for them all. */
export function changedContexts(context: Context): Context[] {
  const lists = scenarioAttributes.map((field) => ({
    field,
    parts: partsOf(context.attributes[field]),
  }));
  const count = Math.max(...lists.map(({ parts }) => parts.length));
  for (const { field, parts } of lists) {
    const value = parts.length;
    if (value > MOST_CHANGED_SPOTS) {
      throw new IcmError({
        code: 'list-too-long',
        field,
        details: { value, limit: MOST_CHANGED_SPOTS },
      });
    }
    if (value > 1 && value < count) {
      throw new IcmError({ code: 'uneven-scenarios', field, details: { value, count } });
    }
  }
  return Array.from({ length: count }, (_, index) => {
    const own = lists.map(({ field, parts }) => [field, parts[index] ?? parts[0]]);
    return { ...context, attributes: { ...context.attributes, ...Object.fromEntries(own) } };
  });
}

/** Its `stacks` are those of the whole field. A list with names changes just those players. */
export function changesIn({ icm, attributes, names, positions, spot, values }: Context) {
  const changes: Partial<Scenario> = {};
  const notices: Notice[] = [];
  for (const input of changeable) {
    const field = scenarioAttributeOf(input);
    const text = attributes[field]?.trim();
    if (!text) continue;
    const players = (changes.stacks ?? spot.stacks)?.length ?? 0;
    const atTable = Array.from(values.stacks ?? [], () => usualOf(input));
    const before =
      input === 'stacks' ? spot.stacks : ((values[input] as Numbers | undefined) ?? atTable);
    const unnamed = isOfPlayer(input) ? before : undefined;
    const value = readInput(input, text, {
      icm,
      field,
      names,
      positions,
      players,
      notices,
      unnamed,
    });
    Object.assign(changes, { [input]: value });
    // Stacks that go by seat are those of the table alone.
    if (input === 'stacks' && values.otherStacks && !icm.parseStacks(text).names.some(Boolean)) {
      changes.stacks = (value as number[]).concat(Array.from(values.otherStacks));
    }
  }
  return { changes, notices };
}

/** The changed stacks post their own blinds, since one may be short of its blind, or have busted. */
function changedSpot(
  { icm, values }: Context,
  changes: Partial<Scenario>,
  hasCall: boolean,
): Scenario {
  const field = Array.from(changes.stacks ?? []);
  const seats = field.length - (values.otherStacks?.length ?? 0);
  const stacks = changes.stacks && {
    stacks: field.slice(0, seats),
    otherStacks: field.slice(seats),
  };
  const readers = hasCall ? ['tournament', 'hand'] : ['tournament'];
  return spotAtTable(icm, inputsFor({ ...values, ...changes, ...stacks }, ...readers))
    .spot as Scenario;
}

export async function scenariosIn(context: Context) {
  const { hero, villain } = context.spot;
  const { changes, notices } = changesIn(context);
  const hasCall = changes.villain !== undefined || (hero !== undefined && villain !== undefined);
  const played = hasCall ? await handIn(context) : undefined;
  const baseline: Scenario = played?.hand ?? tournamentIn(context);
  try {
    const { win, tie } = baseline;
    const scenario = { ...changedSpot(context, changes, hasCall), win, tie };
    const result = await context.run('compare', { baseline, scenario });
    notices.push(...(played?.notices ?? []));
    for (const side of [result.baseline, result.scenario]) {
      notices.push(...side.notices, ...(side.call?.notices ?? []));
    }
    return { baseline, scenario, changes, result, source: played?.source, notices };
  } catch (error) {
    if (!(error instanceof IcmError)) throw error;
    const field = scenarioAttributeOf(error.field);
    if (!context.attributes[field]?.trim()) throw error;
    // A fault of the baseline is thrown here, under its own name. Any other is the change's.
    await context.run('compare', { baseline, scenario: baseline });
    throw new IcmError({ code: error.code, field, details: error.details });
  }
}
