// A hand as it is shown.
import { type Icm, IcmError } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { reading } from '../inputs.js';

export const RANKS = [...'AKQJT98765432'];

/** Two named cards, or else the text of a range. */
export type Holding = readonly string[] | string;

/** Cards stay in the order in which they were written. */
export function holdingOf(icm: Icm, text: string): Holding {
  if (!text) return [];
  const { cards } = reading('hands', () => icm.parseRange(text));
  if (!cards) return text;
  const written = attempt(() => icm.parseCards(text).cards);
  return written instanceof IcmError ? cards : written;
}

export const DECK = 52;

/** A picker for more cards than a board has shows one empty slot at a time. */
export const slotsShown = (most: number, cards: readonly string[]) =>
  most > 5 ? Math.min(cards.length + 1, most) : most;
