// An element may know a player by position, but a link's calculator knows them by name alone.

import type { Context } from './context.js';
import { type Attributes, attributeOf, inputNames, isOfPlayer, kindOf } from './inputs.js';
import { writtenList } from './spot/numbers.js';

/** Those of the inputs that speak of a position, written without it. */
export function withoutPositions({ attributes, values, positions, format }: Context): Attributes {
  const entries = inputNames.flatMap((input) => {
    const [name, value] = [attributeOf(input), values[input]];
    const text = attributes[name]?.normalize('NFKC').toUpperCase() ?? '';
    if (input === 'stacks' || !positions.some((each) => each && text.includes(each))) return [];
    if (kindOf(input) === 'Seat') return [[name, format.name(value as number)]];
    return isOfPlayer(input) ? [[name, writtenList(value as number[])]] : [];
  });
  return Object.fromEntries(entries);
}
