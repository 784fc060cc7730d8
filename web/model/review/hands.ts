// A played hand's table, as people name it.
import type { HandToReview } from '../../engine/index.js';
import { positionAmong } from '../ranges/positions.js';

/** When nobody sits in the small blind, each seat before the big blind is one position earlier. */
export function positionOf({ stacks, smallBlind }: HandToReview, seat: number): string {
  const seats = stacks.length;
  const isBeforeDeadBlind = smallBlind === 0 && seats > 2 && seat < seats - 1;
  return positionAmong(isBeforeDeadBlind ? seats + 1 : seats, seat);
}
