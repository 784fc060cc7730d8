// The card with the verdict, or with what stands in its way.

import { html, nothing } from 'lit';
import { fill } from '../../../locales/fill.js';
import { verdictOf } from '../../../model/decide/findings.js';
import { titleOf } from '../../../model/decide/report.js';
import { clearAction } from '../../../model/decide/taps.js';
import { type Figure, handClassOf, type Verdict } from '../../../model/decide/verdict.js';
import { isEstimate } from '../../../model/spot/assumptions.js';
import { isSample } from '../../../model/spot/sheet.js';
import { drawGlance } from '../../controls/answer.js';
import { term } from '../../controls/term.js';
import type { Decision } from './decision.js';

function drawGap(decision: Decision, gap: NonNullable<Decision['gap']>) {
  const { says, question, table } = decision;
  const hasAction = question.allIn.length > 0 || question.opener !== undefined;
  const clear = () => decision.edit(clearAction(table));
  return html`
    <p class="verdict-reason">${says.gaps[gap]}</p>
    ${hasAction && gap !== 'no-choice' ? html`<button @click=${clear}>${says.clearAction}</button>` : nothing}
  `;
}

function drawPlay(decision: Decision, { play, gain, reason, facts, remark }: Verdict) {
  const { app, says, question } = decision;
  const hand = question.opponents === 'win' ? undefined : handClassOf(decision, question.hand);
  const drawFigure = ({ name, value, term: entry }: Figure) =>
    html`<li><span>${entry ? term(app, entry, name) : name}</span> <b>${value}</b></li>`;
  const headline = html`
    <p class="best-play">${hand && html`<span>${hand}</span>`} <b>${play && says.plays[play]}</b></p>
    <p class="best-gain"><b>${gain?.value}</b> <span>${gain?.name}</span></p>
  `;
  return html`
    ${play ? headline : nothing}
    <p class="verdict-reason">${reason}</p>
    <ul class="verdict-facts">
      ${facts.map(drawFigure)}
    </ul>
    ${remark && html`<p class="verdict-remark">${remark}</p>`}
  `;
}

function tagOf(decision: Decision) {
  const { solution, says, fields, words } = decision;
  if (solution?.progress === undefined) {
    return isEstimate(decision) ? words.others.estimate : isSample(fields) ? words.home.sample : '';
  }
  const { format, values } = solution.context;
  if (!values.futureHands) return says.refining;
  return fill(says.lookingAhead, { progress: format.chance(solution.progress, { digits: 0 }) });
}

export function drawVerdict(decision: Decision) {
  const { app, says, question, problem, gap, solution } = decision;
  if (problem) return html`<p class="verdict failed" role="alert">${app.describe(problem)}</p>`;
  const verdict = gap ? undefined : verdictOf(question, decision);
  const isBusy =
    decision.isStale || decision.isPricing || solution?.progress !== undefined || !(verdict || gap);
  const tag = tagOf(decision);
  const { play, gain, facts = [] } = verdict ?? {};
  const figures = (gain ? [gain] : facts).map(({ name, value }) => ({ label: name, text: value }));
  return html`
    <section class="verdict ${play ?? ''} ${decision.isStale ? 'stale' : ''}" aria-label=${says.verdict} aria-busy=${isBusy}>
      <div class="caption">
        <div>${titleOf(decision, question, app.language)}</div>
        ${tag && html`<em class="tag">${tag}</em>`}
      </div>
      <div class="ruling" role="status">
        ${gap ? drawGap(decision, gap) : verdict ? drawPlay(decision, verdict) : html`<p class="verdict-reason">${says.solving}</p>`}
      </div>
    </section>
    ${drawGlance([...(play ? [{ label: says.verdict, text: says.plays[play] }] : []), ...figures])}
  `;
}
