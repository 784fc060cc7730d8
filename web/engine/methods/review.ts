import type { Notice } from '../errors.js';
import type { AsyncOptions } from '../runner.js';
import type { HandAction, PlayedHand } from './history.js';
import type { Numbers, Tournament } from './tournament.js';

/** A raise needs `to` or `allIn`. Posts are ignored, since the blinds give them. */
export type ActionToReview = Pick<HandAction, 'player' | 'kind'> & Partial<HandAction>;

/** The inputs of a tournament that a review fills in for each hand. */
export const filledInputs = [
  'stacks',
  'payouts',
  'otherStacks',
  'bounties',
  'bountyShare',
  'otherBounties',
] as const;

/**
 * A hand of `parseHands`, or one typed in, where a seat that the action passes has folded. It may
 * have any input of a tournament that no history gives, such as `skills`.
 */
export interface HandToReview
  extends Pick<PlayedHand, 'stacks' | 'smallBlind' | 'bigBlind' | 'hero' | 'cards'>,
    Omit<Tournament, (typeof filledInputs)[number]>,
    Partial<
      Pick<
        PlayedHand,
        | 'ante'
        | 'bigBlindAnte'
        | 'bounties'
        | 'bountyShare'
        | 'waiting'
        | 'shown'
        | 'board'
        | 'stacksAfter'
        | 'knockouts'
        | 'places'
        | 'site'
        | 'tournament'
        | 'tableSize'
      >
    > {
  actions: readonly ActionToReview[];
  /** Who won the showdown, for a hand with neither `stacksAfter` nor all the cards. */
  winners?: Numbers;
}

/** The players at other tables. `others: 0` says that the table is the whole field. */
export interface OtherTables {
  others?: number;
  /** The sum of their chips, which they share equally. */
  otherChips?: number;
  /** In place of `others` and `otherChips`. */
  otherStacks?: Numbers;
  /** The sum of their heads. */
  otherBounties?: number;
  /** In place of all the rest: how many were left in the whole tournament at the field's first hand. */
  playersLeft?: number;
}

export interface FieldChange extends OtherTables {
  /** The index of the first hand that has this field. */
  from: number;
}

/** A tournament's hands, and what no history tells of its field. */
export interface ReplayInput extends OtherTables {
  /** Of one tournament, oldest first. */
  hands: readonly HandToReview[];
  /** In rising order of `from`. Each replaces the whole field. */
  changes?: readonly FieldChange[];
  /** The index of the first hand to review; 0 by default. */
  from?: number;
  /** Their product is the chips in play, which a count of `playersLeft` needs for other tables. */
  entrants?: number;
  startingStack?: number;
}

/**
 * The bets that the hero had to answer at their first turn, or at their last if they were then left
 * against one all-in. A bet that covers everyone left in counts as all-in.
 */
export interface FacedBets {
  /** The seats all-in, in the order in which they bet. */
  allIn: number[];
  /** A raise that was not all-in. It is the hero's own if someone went all-in over it. */
  opener: number | null;
  raiseTo: number | null;
  /** With `other-bets`: the last call or raise of each seat that was not all-in, or else 0. */
  bets: number[];
  /** Why the all-ins and one raise do not describe the hand. */
  gap: 'no-hero' | 'no-decision' | 'other-action' | 'other-bets' | null;
}

/** What a hand needs, besides its own table, to be set up as a spot. */
export interface ReplayedHand {
  /** The players at other tables, their chips and their heads. */
  others: number;
  otherChips: number;
  otherBounties: number;
  faced: FacedBets;
}

export interface ReviewInput extends ReplayInput {
  payouts: Numbers;
  /** By default what a knockout in the hands shows, or else 0.5. */
  bountyShare?: number;
  /** Every player's head, in the hands that show none. */
  bounty?: number;
  /** The deepest effective stack that is judged; 20 by default. */
  maxBigBlinds?: number;
}

export type Play = 'all-in' | 'fold';

export type Grade = 'fine' | 'slight' | 'mistake' | 'blunder';

/** A missed shove or call is a fold that should have been all-in, and a loose one the reverse. */
export type PlayMistakeKind = 'missed-shove' | 'loose-shove' | 'missed-call' | 'loose-call';

/** The hero's prospects once the cards of those all-in were face up. */
export interface ReviewedShowdown {
  /** The hero's chance of the whole main pot, of a split, and their expected share of it. */
  win: number;
  tie: number;
  equity: number;
  /** The hero's value, averaged over every board. */
  expected: number;
  /** `expected` less the value of the play: the luck in who came along, and with which cards. */
  matchupLuck: number;
  /** The value afterwards less `expected`: the luck in the board. */
  boardLuck: number;
}

