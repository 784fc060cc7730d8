// The solver's wasm takes ranges as lists, and gives numbers for each hand as arrays.
import { IcmError, type Notice, withMessage } from '../errors.js';
import type { ParsedRange } from '../methods/cards.js';
import type { PerHand } from '../methods/solver.js';

type Fields = Record<string, unknown>;

export type ReadRange = (text: string) => ParsedRange;

/** Canonical text names a combo, such as AhKh, only where the suits of a hand differ in weight. */
const SINGLE_COMBO = /([2-9TJQKA][cdhs]){2}/;

export const isPlainData = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]';

/** Leaves what has the wrong type as it is, for the wasm to refuse by name. */
export function withRangesAsLists(input: unknown, readRange: ReadRange, notices: Notice[]) {
  function readText(text: string, field: string): PerHand {
    try {
      const range = readRange(text);
      notices.push(...range.notices.map((notice) => withMessage({ ...notice, field })));
      if (SINGLE_COMBO.test(range.text)) {
        const details = { value: text.slice(0, 60) };
        notices.push(withMessage({ code: 'suits-averaged', field, details } as const));
      }
      return range.frequencies;
    } catch (error) {
      throw error instanceof IcmError ? new IcmError({ ...error, field }) : error;
    }
  }

  function converted(holder: unknown, field: string): unknown {
    if (!isPlainData(holder)) return holder;
    const given = holder[field];
    const range = typeof given === 'string' && field !== 'gains' ? readText(given, field) : given;
    if (!isPlainData(range)) return holder;
    return { ...holder, [field]: { hands: Object.keys(range), frequencies: Object.values(range) } };
  }

  const each = (list: unknown, field: string) =>
    Array.isArray(list) ? list.map((holder) => converted(holder, field)) : list;

  const spot = ['range', 'openRange', 'callRange', 'gains'].reduce(converted, input);
  if (!isPlainData(spot)) return spot;
  return { ...spot, locks: each(spot.locks, 'frequencies'), callers: each(spot.callers, 'range') };
}

const PER_HAND_FIELDS = [
  'frequencies',
  'chipFrequencies',
  'gains',
  'chipGains',
  'bountyGains',
  'losses',
];

let blank: Fields | undefined;

/** Turns the arrays of a result and of its ranges and decisions into objects by hand name. */
export function withHandNames(result: Fields, names: readonly string[]): Fields {
  const named = { ...result };
  // Copies of one object share a shape, which makes them several times quicker to fill.
  blank ??= Object.fromEntries(names.map((name) => [name, null]));
  for (const field of PER_HAND_FIELDS) {
    const values = result[field];
    if (Array.isArray(values)) {
      const byName = { ...blank };
      for (const [hand, name] of names.entries()) byName[name] = values[hand];
      named[field] = byName;
    }
  }
  for (const field of ['openRange', 'openerCalls']) {
    if (isPlainData(result[field])) named[field] = withHandNames(result[field], names);
  }
  if (Array.isArray(result.decisions)) {
    named.decisions = result.decisions.map((decision) => withHandNames(decision, names));
  }
  return named;
}
