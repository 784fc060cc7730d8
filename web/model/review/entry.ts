// The review that a tournament becomes when its history is read, for the first time or again.
import type { Records } from '../stored/records.js';
import { idOf, packHands, readReview, type StoredReview } from '../stored/reviews.js';
import { proposedSetup } from './setup.js';
import type { Histories, PlayedTournament } from './tournaments.js';

export type Entry = [id: string, review: StoredReview];

/** Of the hands that are skipped, this many are named. */
const UNREAD_NAMED = 20;

/** A tournament that was read before stays as it is, unless it has more hands now. */
export function reviewEntry(
  records: Records,
  tournament: PlayedTournament,
  { skipped }: Histories,
): Entry {
  const { hands, title, id: number } = tournament;
  const id = idOf(hands);
  const known = readReview(records, id);
  const proposed = proposedSetup(tournament);
  const typed = known?.draft ?? proposed;
  // A summary that comes later brings the prizes, and all else that was typed stays.
  const { payouts, pool, unit } = proposed.payouts && !typed.payouts ? proposed : typed;
  const draft = { ...typed, payouts, pool, unit, entrants: typed.entrants || proposed.entrants };
  if (known && known.handCount >= hands.length) return [id, { ...known, draft }];
  const review = {
    name: [title, `#${number}`].filter((part) => part && part !== `#${title}`).join(' '),
    at: Date.now(),
    played: hands[0]?.time ?? '',
    handCount: hands.length,
    hands: packHands(hands),
    unreadCount: skipped.length,
    unread: skipped
      .slice(0, UNREAD_NAMED)
      .map(({ file, line, code, field, details }) => ({ file, line, code, field, details })),
    draft,
  };
  return [id, review];
}