/** What came of a decision. None of it bears on the grade. */
export interface ReviewedResult {
  /** `split` is any part of what the hero could have won, such as a side pot alone. */
  outcome: 'folded' | 'uncalled' | 'won' | 'split' | 'lost';
  /** The others who stayed in to the end. Empty when the hero folded. */
  opponents: number[];
  /** The hero's stack and value afterwards. */
  stack: number;
  value: number;
  /** `value` less the value of the play. */
  luck: number;
  /** `null` unless two or three players showed their cards, with no betting after the flop. */
  showdown: ReviewedShowdown | null;
}

export interface ReviewedDecision {
  /** An index into `hands`. */
  hand: number;
  played: Play;
  best: Play;
  /** Going all-in less folding at the equilibrium, in prizes. */
  gain: number;
  /** What the play gave up: 0 or more. */
  loss: number;
  /** `loss` as a share of what is at stake, which decides the grade. */
  lossShare: number;
  grade: Grade;
  /** `null` when the grade is `fine`. */
  kind: PlayMistakeKind | null;
  /** The two plays are so near in value that either would be graded `fine`. */
  isClose: boolean;
  /** Going all-in calls another's all-in, and is not the first bet. */
  isCall: boolean;
  /** The hero's expected prizes after each play. */
  allInValue: number;
  foldValue: number;
  /** The part of `gain` that comes from bounties. */
  bountyGain: number;
  /** Going all-in less folding in chips, against the same ranges. */
  chipGain: number;
  /** The hero's cards as a starting hand, such as `AKo`. */
  startingHand: string;
  /** The hero's stack, and the most of it that anyone left in can win, in big blinds. */
  bigBlinds: number;
  effectiveBigBlinds: number;
  /** The seats already all-in, in rising order, with any that posting put all-in. */
  against: number[];
  /** The fraction of all hands that the hero goes all-in with here, and that each of `against` does. */
  share: number;
  againstShares: number[];
  /** `null` where the hand does not tell how it ended. */
  result: ReviewedResult | null;
}

export type UnjudgedCode =
  | 'before-start'
  | 'not-dealt-in'
  | 'no-decision'
  | 'too-deep'
  | 'facing-raise'
  | 'facing-call'
  | 'not-all-in'
  | 'too-many-in'
  | 'cards-unknown';

/** A decision that the calculator can work out, once it is given the opponents' ranges. */
export interface UnjudgedSpot {
  /** Facing one raise, facing all-ins, or all-in as the first one in. */
  kind: 'reshove' | 'call' | 'shove';
  /** `other` is a call or a raise that was not all-in. */
  played: Play | 'other';
  /** The opener of a reshove, or else the seats all-in. */
  against: number[];
  /** What each seat had in front, with its blind: the raise, and any earlier bet of the hero's. */
  bets: number[];
  effectiveBigBlinds: number;
}

export interface UnjudgedHand {
  hand: number;
  code: UnjudgedCode;
  spot: UnjudgedSpot | null;
}

/** The hero's equity around one hand, with the bounties that they have won in the review so far. */
export interface TimelinePoint {
  hand: number;
  bigBlinds: number;
  before: number;
  /** `null` where the hand does not tell how it ended. */
  after: number | null;
}

export interface PlayMistakeTally {
  kind: PlayMistakeKind;
  count: number;
  loss: number;
}

export interface Review {
  /** In the order of the hands. */
  decisions: ReviewedDecision[];
  /** Every other hand. */
  skipped: UnjudgedHand[];
  totalLoss: number;
  /** The sum of the decisions' luck. */
  totalLuck: number;
  /** The commonest kind first; of two as common, the costlier. */
  mistakes: PlayMistakeTally[];
  /** For each hand from `from` on that the hero was dealt into. */
  timeline: TimelinePoint[];
  /** The one that was used. */
  bountyShare: number;
  notices: Notice[];
}

export interface ReviewMethods {
  /**
   * Grades the hero's all-ins and folds against the push/fold equilibrium. Whenever more decisions
   * are judged, `onProgress` gets the review of the hands so far as `partial`.
   */
  reviewHands(input: ReviewInput, options?: AsyncOptions<Review>): Promise<Review>;
  /** Checks the hands and their field as a review does, and solves nothing. */
  replayHands(input: ReplayInput, options?: AsyncOptions): Promise<{ hands: ReplayedHand[] }>;
}
