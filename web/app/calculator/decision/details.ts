// The details of a decision, which fold to a line each, and the remarks that may not be folded away.

import { html, nothing } from 'lit';
import { attributes } from '../../../elements/base/attributes.js';
import { fill } from '../../../locales/fill.js';
import { rangeWords } from '../../../locales/ranges.js';
import { isInChips } from '../../../model/decide/attributes.js';
import { changedHands } from '../../../model/decide/look-ahead.js';
import { hasOwnChances } from '../../../model/decide/question.js';
import { depthsTable } from '../../../model/ranges/future.js';
import { accuracyOf, assumptionsOf, equitiesTable } from '../../../model/ranges/solution.js';
import { sentences } from '../../../model/sentences.js';
import { assumptionsOf as spotAssumptions } from '../../../model/spot/assumptions.js';
import { depthWarning } from '../../../model/spot/depth.js';
import { canArise } from '../../../model/spot/situations.js';
import { writeTable } from '../../../model/spot/table.js';
import type { Cell, TableModel } from '../../../model/table.js';
import { drawSegments } from '../../controls/choices.js';
import { drawFold } from '../../controls/fold.js';
import { blindsDigest, drawBlinds } from '../blinds.js';
import { potParts } from '../pot.js';
import { drawSeating } from '../seats.js';
import type { Decision } from './decision.js';
import { drawOpponents } from './opponents.js';
import { drawFacts, readable } from './ranges.js';

/** The solver refuses a depth that is too great for the table, and says what its limit is. */
const DEPTHS = [0, 1, 2, 3];

function drawFigures({ title, head, rows, row, note }: TableModel) {
  const content = ({ text, detail }: Cell) =>
    html`${text} ${detail && html`<small>${detail}</small>`}`;
  const drawRow = ([first, ...rest]: Cell[]) => html`
    <tr><th scope="row">${first && content(first)}</th>${rest.map((cell) => html`<td>${content(cell)}</td>`)}</tr>
  `;
  return html`
    <table>
      <caption>${title}</caption>
      <tr>${head.map((cell) => html`<th scope="col">${content(cell)}</th>`)}</tr>
      ${Array.from({ length: rows }, (_, index) => drawRow(row(index)))}
    </table>
    ${note && html`<p class="hint">${note}</p>`}
  `;
}

function drawFutureHands(decision: Decision) {
  const { app, says, fields, solution, advice } = decision;
  const chosen = Number(fields['future-hands'] ?? 0);
  const nameOf = (hands: number) => (hands ? fill(says.handsAhead, { hands }) : says.thisHand);
  const drawChanges = () => {
    if (!chosen || !solution?.equilibrium || !advice?.decision) return nothing;
    const { context, equilibrium } = solution;
    const hands = changedHands(context, advice).map(({ name, value }) => ({
      name,
      value: readable(value),
    }));
    return [drawFacts(hands), drawFigures(depthsTable(context, equilibrium, advice.decision))];
  };
  const content = () => html`
    <p class="hint">${says.futureHint}</p>
    ${drawSegments({
      label: says.futureHands,
      options: DEPTHS.map((hands) => [hands, nameOf(hands)] as const),
      chosen,
      choose: (hands) => decision.edit({ 'future-hands': hands ? String(hands) : '' }),
    })}
    ${drawChanges()}
  `;
  return drawFold(app, 'future-hands', says.futureHands, nameOf(chosen), content);
}

function drawModel(decision: Decision) {
  const { app, says, solution, advice, problem } = decision;
  const { context, equilibrium } = problem ? {} : (solution ?? {});
  const measure = isInChips(decision) ? 'chips' : 'prizes';
  const { solver } = rangeWords[app.language];
  const isFinished = equilibrium && solution?.progress === undefined;
  const accuracy = isFinished && (equilibrium.converged ? '' : solver.notConverged);
  const content = () => html`
    ${drawSegments({
      label: says.measure,
      options: (['prizes', 'chips'] as const).map((each) => [each, says.measures[each]] as const),
      chosen: measure,
      choose: (chosen) => decision.edit({ 'chip-ev': chosen === 'chips' ? 'true' : '' }),
    })}
    <p class="hint">${advice?.view.numbers.note}</p>
    ${
      context && isFinished
        ? html`
            <p class="hint">${assumptionsOf(context)}</p>
            <p class="hint">${accuracyOf(context, equilibrium)}</p>
            ${drawFigures(equitiesTable(context, equilibrium))}
          `
        : nothing
    }
  `;
  return drawFold(app, 'model', says.model, accuracy || says.measures[measure], content);
}

