// Which figure each number of an article is, or whether it is a slip for one.
import { type Candidate, identityOf } from './candidates.js';
import {
  type Evidence,
  evidenceOf,
  MOST_GUESSES,
  NO_FIGURE,
  type Option,
  type SpotFigures,
} from './evidence.js';
import { type Likeness, significantOf } from './likeness.js';
import type { Mention } from './mentions.js';
import { namedInstead } from './misplaced.js';
import { Nearby } from './nearby.js';
import { ranked } from './ranking.js';
import { listingsIn } from './statements.js';

export interface Match {
  mention: Mention;
  /** `sure`: one figure fits. `several`: the author must choose. `near`: a likely error. */
  state: 'sure' | 'several' | 'near' | 'unplaced';
  /** The likeliest first. A number that is not placed has the figures that its words suggest. */
  options: Option[];
}

const MOST_OPTIONS = 12;
// The chances at which a number is taken for one figure, offered at all, and flagged as a slip.
const SURE = 0.85;
const LIKELY = 0.33;
const SUSPECT = 0.4;
/** A likely figure is also sure when it has this share among all that match. */
const UNRIVALLED = 0.97;

/** A spot has so many figures that a short number equals one by chance, unless its words agree. */
const isCoincidence = (mention: Mention, { weight }: Option) =>
  weight < 0.5 && significantOf(mention).size < 1000;

const identities = new WeakMap<Candidate, string>();

/** Figures that never differ count as one, under the name that the words favour. */
function merged(options: Option[]): Option[] {
  const byIdentity = new Map<string, Option>();
  for (const option of options) {
    const { candidate } = option;
    if (!identities.has(candidate)) identities.set(candidate, identityOf(candidate));
    const key = `${option.likeness} ${identities.get(candidate)}`;
    const first = byIdentity.get(key);
    if (first) first.chance += option.chance;
    else if (byIdentity.size < 2 * MOST_OPTIONS) byIdentity.set(key, { ...option });
  }
  return [...byIdentity.values()];
}

function matchOf(mention: Mention, all: Option[]): Match {
  const like = (...kinds: Likeness[]) => all.filter(({ likeness }) => kinds.includes(likeness));
  const sumOf = (options: Option[]) => options.reduce((sum, { chance }) => sum + chance, 0);
  const byChance = (one: Option, other: Option) => other.chance - one.chance;
  const same = merged(like('same').slice(0, 10 * MOST_OPTIONS))
    .sort(byChance)
    .slice(0, MOST_OPTIONS);
  // A stack or a prize that is said again is no slip for the equity next to it.
  const isInput = same.some(({ candidate }) => /^(stack|payout|win)$/.test(candidate.own.of ?? ''));
  const near = merged(like('near').slice(0, MOST_OPTIONS)).sort(byChance).slice(0, MOST_GUESSES);
  if (!isInput && sumOf(near) > Math.max(SUSPECT, 4 * sumOf(same)))
    return {
      mention,
      state: 'near',
      options: [...near.filter(({ chance }, at) => at === 0 || chance > 0.05), ...same],
    };
  const best = same[0]?.chance ?? 0;
  const isAlone = best > Math.max(0.5, UNRIVALLED * sumOf(same));
  const isSure = same[0] && (best > SURE || isAlone) && !isCoincidence(mention, same[0]);
  if (isSure && mention.measure !== 'verdict') return { mention, state: 'sure', options: same };
  if (sumOf(same) > LIKELY) return { mention, state: 'several', options: same };
  const suggested = like('near', 'other')
    .filter(({ weight }) => weight > NO_FIGURE)
    .sort((one, other) => other.weight - one.weight);
  const guesses = merged([...like('rounded'), ...suggested].slice(0, MOST_OPTIONS)).slice(
    0,
    MOST_GUESSES,
  );
  return { mention, state: 'unplaced', options: [...same, ...guesses] };
}

/** A clear match is a likely error all the same, if the words give it to another player or place. */
function doubted(match: Match, spots: SpotFigures[], nearby: Nearby): Match {
  const { mention, state, options } = match;
  const [best] = options;
  if (state !== 'sure' || !best) return match;
  const candidates = spots.find(({ id }) => id === best.spot)?.candidates ?? [];
  const named = namedInstead(mention, best, candidates, nearby);
  return named ? { mention, state: 'near', options: [named, ...options] } : match;
}

/** `rest` is awaited between numbers, so that a page can stay responsive or give up. */
export async function matchAll(
  mentions: Mention[],
  figures: SpotFigures[],
  rest: () => Promise<void>,
): Promise<Match[]> {
  const nearby = new Nearby();
  const spots = figures.filter(({ candidates }) => candidates.length > 0);
  const listings = listingsIn(mentions);
  const evidence: Evidence[] = [];
  for (const mention of mentions) {
    evidence.push(evidenceOf(mention, spots, nearby, listings.get(mention)));
    await rest();
  }
  const matches: Match[] = [];
  for (const { mention, options } of await ranked(evidence, rest)) {
    matches.push(doubted(matchOf(mention, options), spots, nearby));
    await rest();
  }
  return matches;
}
