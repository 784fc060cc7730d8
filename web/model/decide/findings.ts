// What is known of a decision: its ranges, the advice from them and the price of its showdown.

import type { Icm, Language } from '../../engine/index.js';
import { contextOf } from '../context.js';
import type { CalculatorSpot } from '../spot/attributes.js';
import { type Patch, patched } from '../spot/sheet.js';
import { type Advice, adviceOf } from './advice.js';
import { decisionAttributes, situationOf } from './attributes.js';
import type { Gap, Question } from './question.js';
import { showdownAttributes, showdownVerdict } from './showdown.js';
import { hasRanges, type Solution, solve } from './solve.js';
import { type PricedCall, rangeVerdict, type Verdict } from './verdict.js';

/** What has been worked out of a decision so far. */
export interface Findings {
  gap?: Gap;
  solution?: Solution;
  advice?: Advice;
  /** The attributes of the one showdown, and what it says. */
  showdown?: Patch;
  priced?: PricedCall;
}

/** The hero's decision among a solution's. */
export function findingsIn(
  spot: CalculatorSpot,
  question: Question,
  solution?: Solution,
): Findings {
  if (!solution || question.method === 'reshoved') return { solution };
  const advice = adviceOf(solution, question, situationOf(spot, question));
  return typeof advice === 'string' ? { solution, gap: advice } : { solution, advice };
}

export function verdictOf(
  { hand }: Question,
  { solution, advice, priced }: Findings,
): Verdict | undefined {
  return solution && advice ? rangeVerdict(solution.context, advice, hand, priced) : priced;
}

/** Everything at once, where the screen shows each part as it comes. */
export async function findOut(
  icm: Icm,
  spot: CalculatorSpot,
  question: Question,
  language: Language,
  known?: Solution,
): Promise<Findings> {
  if (question.gap) return { gap: question.gap };
  const contextFor = (attributes: Patch) => contextOf(icm, patched({}, attributes), language);
  const solution = hasRanges(question.method)
    ? (known ?? (await solve(contextFor(decisionAttributes(icm, spot, question)), question.method)))
    : undefined;
  const findings = findingsIn(spot, question, solution);
  const showdown = showdownAttributes(icm, spot, question, findings);
  return {
    ...findings,
    showdown,
    priced: showdown && (await showdownVerdict(contextFor(showdown), question)),
  };
}
