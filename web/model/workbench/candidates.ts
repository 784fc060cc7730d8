// Every figure of a spot that an article might print.
import { type Figure, type FigureName, type Icm, IcmError } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { type Context, contextOf } from '../context.js';
import type { Attributes } from '../inputs.js';
import { MOST_SEATS, positionAmong } from '../ranges/positions.js';
import { printedSolved } from '../ranges/solved.js';
import { type About, cashingTrait, solvedTraits, type Trait, traits } from './cues.js';
import { restFor } from './rest.js';

export interface Pointers {
  player?: number;
  place?: number;
  hero?: number;
  villain?: number;
  stackFactor?: number;
}

/** What a tag says, beside the inputs of its spot. */
export interface Meaning {
  tag: 'icm-value' | 'icm-solved';
  own: Record<string, string>;
}

export interface Candidate extends Meaning {
  figure: Figure & { value: number };
  pointers: Pointers;
  trait: Trait;
  context: Context;
  /** How unlikely it is before any word is read: figures that are alike share their chance. */
  rarity: number;
}

export interface Search {
  /** Whether to solve for push/fold ranges too, and the hands, such as A5o, whose gains to add. */
  solvedHands?: string[];
  signal?: AbortSignal;
}

const FACTORS = [0.5, 1.5, 2, 3];
/** Up to here, the equity of each player is worked out after each all-in between two others. */
const MOST_ONLOOKERS = 5;
/** Past this, one figure takes long, so only the spot's own hero and villain meet. */
const BIG_FIELD = 20;

const NO_BLINDS = { 'small-blind': '', 'big-blind': '', ante: '', 'big-blind-ante': '' };

const NEEDS_CHANCES =
  /^(call-(chips|equity|ev)|(chip|prize)-ev|.*call-or-fold|bet-.*|.*fold-rate|win|hand-.*|outs.*|boards)$/;
const NEEDS_BOUNTIES = /bount|^head-|^prize-equity$/;

const upTo = (count: number) => Array.from({ length: Math.min(count, MOST_SEATS) }, (_, at) => at);

function pointersFor(of: FigureName, about: About, { values, spot }: Context): Pointers[] {
  const seats = upTo(values.stacks?.length ?? 0);
  const { hero, villain } = values;
  for (const seat of [hero, villain]) if (seat && !seats.includes(seat)) seats.push(seat);
  const players = seats.map((player) => ({ player }));
  const withPlaces = (count: number) => (pointers: Pointers) =>
    upTo(count).map((place) => ({ ...pointers, place }));
  const isBig = (spot.stacks?.length ?? 0) > BIG_FIELD;
  const isStated = (pair: Pointers) => pair.hero === hero && pair.villain === villain;
  // Cards belong to the hero, and each figure of them deals every board.
  const hasOnePair = isBig || (values.hands && NEEDS_CHANCES.test(of));
  const everyPair = seats.flatMap((one) =>
    seats.flatMap((other) => (one === other ? [] : { hero: one, villain: other })),
  );
  const pairs = hasOnePair ? everyPair.filter(isStated) : everyPair;
  const onlookers = (pair: Pointers) =>
    seats.length <= MOST_ONLOOKERS || isStated(pair)
      ? players.filter(({ player }) => player !== pair.hero && player !== pair.villain)
      : [];
  switch (about) {
    case 'spot':
      return [{}];
    case 'place':
      return withPlaces(values.payouts?.length ?? 0)({});
    case 'player':
      return isBig && of === 'average-bubble-factor' ? [] : players;
    case 'playerPlace':
      return players.flatMap(withPlaces(isBig ? 1 : (spot.stacks?.length ?? 0)));
    case 'resized':
      return isBig
        ? []
        : players.flatMap((one) => FACTORS.map((stackFactor) => ({ ...one, stackFactor })));
    case 'order':
      return seats.length <= MOST_ONLOOKERS ? pairs : [];
    case 'hand':
      // With a pot and a call alone, these are all the pot odds, which have a name of their own.
      if (!values.stacks)
        return values.pot && /required|ratio|factor|premium|chip-/.test(of) ? [] : [{}];
      return pairs;
    case 'outcome':
      return pairs.flatMap((pair) => [
        pair,
        ...onlookers(pair).map((one) => ({ ...pair, ...one })),
      ]);
    case 'cards':
      if (!values.stacks) return upTo(values.hands?.length ?? 0).map((player) => ({ player }));
      return values.hands ? [hero ?? 0, villain ?? []].flat().map((player) => ({ player })) : [];
  }
}

