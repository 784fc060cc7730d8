// What a tap on a seat changes, as attributes.

import type { Context } from '../context.js';
import { type Attributes, attributeOf, inputNames, inputs, kindOf } from '../inputs.js';
import { joinNames } from '../names.js';
import { dealtInOf } from '../ranges/positions.js';
import { writtenList } from '../spot/numbers.js';
import { openerIn, seatsListed, stacksIn } from './picture.js';
import type { SeatRole } from './roles.js';

/** The seat of the big blind when `button` has the button. Heads-up, the button is the small blind. */
export function bigBlindAfter(dealtIn: readonly number[], button: number): number {
  const ahead = dealtIn.length > 2 ? 2 : 1;
  return dealtIn[(dealtIn.indexOf(button) + ahead) % dealtIn.length] ?? button;
}

/** A position or a letter would pass to another player as the table turns. */
function playersByName(context: Context): Attributes {
  const { attributes, values, format } = context;
  const single = inputNames.flatMap((input): [string, string][] => {
    const seat = kindOf(input) === 'Seat' && values[input];
    return typeof seat === 'number' ? [[attributeOf(input), format.name(seat)]] : [];
  });
  const listed = ['all-in', 'folded', 'bottom'].map((field): [string, string] => [
    field,
    joinNames(seatsListed(context, field).map((seat) => format.name(seat))),
  ]);
  const changed = [...single, ...listed].filter(
    ([name, text]) => text !== (attributes[name] ?? ''),
  );
  return Object.fromEntries(changed);
}

/** The order of the lists is the order of action, so they all turn with the button. */
function withButton(context: Context, button: number): Attributes {
  const { values, format } = context;
  const stacks = stacksIn(context);
  const bigBlind = bigBlindAfter(dealtInOf(stacks), button);
  const order = stacks.map((_, turn) => (bigBlind + 1 + turn) % stacks.length);
  const lists = inputNames.flatMap((input) => {
    const list = inputs[input].scope === 'seat' && (values[input] as number[] | undefined);
    return list ? [[attributeOf(input), writtenList(order.map((seat) => list[seat] ?? 0))]] : [];
  });
  return {
    ...playersByName(context),
    ...Object.fromEntries(lists),
    names: joinNames(order.map((seat) => format.name(seat))),
  };
}

export function editsOfTap(context: Context, role: SeatRole, seat: number): Attributes {
  const { icm, values, format } = context;
  const name = format.name(seat);
  if (role === 'button') return withButton(context, seat);
  if (role === 'all-in') {
    const before = seatsListed(context, 'all-in');
    const after = before.includes(seat)
      ? before.filter((each) => each !== seat)
      : [...before, seat];
    return { 'all-in': joinNames(after.map((each) => format.name(each))) };
  }
  if (role === 'raise') {
    if (openerIn(context) === seat) return { opener: '', 'raise-to': '' };
    const smallest = icm.toChips({ amounts: [2], bigBlind: values.bigBlind || 1 }).amounts;
    return { opener: name, 'raise-to': context.attributes['raise-to'] || writtenList(smallest) };
  }
  // Choosing the opponent's seat as one's own swaps the two.
  const [other, left] = [role === 'hero' ? 'villain' : 'hero', values[role]] as const;
  if (values[other] !== seat) return { [role]: name };
  return { [role]: name, [other]: left === undefined ? '' : format.name(left) };
}
