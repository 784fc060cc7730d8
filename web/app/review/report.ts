// A review's findings: the total, the chart and the lists, as they arrive.
import { html, nothing } from 'lit';
import type { Review } from '../../engine/index.js';
import { reviewWords } from '../../locales/review.js';
import { byLoss, commonestMistake } from '../../model/review/sentences.js';
import { showsHeads } from '../../model/review/setup.js';
import { sentences } from '../../model/sentences.js';
import { icon } from '../controls/icons.js';
import { drawHandover } from '../trainer/from-review.js';
import { drawChart } from './chart.js';
import { drawLists } from './lists.js';
import type { Confirmed } from './opened.js';
import { addressOf } from './route.js';
import { cancelRun, restartRun, resultOf, runOf } from './run.js';
import { exportReview } from './take.js';

/** One button cancels and restarts, so that it keeps the focus. */
export function drawProgress(review: Confirmed) {
  const { app, stored } = review;
  const { run: words } = review.words;
  const run = runOf(review);
  if (!run && !stored.isPartial) return nothing;
  const isRunning = run && !run.error;
  const state = isRunning ? words.working : run?.error ? app.describe(run.error) : words.cancelled;
  return html`
    <div class="card progress">
      <div>
        <p role=${run?.error ? 'alert' : 'status'} class=${run?.error ? 'problem' : ''}>${state}</p>
        ${isRunning ? html`<progress aria-label=${words.working} .value=${run.fraction}></progress>` : nothing}
      </div>
      <button @click=${() => (isRunning ? cancelRun : restartRun)(review)}>
        ${isRunning ? words.cancel : words.restart}
      </button>
    </div>
  `;
}

function drawTotal({ app, words, stored, format }: Confirmed, result: Review) {
  const { decisions, totalLoss } = result;
  const mistakes = decisions.filter(({ kind }) => kind).length;
  // That there is none can be said only of the whole.
  const isKnown = mistakes > 0 || (stored.result && !stored.isPartial);
  const figures = html`
    <dl>
      <div><dt>${words.summary.total}</dt> <dd><b>${format.gain(totalLoss)}</b></dd></div>
      <div>
        <dt>${words.summary.mistakes}</dt>
        <dd><b>${mistakes}</b> ${words.summary.outOf(decisions.length)}</dd>
      </div>
    </dl>
  `;
  if (decisions.length === 0 && !isKnown) return nothing;
  return html`
    <div class="total">
      ${decisions.length > 0 ? figures : nothing}
      ${isKnown ? html`<p>${commonestMistake(result, format, app.language)}</p>` : nothing}
    </div>
  `;
}

function drawAssumptions(review: Confirmed, result?: Review) {
  const { app, id, words, stored, hands, input, hasOtherTables } = review;
  const assumed = sentences(
    app,
    reviewWords[app.language].assumption,
    hasOtherTables && words.summary.equalOthers,
    hasOtherTables && showsHeads(hands) && words.summary.meanHeads,
  );
  return html`
    <div class="card assumed">
      <a href=${addressOf(id, 'setup')}>
        <span>${words.summary.setup(input.payouts.length, input.playersLeft ?? 0)}</span>
        <b>${words.summary.change} ${icon('next')}</b>
      </a>
      <p class="hint">${assumed}</p>
      ${result?.notices.map((notice) => html`<p class="notice">${app.describe(notice)}</p>`)}
      <div class="buttons">
        <button @click=${() => exportReview(stored)}>${icon('download')} ${words.files.export}</button>
      </div>
    </div>
  `;
}

export function drawReport(review: Confirmed) {
  const result = resultOf(review);
  const decisions = byLoss(result?.decisions ?? []);
  const lists = result && drawLists(review, result, decisions);
  const mistakes = decisions.filter(({ kind }) => kind);
  return html`
    <div class="report">
      <div class="overview">${drawProgress(review)} ${result && drawTotal(review, result)}</div>
      <div class="judged">${lists?.judged}</div>
      <div class="aside">
        ${drawHandover(review)} ${result && drawChart(review, result, mistakes)}
        ${lists?.unjudged}
        ${drawAssumptions(review, result)}
      </div>
    </div>
  `;
}