function attributesFor({ format }: Context, pointers: Pointers): Meaning['own'] {
  const { place, stackFactor, ...seats } = pointers;
  return {
    ...Object.fromEntries(Object.entries(seats).map(([role, seat]) => [role, format.name(seat)])),
    ...(place !== undefined && { place: String(place + 1) }),
    ...(stackFactor !== undefined && { 'stack-factor': String(stackFactor) }),
  };
}

/** Undefined for a figure that this spot does not have. */
async function definedOf(work: Promise<Figure>): Promise<Candidate['figure'] | undefined> {
  try {
    const figure = await work;
    return figure.value === null ? undefined : { ...figure, value: figure.value };
  } catch (error) {
    if (error instanceof IcmError) return undefined;
    throw error;
  }
}

async function family(of: FigureName, context: Context, own: Meaning['own']) {
  const trait = traits[of] as Trait;
  const found: Omit<Candidate, 'rarity'>[] = [];
  for (const pointers of pointersFor(of, trait[0], context)) {
    const figure = await definedOf(
      context.run('figure', { ...context.spot, ...pointers, of, explain: false }),
    );
    const attributes = { of, ...attributesFor(context, pointers), ...own };
    if (figure) found.push({ tag: 'icm-value', own: attributes, figure, pointers, trait, context });
  }
  return found.map((each) => ({ ...each, rarity: Math.log(found.length) }));
}

/** With a prize of 1 for each paid place, a player's equity is their chance of being paid. */
async function cashing(contextWith: (changes: Attributes) => Context): Promise<Candidate[]> {
  const context = contextWith({});
  const prizes = Array.from(context.values.payouts ?? []).filter((prize) => prize > 0);
  const isBubble = prizes.length > 1 && prizes.length < (context.spot.stacks?.length ?? 0);
  // Where every prize is 100, the equity is that chance already.
  if (!isBubble || prizes.every((prize) => prize === 100)) return [];
  const payouts = `1x${prizes.length}`;
  const equities = await family('prize-equity', contextWith({ payouts, hands: '' }), {});
  return equities.map(({ own, figure, ...candidate }) => ({
    ...candidate,
    own: { ...own, of: `prize-equity(payouts=${payouts})` },
    figure: { ...figure, unit: 'chance' },
    trait: cashingTrait,
    context,
  }));
}

function solvedMeanings({ values, attributes }: Context, hands: string[]) {
  const seats = values.stacks?.length ?? 0;
  const position = (seat: number) => positionAmong(seats, seat);
  const decisions: [Pointers, Meaning['own']][] =
    values.raiseTo === undefined
      ? upTo(seats).flatMap((hero): [Pointers, Meaning['own']][] => [
          [{ player: hero }, { situation: position(hero) }],
          ...upTo(hero).map((villain): [Pointers, Meaning['own']] => [
            { hero, villain },
            { situation: `${position(hero)} vs ${position(villain)}` },
          ]),
        ])
      : [[{}, {}]];
  const measures: Meaning['own'][] = [{ 'chip-ev': '' }, ...(values.payouts ? [{}] : [])];
  const locks: Meaning['own'] = attributes.locks?.trim() ? { locks: attributes.locks } : {};
  return decisions.flatMap(([pointers, situation]) => {
    const isFirstIn = pointers.villain === undefined;
    const last = values.raiseTo === undefined ? 'equity' : 'fold-rate';
    const figures: [Trait, Meaning['own']][] = [
      [solvedTraits[isFirstIn ? 'shoves' : 'calls'], { of: 'share' }],
      ...hands.map((selected): [Trait, Meaning['own']] => [
        solvedTraits.gain,
        { of: 'gain', selected },
      ]),
    ];
    if (isFirstIn) figures.push([solvedTraits[last], { of: last }]);
    return figures.flatMap(([trait, figure]) =>
      measures.map((measure) => ({
        pointers,
        trait,
        own: { ...figure, ...situation, ...locks, ...measure },
        rarity: Math.log(decisions.length * (figure.selected ? hands.length : 1)),
      })),
    );
  });
}