function drawWorking({
  app,
  says,
  question,
  showdown,
  priced,
  problem,
  solution,
  isPricing,
}: Decision) {
  if (!showdown || problem || !priced?.facts.length) return nothing;
  const call = () =>
    html`<icm-call></icm-call>${priced.play ? html`<icm-ev-tree></icm-ev-tree>` : nothing}`;
  const content = () => html`
    ${solution?.context.values.futureHands ? html`<p class="hint">${says.ahead.notInPrice}</p>` : nothing}
    <icm-spot class="results ${isPricing ? 'stale' : ''}" ${attributes(showdown)}>
      ${question.method === 'bet' ? html`<icm-bet></icm-bet>` : call()}
    </icm-spot>
  `;
  const isPriceOnly = question.method === 'push-fold' || question.method === 'call-range';
  return drawFold(app, 'working', isPriceOnly ? says.priceWorking : says.working, '', content);
}

export function drawDetails(decision: Decision) {
  const { app, says, question } = decision;
  const { method, opponents } = question;
  const hasChances = hasOwnChances(opponents);
  const stakes = hasChances ? potParts(decision, question).inputs : drawBlinds(decision);
  return html`
    <div class="card folds">
      ${drawOpponents(decision)}
      ${drawFold(app, 'stakes', hasChances ? says.blindsAndPot : says.blinds, blindsDigest(decision), stakes)}
      ${drawSeating(decision)}
      ${method === 'push-fold' ? drawFutureHands(decision) : nothing}
      ${hasChances || method === 'reshoved' ? nothing : drawModel(decision)}
      ${drawWorking(decision)}
    </div>
  `;
}

function drawIdleLocks(decision: Decision) {
  const { table, says, question } = decision;
  const { locks = [] } = table;
  const idle = locks.filter((lock) => !canArise(table, lock));
  if (idle.length === 0 || question.method !== 'push-fold') return nothing;
  const names = [...new Set(idle.map(({ player }) => table.labels[player]))].join(', ');
  const discard = () =>
    decision.edit(writeTable({ ...table, locks: locks.filter((lock) => !idle.includes(lock)) }));
  return html`
    <p class="notice">
      ${fill(says.idleLocks, { names })}
      <button class="plain" @click=${discard}>${says.discardLocks}</button>
    </p>
  `;
}

function drawUnusedBets(decision: Decision) {
  const { says, fields, question } = decision;
  const typed = { bets: '', 'dead-money': '', amount: '' };
  const isTyped = Object.keys(typed).some((name) => fields[name]);
  if (!isTyped || hasOwnChances(question.opponents)) return nothing;
  return html`
    <p class="notice">
      ${says.unusedBets}
      <button class="plain" @click=${() => decision.replace(typed)}>${says.clearBets}</button>
    </p>
  `;
}

/** What the verdict rests on that the reader might not expect. */
export function drawRemarks(decision: Decision) {
  const { app, says, words, question, advice, priced, solution, problem, gap } = decision;
  const notices = problem ? [] : (advice?.notices ?? priced?.notices ?? []);
  const isReshoved = question.method === 'reshoved' && !gap;
  const ofOwnRaise = isReshoved ? (solution?.reply?.viewBy('prizes').numbers.notices ?? []) : [];
  const remarks = [
    depthWarning(decision.icm, decision, question, words),
    question.method === 'reshove-range' && !gap && rangeWords[app.language].reshove.noFlatCalls,
    isReshoved && says.reshoved,
    ...[...notices, ...ofOwnRaise.filter(({ code }) => code !== 'open-range-assumed')].map(
      (notice) => app.describe(notice),
    ),
    ...spotAssumptions(decision, words),
  ];
  const text = sentences(app, ...new Set(remarks));
  return html`
    <div class="remarks">
      ${drawUnusedBets(decision)} ${drawIdleLocks(decision)}
      ${text && html`<p class="notice">${text}</p>`}
    </div>
  `;
}
