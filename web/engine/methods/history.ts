import type { Notice } from '../errors.js';
import type { RawProblem } from '../problem.js';
import type { AsyncOptions } from '../runner.js';

// In the order of the enums of icm/history.hpp, where the four posts come before a fold.
export const streets = ['preflop', 'flop', 'turn', 'river'] as const;
export const actionKinds = [
  'ante',
  'big-blind-ante',
  'small-blind',
  'big-blind',
  'fold',
  'check',
  'call',
  'bet',
  'raise',
] as const;

export interface HandAction {
  /** An index into the hand's lists. */
  player: number;
  street: (typeof streets)[number];
  kind: (typeof actionKinds)[number];
  /** The chips added. */
  amount: number;
  /** The player's total on this street, antes apart. */
  to: number;
  allIn: boolean;
}

/** Its lists hold the players dealt in, in order of action, ending with the big blind. */
export interface PlayedHand {
  id: string;
  /** The file's format. */
  site: 'PokerStars' | 'GGPoker' | 'Winamax' | 'WPN' | '888poker' | 'partypoker';
  /** The tournament's id, which is unique within a site. */
  tournament: string;
  /** The event's name or its buy-in, as far as the format has one. */
  title: string;
  table: string;
  /** The most players that the table seats; 0 where it is not stated. */
  tableSize: number;
  /** `2026-01-22T03:14:09`, in whatever zone the file uses; empty where it is not stated. */
  time: string;
  /** Where the hand starts in the text, from 1. */
  line: number;
  names: string[];
  /** The numbers printed for the seats. */
  seats: number[];
  /** From before the antes. */
  stacks: number[];
  /** Empty where the format shows none. */
  bounties: number[];
  /** Players who have a seat and chips, but were not dealt in. */
  waiting: { name: string; stack: number; bounty: number }[];
  /** The amount of the level, however short a stack posted; 0 when nobody sat in the small blind. */
  smallBlind: number;
  bigBlind: number;
  ante: number;
  bigBlindAnte: number;
  /** `null` when the button is on an empty seat. */
  button: number | null;
  hero: number | null;
  /** The hero's, such as `AhKd`, or empty. */
  cards: string;
  /** Each player's cards, or `''` where the history does not give them. */
  shown: string[];
  /** Such as `Qs8s8c`. */
  board: string;
  /** Antes and blinds come first. */
  actions: HandAction[];
  stacksAfter: number[];
  /** Who lost their last chip, and to whom. Both index the hand's lists. */
  knockouts: { seat: number; by: number[] }[];
  /** The finishing place of each player who has one printed in this hand. */
  places: (number | null)[];
  /** The part of a head that is paid at once, where a knockout in this hand shows it. */
  bountyShare: number | null;
}

export interface SkippedHand extends RawProblem {
  /** Where the hand starts in the text, from 1. */
  line: number;
  /** In English; `describeProblem` gives other languages. */
  message: string;
}

export interface TournamentSummary {
  /** As its hands have it, or empty where the summary does not tell. */
  site: PlayedHand['site'] | '';
  tournament: string;
  /** From first place down. Empty unless the summary lists every prize. */
  payouts: number[];
  entrants: number | null;
}

export interface ParsedHands {
  /** Oldest first, and each once. */
  hands: PlayedHand[];
  skipped: SkippedHand[];
  summaries: TournamentSummary[];
  notices: Notice[];
}

export interface HistoryMethods {
  /** The hands and summaries of no-limit hold'em tournaments, from files joined end to end. */
  parseHands(input: string | { text: string }, options?: AsyncOptions): Promise<ParsedHands>;
}

export const historyMethods = ['parseHands'] as const;
