import type { Grade, Play, PlayMistakeKind } from './review.js';
import type { PerHand, PushFoldSpot, RangeInput } from './solver.js';
import type { Numbers } from './tournament.js';

export type SpotFormat = 'bubble' | 'final-table' | 'satellite' | 'points' | 'bounties';

/** First in, facing one all-in, or facing one small raise. */
export type SpotKind = 'shove' | 'call' | 'reshove';

/** Whatever is left out is drawn by chance. */
export interface SpotWish {
  format?: SpotFormat;
  kind?: SpotKind;
  /** From 2 to 9, or to 6 for `points`. */
  seats?: number;
  /** An effective stack of 3 to 7, 8 to 12, or 13 to 20 big blinds. */
  depth?: 'shallow' | 'medium' | 'deep';
  /** `early` is any seat before the cutoff. */
  position?: 'early' | 'cutoff' | 'button' | 'small-blind' | 'big-blind';
}

export interface RandomSpot {
  format: SpotFormat;
  kind: SpotKind;
  /** For the solver. */
  table: {
    stacks: number[];
    payouts: number[];
    smallBlind: number;
    bigBlind: number;
    ante: number;
    bigBlindAnte: number;
    bounties?: number[];
    bountyShare?: number;
  };
  hero: number;
  /** The seat that went all-in or raised. Everyone else before the hero has folded. */
  villain: number | null;
  raiseTo: number | null;
}

export interface EdgeHandInput {
  gains: Readonly<PerHand>;
  atStake: number;
  seed: number;
  /** A hand such as `A5o`, whose gain the new one should be near, in place of the edge. */
  like?: string;
  /** The play that should be best. By default a coin decides. */
  best?: Play;
  /** Hands that are dealt only when no other will do. */
  avoid?: readonly string[];
}

export interface Stakes {
  atStake: number;
  /** Going all-in calls another's all-in. It decides only the `kind` of a mistake. */
  isCall?: boolean;
}

export interface Graded {
  /** What was given up, and the same as a share of what is at stake. */
  loss: number;
  lossShare: number;
  grade: Grade;
  /** `null` when the grade is `fine`. */
  kind: PlayMistakeKind | null;
}

export interface GradedPlay extends Graded {
  best: Play;
  /** Either play would be graded `fine`. */
  isClose: boolean;
}

/** Its `loss` is that of an average deal, and its `grade` that of ten deals. */
export interface GradedRange extends Graded {
  /** The parts of `loss` from the hands that should have folded, and from those left out. */
  looseLoss: number;
  missedLoss: number;
  /** The fraction of all combos that the range plays. */
  share: number;
  /** What each hand gives up when it is dealt. */
  losses: PerHand;
}

export interface TrainerMethods {
  /** A table and a decision to practise. A seed's table may change between releases. */
  randomSpot(input: SpotWish & { seed: number }): Promise<RandomSpot>;
  /** Moves each stack over `least` by up to about a fifth, and keeps their order of size. */
  variedStacks(input: {
    stacks: Numbers;
    least?: number;
    seed: number;
  }): Promise<{ stacks: number[] }>;
  /** What a review grades the decisions at this table by. */
  atStake(
    input: PushFoldSpot & { smallBlind: number; bigBlind: number },
    options?: { signal?: AbortSignal },
  ): Promise<{ atStake: number }>;
  /** Mostly a hand near the edge of the range. Both are `null` if the choice matters for no hand. */
  edgeHand(input: EdgeHandInput): Promise<{ cards: string | null; hand: string | null }>;
  /** `gain` is going all-in less folding. */
  gradePlay(input: Stakes & { gain: number; played: Play }): Promise<GradedPlay>;
  gradeRange(input: Stakes & { gains: Readonly<PerHand>; range: RangeInput }): Promise<GradedRange>;
}
