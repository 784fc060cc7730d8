// `reviewHands` and `replayHands`, which lie in the solver's wasm module.
import { IcmError } from '../errors.js';
import { inputs } from '../generated/inputs.js';
import { actionKinds, streets } from '../methods/history.js';
import {
  type ActionToReview,
  filledInputs,
  type HandToReview,
  type Review,
} from '../methods/review.js';
import type { AsyncMethod } from '../on-demand.js';
import type { Runner } from '../runner.js';
import { isPlainData } from './convert.js';

const POSTS: string[] = actionKinds.slice(0, actionKinds.indexOf('fold'));

const ownInputs = Object.entries(inputs)
  .filter(
    ([name, { reader }]) => reader === 'tournament' && !filledInputs.some((each) => each === name),
  )
  .map(([name]) => name);

function indexIn(options: readonly string[], value: string | undefined, field: string): number {
  const index = options.indexOf(value ?? '');
  if (index >= 0) return index;
  const details = { value: String(value).slice(0, 60), options: options.join(', ') };
  throw new IcmError({ code: 'not-an-option', field, details });
}

const rowOf = (action: ActionToReview) => [
  action?.player,
  indexIn(streets, action?.street ?? 'preflop', 'street'),
  indexIn(actionKinds, action?.kind, 'kind'),
  Number(action?.allIn === true),
];

/**
 * The wasm is slow to read objects, and slower to find that a field is absent. What has the wrong
 * type is left as it is, for the wasm to refuse by name.
 */
function packed(hand: HandToReview): unknown {
  if (!isPlainData(hand)) return hand;
  const { actions, places } = hand;
  const moves = Array.isArray(actions) && actions.filter((each) => !POSTS.includes(each?.kind));
  return {
    ...hand,
    names: undefined,
    seats: undefined,
    site: hand.site ?? '',
    tournament: hand.tournament ?? '',
    tableSize: hand.tableSize ?? 0,
    bounties: hand.bounties ?? [],
    hasInputs: ownInputs.some((name) => name in hand),
    waiting: hand.waiting ?? [],
    hasHero: hand.hero !== null,
    hasBountyShare: typeof hand.bountyShare === 'number',
    actions: moves ? moves.flatMap(rowOf) : actions,
    to: moves ? moves.map(({ to }) => to ?? 0) : [],
    shown: hand.shown ?? [],
    board: hand.board ?? '',
    winners: hand.winners ?? [],
    stacksAfter: hand.stacksAfter ?? [],
    knockouts: hand.knockouts ?? [],
    places: Array.isArray(places) ? places.filter((place) => place !== null) : [],
  };
}

function withPackedHands(given: unknown): unknown {
  const hands = isPlainData(given) && given.hands;
  return Array.isArray(hands) ? { ...(given as object), hands: hands.map(packed) } : given;
}

/** It takes a moment, and must not wait in the worker behind a review. */
export const replaying =
  (solver: Runner): AsyncMethod =>
  async (given) =>
    solver.call('replayHands', withPackedHands(given));

export const reviewing =
  (solver: Runner): AsyncMethod =>
  (given, { signal, onProgress }) => {
    const input = withPackedHands(given);
    let shown = 0;
    const report = ({ fraction, partial }: { fraction: number; partial?: Review }) => {
      const isNews = partial && (fraction === 1 || partial.decisions.length > shown);
      if (isNews) shown = partial.decisions.length;
      onProgress?.(isNews ? { fraction, partial } : { fraction });
    };
    return solver.callAsync('reviewHands', input, { signal, onProgress: onProgress && report }, 0);
  };
