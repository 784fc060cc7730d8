// Players' names, and seats by name.
import { IcmError } from '../engine/index.js';

/** A, B, … Z, AA, AB, …, as a spreadsheet names its columns. */
function letters(seat: number): string {
  const last = String.fromCharCode(65 + (seat % 26));
  return seat < 26 ? last : letters(Math.floor(seat / 26) - 1) + last;
}

export const nameOf = (names: readonly string[], seat: number) => names[seat] || letters(seat);

/** Names between commas. One that holds a comma goes in double quotes, as in CSV. */
export function splitNames(text: string): string[] {
  const cells = `${text},`.matchAll(/\s*(?:"((?:[^"]|"")*)"\s*|([^,、，]*))[,、，]/g);
  return [...cells].map(([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain.trim());
}

export const joinNames = (names: readonly string[]) =>
  names.map((name) => (/[,、，"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join(',');

const folded = (name: string) => name.normalize('NFKC').trim().toLowerCase();

/**
 * The seat of a name. A seat's letter works too, unless it could be taken for someone else: a
 * player of that name has left, or the seat's own name is the letter of another. So does one of
 * `positions`, unless the seat's own name is the position of another.
 */
export function seatOf(
  text: string,
  names: readonly string[],
  players: number,
  field: string,
  positions: readonly string[] = [],
) {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const wanted = folded(text);
  const isPlainLetter = (seat: number) =>
    !names.some((name) => folded(name) === wanted) &&
    !seats.some((other) => letters(other) === names[seat]);
  const isAt = (name: string) => (position: string) =>
    position !== '' && folded(position) === folded(name);
  const seat =
    seats.find((each) => nameOf(names, each) === text) ??
    seats.find((each) => folded(nameOf(names, each)) === wanted) ??
    seats.find((each) => folded(letters(each)) === wanted && isPlainLetter(each)) ??
    seats.find(
      (each) => isAt(text)(positions[each] ?? '') && !positions.some(isAt(names[each] ?? '')),
    );
  if (seat !== undefined) return seat;
  const known = seats.slice(0, 10).map((each) => nameOf(names, each));
  const options = known.join(', ') + (players > known.length ? ', …' : '');
  throw new IcmError({ code: 'unknown-player', field, details: { value: text, options } });
}
