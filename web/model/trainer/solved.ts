// A spot with the answer for every hand, and the score of what the learner does in it.
import {
  type GradedPlay,
  type GradedRange,
  type Icm,
  IcmError,
  type Language,
  type PerHand,
  type Play,
} from '../../engine/index.js';
import { contextOf } from '../context.js';
import type { Advice } from '../decide/advice.js';
import { decisionAttributes } from '../decide/attributes.js';
import { findingsIn } from '../decide/findings.js';
import { type Question, questionOf } from '../decide/question.js';
import { type Solution, solve } from '../decide/solve.js';
import { handClassOf } from '../decide/verdict.js';
import { missing } from '../inputs.js';
import { pushFoldSpotIn } from '../ranges/choices.js';
import { type CalculatorSpot, readSpot } from '../spot/attributes.js';
import { type Fields, patched } from '../spot/sheet.js';
import type { Side } from './progress.js';
import { isDrillable } from './spots.js';
import type { Ask } from './wish.js';

export interface Solved {
  spot: CalculatorSpot;
  question: Question;
  solution: Solution;
  advice: Advice;
  /** Going all-in less folding, in the measure of `advice`. */
  gains: PerHand;
  atStake: number;
}

/** A spot that leaves the hero nothing to choose, or nothing to lose by choosing. */
export class NothingToDrill extends Error {}

export const isProblem = (error: unknown) =>
  error instanceof IcmError || error instanceof NothingToDrill;

export async function solveSpot(
  icm: Icm,
  fields: Fields,
  language: Language,
  signal?: AbortSignal,
): Promise<Solved> {
  const spot = readSpot(icm, fields);
  const [problem] = Object.values(spot.tournament.problems);
  if (problem) throw problem;
  const question = questionOf(icm, spot);
  if (!isDrillable(question)) throw new NothingToDrill();
  const attributes = patched({}, decisionAttributes(icm, spot, question));
  const context = contextOf(icm, attributes, language, signal);
  const solution = await solve(context, question.method);
  const { advice } = findingsIn(spot, question, solution);
  const choices = advice?.view.choices;
  if (!choices || advice.decision?.forced) throw new NothingToDrill();
  const { smallBlind = 0, bigBlind = missing('bigBlind') } = context.values;
  const table = { ...pushFoldSpotIn(context), smallBlind, bigBlind };
  const { atStake } = await icm.atStake(table, { signal });
  const gains = advice.measure === 'chips' ? choices.chipGains : choices.gains;
  return { spot, question, solution, advice, gains, atStake };
}

export type Score = { side?: Side } & (
  | ({ ask: 'hand'; hand: string } & GradedPlay)
  | ({ ask: 'range' } & GradedRange)
);

export const handIn = (icm: Icm, fields: Fields) =>
  handClassOf({ icm }, fields.hands ?? '') ?? missing('hands');

/** `played` is a play for the cards of `fields`, or the text of a range. */
export async function scoreOf(
  { solution, advice, gains, atStake }: Solved,
  { ask, fields, played }: { ask: Ask; fields: Fields; played: string },
): Promise<Score> {
  const { icm } = solution.context;
  const stakes = { atStake, isCall: advice.play === 'call' };
  if (ask === 'range') {
    const graded = await icm.gradeRange({ ...stakes, gains, range: played });
    const side = graded.kind?.startsWith('loose') ? 'wide' : 'tight';
    return { ...graded, ask, side: graded.kind ? side : undefined };
  }
  const hand = handIn(icm, fields);
  const graded = await icm.gradePlay({ ...stakes, gain: gains[hand] ?? 0, played: played as Play });
  return { ...graded, ask, hand, side: sideFor(graded.best) };
}

/** The way to go wrong where `best` is right. */
export const sideFor = (best: Play): Side => (best === 'fold' ? 'wide' : 'tight');
