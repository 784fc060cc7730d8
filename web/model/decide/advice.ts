// What a solution says of the hero's decision, for every hand.

import type { Notice, PushFoldDecision, PushFoldResult } from '../../engine/index.js';
import { decideWords } from '../../locales/decide.js';
import { fill } from '../../locales/fill.js';
import type { Context } from '../context.js';
import { isChipEv, type Measure, rangeText } from '../ranges/choices.js';
import type { Situation } from '../ranges/positions.js';
import type { ReplyModel } from '../ranges/reply-model.js';
import {
  decisionView,
  exactDecision,
  positionOf,
  sharesAround,
  solverNotices,
} from '../ranges/solution.js';
import type { Fact, RangeView } from '../ranges/view.js';
import { type LookAhead, withChanges } from './look-ahead.js';
import type { Gap, Question } from './question.js';
import type { Solution } from './solve.js';

export interface Advice extends LookAhead {
  view: RangeView;
  measure: Measure;
  /** Of the hands that are played. */
  share: number;
  /** The sizes of the ranges that meet in this decision. */
  facts: Fact[];
  /** The range of the one player whose all-in the hero faces. */
  shovedRange(): string | undefined;
  /** Whether others may still call after the hero. */
  hasCallersBehind?: boolean;
  notices: Notice[];
}

function gapIn({ decisions }: PushFoldResult, { seat, against }: Situation): Gap {
  if (!decisions.some((decision) => decision.seat === seat)) return 'no-choice';
  return against.length === 0 ? 'walk' : 'too-many';
}

/** An overcall meets the first shove too. */
function sharesOf(context: Context, result: PushFoldResult, decision: PushFoldDecision): Fact[] {
  const [shover, caller] = decision.against;
  const call =
    shover !== undefined &&
    caller !== undefined &&
    exactDecision(result, { seat: caller, against: [shover] });
  const own = sharesAround(context, result, decision);
  const earlier = call ? sharesAround(context, result, call).slice(0, 1) : [];
  return [...earlier.filter(({ name }) => name !== own[0]?.name), ...own];
}

function equilibriumAdvice(solution: Solution, result: PushFoldResult, situation: Situation) {
  const { context } = solution;
  const decision = exactDecision(result, situation);
  if (!decision) return gapIn(result, situation);
  const [shover] = decision.against;
  const shoved =
    decision.against.length === 1 &&
    shover !== undefined &&
    exactDecision(result, { seat: shover, against: [] });
  const depth = result.futureHands;
  const plain = depth > 0 ? solution.plain && exactDecision(solution.plain, situation) : undefined;
  const view = decisionView(context, result, decision);
  return {
    decision,
    depth,
    plain,
    view: plain ? withChanges(context, view, decision, plain) : view,
    hasCallersBehind: situation.seat < result.equities.length - 1,
    share: decision.share,
    facts: sharesOf(context, result, decision),
    shovedRange: () => (shoved ? rangeText(context, shoved.frequencies) : undefined),
    notices: solverNotices(result, solution.progress !== undefined),
  };
}

/** How often the opener raises, and how often they then give up. */
function openerFacts(context: Context, { given, facts }: ReplyModel): Fact[] {
  const { icm, format, language, values } = context;
  const words = decideWords[language].facts;
  const position = positionOf(context, values.villain ?? 0);
  const { share } = icm.parseRange(given[0]?.range ?? '');
  return [
    { name: fill(words.opens, { position }), value: format.chance(share) },
    ...facts.map(({ value }) => ({ name: fill(words.givesUp, { position }), value })),
  ];
}

export function adviceOf(
  solution: Solution,
  question: Question,
  situation: Situation,
): Advice | Gap {
  const { context, equilibrium, reply } = solution;
  const measure: Measure = isChipEv(context) ? 'chips' : 'prizes';
  const play = question.allIn.length > 0 ? 'call' : 'shove';
  if (equilibrium) {
    const advice = equilibriumAdvice(solution, equilibrium, situation);
    return typeof advice === 'string' ? advice : { ...advice, measure, play };
  }
  if (!reply) return 'no-choice';
  const view = reply.viewBy(measure);
  const own = {
    name: decideWords[context.language].shares[play],
    value: context.format.chance(reply.share),
  };
  return {
    view,
    measure,
    play,
    share: reply.share,
    facts: [own, ...(question.method === 'reshove-range' ? openerFacts(context, reply) : [])],
    shovedRange: () => (question.method === 'call-range' ? reply.given[0]?.range : undefined),
    notices: view.numbers.notices ?? [],
  };
}
