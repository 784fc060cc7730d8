// The seats of one table.
import { seatOf } from '../names.js';

export const MOST_SEATS = 10;

const LATE_POSITIONS = ['BB', 'SB', 'BTN', 'CO', 'HJ', 'LJ'];

/** `seat` counts in order of action. */
export function positionAmong(seats: number, seat: number): string {
  if (seat === 0 && seats >= LATE_POSITIONS.length) return 'UTG';
  return LATE_POSITIONS[seats - 1 - seat] ?? `UTG+${seat}`;
}

/** A seat with no chips is not dealt in, and has no position. */
export const dealtInOf = (stacks: readonly number[]) =>
  stacks.flatMap((stack, seat) => (stack > 0 ? [seat] : []));

/** By seat, for stacks in order of action. */
export function positionsAt(stacks: readonly number[]): string[] {
  const dealtIn = dealtInOf(stacks);
  return stacks.map((stack, seat) =>
    stack > 0 && dealtIn.length > 1 ? positionAmong(dealtIn.length, dealtIn.indexOf(seat)) : '',
  );
}

export const isPosition = (text: string) =>
  LATE_POSITIONS.includes(text.trim().toUpperCase()) || /^UTG(\+\d)?$/i.test(text.trim());

/** A seat's decision, facing the all-ins of the seats in `against`. */
export interface Situation {
  seat: number;
  against: number[];
}

/** `BTN`, or `BB vs CO & BTN`. */
export function writeSituation({ seat, against }: Situation, nameOf: (seat: number) => string) {
  const others = against.map(nameOf).join(' & ');
  return nameOf(seat) + (others && ` vs ${others}`);
}

/** Situations are written by position, so here a position comes before a player's name. */
export function readSituation(
  text: string,
  names: readonly string[],
  seats: number,
  field: string,
) {
  const positions = Array.from({ length: seats }, (_, seat) => positionAmong(seats, seat));
  const [seat = 0, ...against] = text.split(/\svs\s|&/i).map((name) => {
    const byPosition = positions.indexOf(name.trim().toUpperCase());
    return byPosition >= 0 ? byPosition : seatOf(name.trim(), names, seats, field);
  });
  return { seat, against: against.sort((first, second) => first - second) } satisfies Situation;
}
