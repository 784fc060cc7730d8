// The address that opens an element's result in the calculator.

import type { Context } from './context.js';
import {
  type ChangeAttribute,
  changeAttributes,
  changedContexts,
  changesIn,
  scenarioAttributes,
} from './decisions/scenarios.js';
import { inheritedAttributes } from './inputs.js';
import { calculatorLink } from './link.js';
import { MOST_SEATS } from './ranges/positions.js';
import { readCallers, writeCallers } from './ranges/reply-model.js';
import { openingAttribute } from './ranges/reshove.js';
import { withoutPositions } from './without-positions.js';

const rangeAttributes = ['chip-ev', 'locks', 'callers', 'by', 'situation', 'selected', 'gains'];
const carried = [...inheritedAttributes, ...changeAttributes, ...rangeAttributes, 'show', 'opened'];

/** The calculator compares the same players, and has one set of typed bets for both sides. */
function fitsCalculator(context: Context): boolean {
  if (changedContexts(context).length > 1) return false;
  const { stacks } = changesIn(context).changes;
  const { attributes, spot, values } = context;
  const given = scenarioAttributes.filter((name) => attributes[name]?.trim());
  if (given.some((name) => !changeAttributes.includes(name as ChangeAttribute))) return false;
  if (!stacks) return true;
  // The blinds of more players than it seats reach it as typed bets.
  const hasBlinds = values.bigBlind || values.ante || values.bigBlindAnte;
  const isTyped = hasBlinds && (values.stacks?.length ?? 0) > MOST_SEATS;
  return stacks.length === spot.stacks?.length && !(isTyped && spot.villain !== undefined);
}

/** Undefined without `calculator`, and for a comparison that it would answer differently. */
export function resultLink(element: string, context: Context): string | undefined {
  const { names, positions, values } = context;
  const { calculator } = context.attributes;
  if (calculator === undefined) return undefined;
  if (element === 'icm-compare' && !fitsCalculator(context)) return undefined;
  const attributes = { ...context.attributes, ...withoutPositions(context) };
  const inputs = Object.fromEntries(carried.map((name) => [name, attributes[name]]));
  if (element === 'icm-reshove-range') {
    // The calculator knows the opener and their range by one name each.
    const [villain, range] = [inputs.opener || inputs.villain, inputs[openingAttribute(inputs)]];
    const players = values.stacks?.length ?? 0;
    const callers =
      inputs.callers && writeCallers(names, readCallers(inputs.callers, names, players, positions));
    Object.assign(inputs, { villain, range, callers, opener: undefined, 'open-range': undefined });
  }
  return calculatorLink(calculator, { ...inputs, element });
}
