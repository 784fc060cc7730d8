// What the parts of the decision view share, and the work that keeps it up to date.

import { afterNextFrame } from '../../../elements/base/turns.js';
import type { IcmError } from '../../../engine/index.js';
import { type DecideWords, decideWords } from '../../../locales/decide.js';
import { situationOf } from '../../../model/decide/attributes.js';
import { type Findings, findingsIn } from '../../../model/decide/findings.js';
import { type Question, questionOf } from '../../../model/decide/question.js';
import { showdownAttributes, showdownVerdict } from '../../../model/decide/showdown.js';
import { hasRanges, type Solution, solve } from '../../../model/decide/solve.js';
import type { PricedCall } from '../../../model/decide/verdict.js';
import type { Patch } from '../../../model/spot/sheet.js';
import { Latest } from '../../controls/latest.js';
import type { Calculator } from '../calculator.js';

export interface Decision extends Calculator, Findings {
  question: Question;
  says: DecideWords;
  /** What is on show is for earlier inputs. */
  isStale: boolean;
  isPricing?: boolean;
  problem?: IcmError;
}

const solutions = new Latest<Solution>();
const showdowns = new Latest<PricedCall>();
/** The attributes of the one that was last asked for. */
let showdown: Patch | undefined;

/** A solve that looks ahead may run for a minute, and nobody waits for it on another screen. */
export function stopSolving(): void {
  solutions.stop();
  showdowns.stop();
}

let remembered: { solution?: Solution; key: string; findings: Findings } | undefined;

/** The same grid is handed on for as long as it holds, so that it is not drawn again. */
function findingsOf(calculator: Calculator, question: Question, solution?: Solution): Findings {
  const key = JSON.stringify([question.method, situationOf(calculator, question)]);
  if (!remembered || remembered.solution !== solution || remembered.key !== key) {
    remembered = { solution, key, findings: findingsIn(calculator, question, solution) };
  }
  return remembered.findings;
}

function followRanges(calculator: Calculator, question: Question) {
  const { app } = calculator;
  const { method } = question;
  const attributes = calculator.attributes.shared;
  const { names, hero, villain } = attributes;
  return solutions.follow(
    app,
    JSON.stringify([method, names, hero, villain]),
    attributes,
    (context, show) => {
      const last = solutions.result?.equilibrium;
      return solve(
        context,
        method,
        show && { show, drawn: afterNextFrame, last, situation: situationOf(calculator, question) },
      );
    },
  );
}

/** A price that keeps its place, without its figures, while the next is worked out. */
const awaited = (priced: PricedCall): PricedCall => ({
  ...priced,
  isEnough: undefined,
  price: priced.price.map((figure) => ({ ...figure, value: '…' })),
  remark: priced.remark?.replaceAll(/\d+([.,]\d+)*/g, '…'),
});

export function decisionOf(calculator: Calculator): Decision {
  const { app, icm, tournament } = calculator;
  const question = questionOf(icm, calculator);
  const { method, gap, hero, villain } = question;
  const [problem] = Object.values(tournament.problems);
  const decision = { ...calculator, question, says: decideWords[app.language], isStale: false };
  if (problem || gap || !hasRanges(method)) solutions.stop();
  if (problem || gap) return { ...decision, problem, gap };

  const solved = hasRanges(method) ? followRanges(calculator, question) : undefined;
  if (solved?.problem) return { ...decision, solution: solved.result, problem: solved.problem };
  const findings = findingsOf(calculator, question, solved?.result);
  const isStale = Boolean(solved?.isStale);
  const { advice, solution } = findings;
  // The price is only a remark beside a verdict from ranges, so it waits for the final ranges.
  const isWaiting = advice && (isStale || solution?.progress !== undefined);
  if (!isWaiting) showdown = showdownAttributes(icm, calculator, question, findings);
  if (!showdown) return { ...decision, ...findings, isStale };

  const found = { ...decision, ...findings, showdown, isStale };
  if (isWaiting) {
    return { ...found, isPricing: true, priced: showdowns.result && awaited(showdowns.result) };
  }
  const subject = JSON.stringify([method, hero, villain, advice ? '' : question.hand]);
  const pricing = showdowns.follow(app, subject, showdown, (context) =>
    showdownVerdict(context, question),
  );
  const { result } = pricing;
  const isPricing = pricing.isStale && !pricing.problem;
  if (!advice) {
    const isOld = isStale || pricing.isStale;
    return { ...found, isPricing, isStale: isOld, priced: result, problem: pricing.problem };
  }
  if (pricing.problem) return found;
  return { ...found, isPricing, priced: result && isPricing ? awaited(result) : result };
}
