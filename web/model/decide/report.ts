// A decision as it is copied and saved: the verdict, the table, and then the figures behind them.

import type { Language } from '../../engine/index.js';
import { decideWords } from '../../locales/decide.js';
import { fill } from '../../locales/fill.js';
import { contextOf } from '../context.js';
import { depthsTable } from '../ranges/future.js';
import { solutionTable } from '../ranges/solution.js';
import { tablePicture } from '../seats/picture.js';
import type { CalculatorSpot } from '../spot/attributes.js';
import type { Grid } from '../spot/grid.js';
import {
  elementReport,
  gridOf,
  inputReport,
  numberOrText,
  type Report,
  spaced,
} from '../spot/reports.js';
import { type Patch, patched } from '../spot/sheet.js';
import { type Findings, findOut, verdictOf } from './findings.js';
import { changedHands } from './look-ahead.js';
import { opponentRanges, positionOf, rangeLabel } from './opponents.js';
import { pictureAttributes } from './picture.js';
import type { Question } from './question.js';
import type { Solution } from './solve.js';

/** Who decides, and what they face. */
export function titleOf({ table }: CalculatorSpot, question: Question, language: Language): string {
  const { titles, and } = decideWords[language];
  const { method, hero, villain, allIn, opener } = question;
  const isRaised = opener !== undefined && opener !== hero;
  const facing =
    method === 'bet' && !isRaised
      ? 'bets'
      : allIn.length > 0
        ? 'allIn'
        : isRaised
          ? 'raise'
          : 'first';
  const others = (allIn.length > 0 ? allIn : [villain]).map((seat) => positionOf(table, seat));
  return fill(titles[facing], { hero: positionOf(table, hero), others: others.join(and) });
}

function verdictRows(question: Question, findings: Findings, language: Language): Grid {
  const words = decideWords[language];
  const verdict = verdictOf(question, findings);
  if (findings.gap || !verdict) return [[words.gaps[findings.gap ?? 'no-choice']]];
  const { play, gain, reason, facts, remark } = verdict;
  const hand = question.opponents === 'win' ? words.verdict : question.hand;
  return [
    ...(play ? [[hand, words.plays[play]]] : []),
    [reason],
    ...[...(gain ? [gain] : []), ...facts].map(({ name, value }) => [name, numberOrText(value)]),
    ...(remark ? [[remark]] : []),
  ];
}

function rangeGrids({ solution, advice }: Findings): Grid[] {
  if (!solution || !advice) return [];
  const { context, equilibrium } = solution;
  const { view, decision, measure } = advice;
  const words = decideWords[context.language];
  const whole = equilibrium && solutionTable(context, equilibrium);
  const depths =
    equilibrium?.futureHands && decision && depthsTable(context, equilibrium, decision);
  return [
    [
      [words.measure, words.measures[measure]],
      ...[...view.sizes, ...changedHands(context, advice)].map(({ name, value }) => [name, value]),
      [view.text],
    ],
    ...[view.numbers, depths, whole].flatMap((table) => (table ? [gridOf(table, context)] : [])),
    [[(whole ?? view.numbers).note ?? '']],
  ];
}

const chancesReport = inputReport(
  'amount',
  'win',
  'tie',
  'callRate',
  'hands',
  'board',
  'deadCards',
);

/** `known` is a finished solution of this very spot, which saves solving again. */
export const decisionReport =
  (spot: CalculatorSpot, question: Question, known?: Solution): Report =>
  async ({ icm, language }) => {
    const contextFor = (attributes: Patch) => contextOf(icm, patched({}, attributes), language);
    const findings = await findOut(icm, spot, question, language, known);
    const { seats, stakes } = tablePicture(contextFor(pictureAttributes(icm, spot, question)));
    const ranges = opponentRanges(spot, question, findings.solution).map((range) => [
      rangeLabel(spot.table, range, language),
      (range.given ?? range.usual()).trim() || decideWords[language].noHands,
    ]);
    const { showdown, advice, priced } = findings;
    const element = question.method === 'bet' ? 'icm-bet' : 'icm-call';
    const working =
      showdown && !advice && priced?.facts.length ? [elementReport(element), chancesReport] : [];
    return spaced([
      [[titleOf(spot, question, language)], ...verdictRows(question, findings, language)],
      [
        ...seats.map(({ text }) => [text]),
        ...(stakes.length > 0 ? [[decideWords[language].blinds, ...stakes]] : []),
      ],
      ranges,
      ...rangeGrids(findings),
      ...(await Promise.all(working.map((report) => report(contextFor(showdown ?? {}))))),
    ]);
  };
