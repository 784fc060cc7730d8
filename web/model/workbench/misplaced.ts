// A number that is right for one player or place, and is written of another.
import type { Candidate } from './candidates.js';
import type { Option } from './evidence.js';
import { likenessOf, significantOf } from './likeness.js';
import type { Mention } from './mentions.js';
import type { Nearby } from './nearby.js';

/** The figure that the number's own words name, where its digits are those of `matched` instead. */
export function namedInstead(
  mention: Mention,
  matched: Option,
  candidates: Candidate[],
  nearby: Nearby,
): Option | undefined {
  const { own, context, pointers } = matched.candidate;
  // In a hand, one name may be any of its players.
  if (pointers.hero !== undefined) return undefined;
  const [seat, place] = [nearby.owner(mention, context), nearby.ownPlace(mention)];
  const named = JSON.stringify({
    ...own,
    ...(own.player && seat !== undefined && { player: context.format.name(seat) }),
    ...(own.place && place !== undefined && { place: String(place + 1) }),
  });
  if (named === JSON.stringify(own)) return undefined;
  const candidate = candidates.find((each) => JSON.stringify(each.own) === named);
  if (!candidate) return undefined;
  const [likeness] = likenessOf(mention, significantOf(mention), candidate.figure, matched.scale);
  return likeness === 'same' ? undefined : { ...matched, candidate, likeness: 'near' };
}
