// What the words around one number, and its digits, say for each figure of each spot.
import type { Candidate } from './candidates.js';
import type { Cue, Trait } from './cues.js';
import { type Likeness, likenessOf, type Reading, readingOf, significantOf } from './likeness.js';
import type { Mention } from './mentions.js';
import { drowned, type Nearby, type Nearness, type Role } from './nearby.js';
import type { Listing } from './statements.js';

export interface SpotFigures {
  id: string;
  candidates: Candidate[];
}

export interface Option {
  spot: string;
  candidate: Candidate;
  likeness: Likeness;
  scale: number;
  /** How much the words favour it, whatever the digits. */
  weight: number;
  /** Of all that the number may be, from 0 to 1. */
  chance: number;
}

// Weights are logarithms, set on the lessons.
const CUE_FOUND = 4.5;
const CUE_EXPECTED = 1.8;
const SEAT = 3.5;
const PLACE = 3.5;
const STATED_ROLE = 1.5;
const LISTED = 5;
/** The weight of "this is no figure at all", which is not a logarithm. */
export const NO_FIGURE = 1.5;
export const MOST_GUESSES = 3;

/** A missing cue counts against a figure, so one with more cues wins only if they are all there. */
function cueWeight([, usualness, ...cues]: Trait, near: Nearness<Cue>): number {
  const weights = cues.map((either) => {
    const found = Math.max(...either.split('|').map((cue) => near.get(cue as Cue) ?? 0));
    return CUE_FOUND * found - CUE_EXPECTED;
  });
  return usualness + weights.reduce((sum, weight) => sum + weight) * (cues.length > 1 ? 0.85 : 1);
}

/** How near each seat is named: at all, as the one who acts, and as the one who is faced. */
function rolesOf(near: Nearness<Role>) {
  const [named, acting, faced] = [
    new Map<number, number>(),
    new Map<number, number>(),
    new Map<number, number>(),
  ];
  for (const [role, nearness] of near) {
    const seat = Number(role.replace('against ', ''));
    named.set(seat, Math.max(nearness, named.get(seat) ?? 0));
    (role.startsWith('against') ? faced : acting).set(seat, nearness);
  }
  return { named, acting: drowned(acting), faced: drowned(faced) };
}

function pointerWeight(
  { pointers, context, trait }: Candidate,
  roles: ReturnType<typeof rolesOf>,
  places: Nearness<number>,
) {
  const { player, hero, villain, place } = pointers;
  const { values } = context;
  const subject = player ?? hero;
  let weight = place === undefined ? 0 : PLACE * ((places.get(place) ?? 0) - 0.35);
  if (subject !== undefined) {
    weight +=
      SEAT * Math.max(roles.acting.get(subject) ?? 0, 0.5 * (roles.named.get(subject) ?? 0)) - 1;
    if (subject === values.hero) weight += STATED_ROLE / 2;
  }
  if (hero === undefined || villain === undefined) return weight;
  weight +=
    SEAT * Math.max(roles.faced.get(villain) ?? 0, 0.6 * (roles.named.get(villain) ?? 0)) - 1;
  if (hero === values.hero && villain === values.villain && trait[0] !== 'order')
    weight += STATED_ROLE;
  return player === undefined ? weight : weight - 1.5;
}

/** Whether the list is the spot's stacks or its prizes, and this is the one at the number's place. */
function isListed({ own, pointers, context }: Candidate, { of, at, values }: Listing): boolean {
  if (own.of !== of || at !== (pointers.player ?? pointers.place)) return false;
  const inputs = of === 'stack' ? context.values.stacks : context.values.payouts;
  return inputs?.length === values.length && values.every((value, each) => value === inputs[each]);
}

interface Weighed extends Omit<Option, 'chance'> {
  /** The chance that a writer who meant it printed these digits. */
  digits: number;
}

export interface Evidence {
  mention: Mention;
  /** The figures that the digits allow, and the few that the words favour most. */
  weighed: Weighed[];
  /** The weights of all of each spot's figures. */
  totals: Map<string, number>;
}

export function evidenceOf(
  mention: Mention,
  spots: SpotFigures[],
  nearby: Nearby,
  listing?: Listing,
): Evidence {
  const [cues, places, hands] = [
    nearby.cues(mention),
    nearby.places(mention),
    nearby.hands(mention),
  ];
  const significant = significantOf(mention);
  const byTrait = new Map<Trait, number>();
  const evidence: Evidence = { mention, weighed: [], totals: new Map() };
  const chipsOverPrizes = (cues.get('chips') ?? 0) - (cues.get('prize') ?? 0);
  for (const { id: spot, candidates } of spots) {
    const roles = rolesOf(nearby.seats(mention, (candidates[0] as Candidate).context));
    const readings = new Map<string, Reading | undefined>();
    const others: Weighed[] = [];
    let total = 0;
    for (const candidate of candidates) {
      const { figure, trait, own } = candidate;
      if (!readings.has(figure.unit)) readings.set(figure.unit, readingOf(mention, candidate));
      const reading = readings.get(figure.unit);
      if (!reading) continue;
      if (!byTrait.has(trait)) byTrait.set(trait, cueWeight(trait, cues));
      let logarithm =
        (byTrait.get(trait) ?? 0) +
        reading.fit +
        pointerWeight(candidate, roles, places) -
        candidate.rarity;
      if (listing && isListed(candidate, listing)) logarithm += LISTED;
      if (own.selected) logarithm += SEAT * ((hands.get(own.selected) ?? 0) - 0.3);
      if (candidate.tag === 'icm-solved')
        logarithm += 'chip-ev' in own ? chipsOverPrizes : -chipsOverPrizes;
      if (own['big-blind'] === '') logarithm -= 1;
      const weight = Math.exp(logarithm);
      total += weight;
      const [likeness, digits] = likenessOf(mention, significant, figure, reading.scale);
      if (digits > 0)
        evidence.weighed.push({ spot, candidate, likeness, scale: reading.scale, weight, digits });
      else if (weight > NO_FIGURE)
        others.push({ spot, candidate, likeness: 'other', scale: reading.scale, weight, digits });
    }
    evidence.weighed.push(
      ...others.sort((one, other) => other.weight - one.weight).slice(0, MOST_GUESSES),
    );
    evidence.totals.set(spot, total);
  }
  return evidence;
}
