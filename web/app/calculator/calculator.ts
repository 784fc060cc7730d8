// What the parts of the calculator's screen share.

import { html } from 'lit';
import type { IcmError } from '../../engine/index.js';
import { assumptionsOf } from '../../model/spot/assumptions.js';
import type { CalculatorSpot } from '../../model/spot/attributes.js';
import { headsAndSkillsReport, joined, type Report } from '../../model/spot/reports.js';
import type { Patch } from '../../model/spot/sheet.js';
import type { ViewAttributes } from '../../model/spot/views.js';
import type { Answer, AnswerLook, Headline } from '../controls/answer.js';
import type { Editor } from '../controls/editor.js';
import type { Compute } from '../controls/latest.js';

export const MOST_PLAYERS = 100_000;

export interface Calculator extends Editor, CalculatorSpot {
  /** Of the view that is open. */
  attributes: ViewAttributes;
}

/** One calculation: the inputs that only it reads, and the elements that show it. */
export interface ViewParts extends AnswerLook {
  /** For a view that lays out the whole screen itself. */
  whole?: unknown;
  /** For the `<icm-spot>` around the results. */
  attributes?: Patch;
  /** Those that are on the result's own element, which `answer` and `report` need too. */
  ownAttributes?: Patch;
  inputs?: unknown;
  results: unknown;
  answer: Compute<Headline[]> | Answer;
  report?: Report;
}

export function withAssumptions(calculator: Calculator, report: Report): Report {
  const listed = calculator.table.players.length;
  return joined(
    (context) => report({ ...context, listed }),
    headsAndSkillsReport(calculator),
    async () => assumptionsOf(calculator, calculator.words).map((text) => [text]),
  );
}

export const drawProblem = ({ app }: Calculator, problem: IcmError | undefined) =>
  problem && html`<p class="problem" role="alert">${app.describe(problem)}</p>`;
