// What an answer earns: its grade, the reason, and the ranges that meet in the question.
import { html, nothing } from 'lit';
import type { Play, SpotFormat } from '../../engine/index.js';
import { reviewWords } from '../../locales/review.js';
import { type LessonName, lessonAddress } from '../../model/course.js';
import { opponentRanges } from '../../model/decide/opponents.js';
import { gainText } from '../../model/ranges/choices.js';
import type { Fact } from '../../model/ranges/view.js';
import { sentences } from '../../model/sentences.js';
import type { Solved } from '../../model/trainer/solved.js';
import type { App } from '../app.js';
import { openInCalculator } from './actions.js';
import type { Answered } from './answered.js';
import { drawGrids } from './grids.js';
import { gradeName, shareText } from './parts.js';

const lessons: Partial<Record<SpotFormat, LessonName>> = {
  bubble: 'bubble-factor',
  satellite: 'satellites-and-points',
  points: 'satellites-and-points',
  bounties: 'bounties',
};

export const playName = ({ language }: App, { advice }: Solved, play: Play) =>
  reviewWords[language].plays[play === 'fold' ? play : advice.play];

const amountText = ({ solution, advice }: Solved, amount: number) =>
  gainText(solution.context, amount, advice.measure, false);

export function drawGrade(app: App, { solved, score }: Answered) {
  const words = app.words.trainer.feedback;
  const lost = score.ask === 'hand' ? words.lost : words.lostEachDeal;
  return html`
    <p class="earned" data-grade=${score.grade}>
      <b>${gradeName(app, score.grade)}</b>
      <span>${score.loss > 0 ? lost(amountText(solved, score.loss)) : words.nothingLost}</span>
    </p>
  `;
}

function reasonOf(app: App, { solved, verdict, score, played }: Answered) {
  const words = app.words.trainer.feedback;
  if (score.ask === 'hand') {
    const other = playName(app, solved, score.best === 'fold' ? 'all-in' : 'fold');
    const gain = verdict?.gain && { name: words.over(other), value: verdict.gain.value };
    return {
      title: words.best(score.hand, playName(app, solved, score.best)),
      reason: verdict?.reason,
      facts: [...(gain ? [gain] : []), ...(verdict?.facts ?? [])],
      note: played === score.best ? '' : words.share(shareText(app, score.lossShare)),
    };
  }
  const { format } = solved.solution.context;
  return {
    title: words.painted(format.chance(score.share), format.chance(solved.advice.share)),
    facts: [
      { name: words.parts.extra, value: amountText(solved, score.looseLoss) },
      { name: words.parts.missed, value: amountText(solved, score.missedLoss) },
    ] satisfies Fact[],
    note: words.rangeGrade,
  };
}

function assumptionsOf(app: App, { spot, question, solution }: Solved): string {
  const words = app.words.trainer.feedback;
  const isGiven =
    question.opponents === 'ranges' ||
    opponentRanges(spot, question, solution).some(({ given }) => given !== undefined);
  const isRaised = question.opener !== undefined;
  return sentences(
    solution.context,
    isGiven ? words.given : !isRaised && reviewWords[app.language].assumption,
    isRaised && words.noFlatCalls,
  );
}

export function drawFeedback(app: App, answered: Answered) {
  const words = app.words.trainer.feedback;
  const { solved, score, fields, format } = answered;
  const { title, reason, facts, note } = reasonOf(app, answered);
  const lesson = lessonAddress(app.language, (format && lessons[format]) ?? 'push-or-fold');
  const notices = solved.advice.notices.filter(({ code }) => code !== 'open-range-assumed');
  return html`
    <section class="card reason" aria-label=${words.title} data-grade=${score.grade}>
      <div class="gist"><h3>${title}</h3> ${reason && html`<p>${reason}</p>`}</div>
      <dl>${facts.map(({ name, value }) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      ${note ? html`<p class="hint">${note}</p>` : nothing}
      <div class="buttons">
        <button @click=${() => openInCalculator(app, fields)}>${words.calculator}</button>
        <a class="button" href=${lesson}>${words.lesson}</a>
      </div>
    </section>
    ${drawGrids(app, answered)}
    ${notices.map((notice) => html`<p class="notice">${app.describe(notice)}</p>`)}
    <p class="hint assumed">${assumptionsOf(app, solved)}</p>
  `;
}
