import type { Notice } from '../errors.js';
import type { TournamentInputs } from '../generated/inputs.js';
import type { AsyncOptions } from '../runner.js';
import type { Blinds } from './decisions.js';
import type { PrizeMethods } from './prizes.js';
import type { ReviewMethods } from './review.js';
import type { Equities, Numbers } from './tournament.js';

/** A number for each starting hand, by its name: `AA`, `AKs`, `AKo`, …, in the grid's order. */
export type PerHand = Record<string, number>;

/** Range text such as `'22+,A2s+'`, or frequencies from 0 to 1, where a hand left out has 0. */
export type RangeInput = string | Readonly<PerHand>;

interface Table extends TournamentInputs, Blinds {
  /** From before the hand, in order of action: the last two are the small and the big blind. */
  stacks: Numbers;
}

/** With `chipEv`, everything is valued in chips and `payouts`, bounties and skills are ignored. */
export type PushFoldSpot = Table &
  ({ payouts: Numbers; chipEv?: boolean } | { payouts?: Numbers; chipEv: true });

export interface PushFoldLock {
  seat: number;
  /** The seats already all-in; none for a first-in shove. */
  against?: Numbers;
  frequencies: RangeInput;
}

export type PushFoldInput = PushFoldSpot & {
  smallBlind: number;
  bigBlind: number;
  /** Decisions to hold fixed. The others find their equilibrium around them. */
  locks?: readonly PushFoldLock[];
  /** How many later hands are played out: up to 3 for four seats, 2 for six and 1 for ten. */
  futureHands?: number;
};

export interface HandChoices {
  /** How often each hand goes all-in. */
  frequencies: PerHand;
  /** The fraction of the 1,326 combos played. */
  share: number;
  combos: number;
  /** Going all-in less folding, in prize units. */
  gains: PerHand;
  /** The same in chips, against the same ranges. */
  chipGains: PerHand;
  /** The part of `gains` that comes from bounties; `null` where there are none. */
  bountyGains: PerHand | null;
}

export interface PushFoldDecision extends HandChoices {
  seat: number;
  /** The seats already all-in, in rising order, with any that posting put all-in. */
  against: number[];
  /** The chance that a hand comes to this decision. */
  reach: number;
  locked: boolean;
  /** The seat has nothing to call, so it plays every hand and has no real choice. */
  forced: boolean;
}

/** The outline of a solve that looked fewer hands ahead. */
export interface EarlierDepth {
  futureHands: number;
  equities: number[];
  /** The `share` of each decision. The decisions are the same at every depth. */
  shares: number[];
}

/** `equities` are of the seats in the hand. */
export interface PushFoldResult extends Equities {
  /** By how many are already all-in, then by those seats, then by the seat to act. */
  decisions: PushFoldDecision[];
  /** The most that any one seat gains by its best reply in the decisions that are not locked. */
  exploitability: number;
  /** The exploitability that counts as converged. */
  target: number;
  converged: boolean;
  /** The most that any hand of an unlocked decision may lose against its better choice. */
  tolerance: number;
  iterations: number;
  /** How many hands ahead this result looks. */
  futureHands: number;
  /** Every smaller depth, from 0. */
  earlier: EarlierDepth[];
  notices: Notice[];
}

/** `frequencies`, `share` and `combos` are of the hands that gain in prizes. */
export interface BestReply extends HandChoices {
  /** The hands that gain in chips. */
  chipFrequencies: PerHand;
  chipShare: number;
  chipCombos: number;
  notices: Notice[];
}

export type CallRangeInput = PushFoldSpot & { hero: number; villain: number; range: RangeInput };

export type ShoveRangeInput = PushFoldSpot & {
  hero: number;
  callers: readonly { seat: number; range: RangeInput }[];
};

export type ReshoveRangeInput = PushFoldSpot & {
  smallBlind: number;
  bigBlind: number;
  hero: number;
  /** A seat before the hero. */
  opener: number;
  /** The opener's whole bet, including a blind. */
  raiseTo: number;
  /** By default a usual range for the seat, with a notice. */
  openRange?: RangeInput;
  /** How often each opened hand calls. By default, it is solved together with the hero's range. */
  callRange?: RangeInput;
  /** Seats behind the hero. By default they fold. */
  callers?: ShoveRangeInput['callers'];
};

export type PlayedRange = Pick<HandChoices, 'frequencies' | 'share' | 'combos'>;

export interface ReshoveResult extends BestReply {
  /** The range that was used. */
  openRange: PlayedRange;
  /** How often each opened hand calls. `share` and `combos` are of those opened and called. */
  openerCalls: PlayedRange;
  /** The part of the opening range that folds to the all-in. */
  foldRate: number;
  /** The calls are those of the equilibrium, where the hero may mix hands that gain nothing. */
  solved: boolean;
}

/** Always asynchronous: the solver and its tables load on first use. */
export interface SolverMethods extends ReviewMethods, PrizeMethods {
  /**
   * The equilibrium when every seat goes all-in or folds. `onProgress` gets the ranges so far, and
   * then the result of each depth of `futureHands`.
   */
  solvePushFold(
    input: PushFoldInput,
    options?: AsyncOptions<PushFoldResult>,
  ): Promise<PushFoldResult>;
  /** Each hand's gain from calling villain's shove from `range`, when everyone else folds. */
  callRange(input: CallRangeInput, options?: AsyncOptions): Promise<BestReply>;
  /**
   * Each hand's gain from shoving first in. The callers act in turn, and once one calls the rest
   * fold. If hero folds, so does everyone else up to the big blind.
   */
  shoveRange(input: ShoveRangeInput, options?: AsyncOptions): Promise<BestReply>;
  /**
   * Each hand's gain from going all-in over a raise. The callers act in turn before the opener, and
   * once one calls the rest fold. If hero folds, so does everyone, and the opener takes the pot.
   */
  reshoveRange(input: ReshoveRangeInput, options?: AsyncOptions): Promise<ReshoveResult>;
}

export const solverMethods = [
  'solvePushFold',
  'callRange',
  'shoveRange',
  'reshoveRange',
  'reviewHands',
  'replayHands',
  'adjustDeal',
  'estimatePayouts',
  'randomSpot',
  'variedStacks',
  'atStake',
  'edgeHand',
  'gradePlay',
  'gradeRange',
] as const;
