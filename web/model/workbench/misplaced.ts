// A number that is right for one player or place, and is written of another.
import type { Candidate } from './candidates.js';
import type { Option } from './evidence.js';
import { likenessOf, significantOf } from './likeness.js';
import type { Mention } from './mentions.js';
import type { Nearby } from './nearby.js';

/** Other figures of a hand may be said of either player, or of an onlooker. */
const OF_THE_CALLER = /^(required-equity|risk-premium|bubble-factor)$/;

function namedPointers(mention: Mention, { own, context }: Candidate, nearby: Nearby) {
  const { format } = context;
  if (own.hero) {
    const pair = OF_THE_CALLER.test(own.of ?? '') && nearby.ownPair(mention, context);
    return pair ? { hero: format.name(pair[0]), villain: format.name(pair[1]) } : {};
  }
  const [seat, place] = [nearby.owner(mention, context), nearby.ownPlace(mention)];
  return {
    ...(own.player && seat !== undefined && { player: format.name(seat) }),
    ...(own.place && place !== undefined && { place: String(place + 1) }),
  };
}

/** The figure that the number's own words name, where its digits are those of `matched` instead. */
export function namedInstead(
  mention: Mention,
  matched: Option,
  candidates: Candidate[],
  nearby: Nearby,
): Option | undefined {
  const { own } = matched.candidate;
  const named = JSON.stringify({ ...own, ...namedPointers(mention, matched.candidate, nearby) });
  if (named === JSON.stringify(own)) return undefined;
  const candidate = candidates.find((each) => JSON.stringify(each.own) === named);
  if (!candidate) return undefined;
  const [likeness] = likenessOf(mention, significantOf(mention), candidate.figure, matched.scale);
  return likeness === 'same' ? undefined : { ...matched, candidate, likeness: 'near' };
}