async function solved(context: Context, hands: string[]): Promise<Candidate[]> {
  const { icm, attributes, language, signal } = context;
  // The figures share their solves until this is aborted.
  const done = new AbortController();
  const stop = () => done.abort();
  signal?.addEventListener('abort', stop);
  const found: Candidate[] = [];
  try {
    for (const meaning of solvedMeanings(context, hands)) {
      const own = contextOf(icm, { ...attributes, ...meaning.own }, language, done.signal);
      const { figure } = await printedSolved(own, '');
      const { value } = figure;
      if (value !== null)
        found.push({ ...meaning, tag: 'icm-solved', figure: { ...figure, value }, context });
    }
  } finally {
    stop();
  }
  return found;
}

/** Throws an IcmError for a spot that cannot be read. */
export async function candidatesOf(
  icm: Icm,
  attributes: Attributes,
  { solvedHands, signal }: Search = {},
): Promise<Candidate[]> {
  const contextWith = (changes: Attributes) =>
    contextOf(icm, { ...attributes, ...changes }, 'en', signal);
  const context = contextWith({});
  const { values } = context;
  if (values.stacks && values.payouts) {
    await context.run('figure', { ...context.spot, of: 'equity', player: 0, explain: false });
  }
  // An article may state the blinds, and then leave them out of its sums.
  const posted = Object.entries(NO_BLINDS).filter(([name]) => attributes[name]?.trim());
  const variants = [{}, ...(posted.length > 0 ? [Object.fromEntries(posted)] : [])];
  const found: Candidate[] = [];
  const rest = restFor(signal);
  for (const [of, [about]] of Object.entries(traits) as [FigureName, Trait][]) {
    if (NEEDS_BOUNTIES.test(of) && !values.bounties) continue;
    const isOfHand = about === 'hand' || about === 'outcome';
    for (const own of isOfHand ? variants : [{}]) {
      const cards = NEEDS_CHANCES.test(of) ? {} : { hands: '' };
      found.push(...(await family(of, contextWith({ ...own, ...cards }), own)));
    }
    await rest();
  }
  found.push(...(await cashing(contextWith)));
  return [...found, ...(solvedHands ? await solved(context, solvedHands) : [])];
}

/**
 * The same for figures that stay equal whatever the stacks and prizes, such as a share of the chips
 * and the chance of first place. Choosing between those would be choosing nothing.
 */
export function identityOf({ tag, own, figure, pointers, trait, context }: Candidate): string {
  if (trait === cashingTrait) return JSON.stringify([own, figure.value]);
  const { icm, spot } = context;
  const of = own.of as FigureName;
  if (tag === 'icm-solved' || spot.hands || (spot.stacks?.length ?? 0) > BIG_FIELD) {
    const stacks = /^hand-|^boards/.test(of) ? '' : [spot.stacks, spot.payouts];
    return JSON.stringify([of, own.situation, own.selected, figure.value, stacks]);
  }
  const nudged = (list: ArrayLike<number>, step: number) =>
    Array.from(list, (amount, at) => amount * (1 + step * (at + 1) ** 1.3));
  const other = {
    ...spot,
    ...(spot.stacks && { stacks: nudged(spot.stacks, 0.013) }),
    ...(spot.payouts && { payouts: nudged(spot.payouts, -0.007) }),
    ...(spot.pot && { pot: spot.pot * 1.013 }),
  };
  // A deal rounds, and is the equity otherwise.
  const input = {
    ...other,
    ...pointers,
    of: of === 'icm-deal' && !spot.unit && !spot.leftToPlayFor ? 'equity' : of,
  };
  const moved = attempt(() => icm.figure({ ...input, explain: false }));
  const value = moved instanceof IcmError ? JSON.stringify(own) : moved.value?.toPrecision(9);
  return `${figure.unit} ${value}`;
}
