// The end of a round.
import { html, nothing } from 'lit';
import { grades } from '../../model/grades.js';
import { readSetup, readTrainerProgress } from '../../model/stored/trainer.js';
import { tallyOf } from '../../model/trainer/insight.js';
import { answersIn, mistakeIdOf, type Round, replayRound } from '../../model/trainer/round.js';
import { roundLengths } from '../../model/trainer/wish.js';
import type { App } from '../app.js';
import { drillSpot, startRound, startWith } from './actions.js';
import { drawEarlier } from './looking-back.js';
import { addressOf, drawHeading, drawRow, gradeName, shareText } from './parts.js';
import { tagOf } from './question.js';
import { drawLeak } from './record.js';
import { workOf } from './work.js';

function drawOnward(app: App, round: Round) {
  const words = app.words.trainer.summary;
  const { wish, spot, items } = round;
  const ask = items[0]?.ask ?? 'hand';
  const setup = wish
    ? { wish, ask, isLong: items.length > roundLengths[ask][0] }
    : readSetup(app.records);
  if (!spot) workOf(app).expect(setup.wish, setup.ask);
  const again = () => (spot ? drillSpot(app, spot) : startWith(app, setup));
  const missed = items.flatMap(({ answer, fields, format }, index) =>
    answer && fields && answer.grade !== 'fine'
      ? [{ id: mistakeIdOf(round, index), ask: answer.ask, fields, format }]
      : [],
  );
  const replay = () => startRound(app, (at) => replayRound(missed, at));
  return html`
    <div class="buttons">
      <button class="primary" @click=${again}>${words.again}</button>
      ${missed.length > 0 ? html`<button @click=${replay}>${words.replay(missed.length)}</button>` : nothing}
    </div>
  `;
}

export function drawSummary(app: App, round: Round) {
  const { summary: words, question } = app.words.trainer;
  const answers = answersIn(round);
  const { count, fine, loss } = tallyOf(answers);
  const counts = grades.map((grade) => ({
    grade,
    size: answers.filter((answer) => answer.grade === grade).length,
  }));
  const rows = round.items.map(({ answer, fields, mistake }, index) => {
    const remark = mistake?.varies && question.origins.varied;
    const href = addressOf('round', index + 1);
    return answer && fields && drawRow(app, { href, fields, scored: answer, remark });
  });
  return html`
    ${drawHeading(addressOf(), question.leave, words.title)}
    <div class="halves">
      <div>
        <div class="round-score">
          <dl>
            <div><dt>${words.loss}</dt> <dd>${shareText(app, loss)}</dd></div>
            <div><dt>${words.fine}</dt> <dd>${fine}<small> / ${count}</small></dd></div>
          </dl>
          <ul>
            ${counts.map(
              ({ grade, size }) => html`<li><b>${size}</b> ${gradeName(app, grade)}</li>`,
            )}
          </ul>
          <p>${words.lossHint}</p>
        </div>
        ${drawOnward(app, round)} ${drawLeak(app, readTrainerProgress(app.records))}
      </div>
      <ol class="card question-rows" aria-label=${words.questions}>${rows}</ol>
    </div>
  `;
}

/** Undefined unless that question of the round has been answered. */
export function drawAnsweredItem(app: App, round: Round, index: number) {
  const { summary, question } = app.words.trainer;
  const item = round.items[index];
  if (!item?.answer || !item.fields) return undefined;
  const earlier = { ...item.answer, fields: item.fields, tag: tagOf(app, round, item) };
  return html`
    ${drawHeading(addressOf('round'), summary.back, question.turn(index + 1, round.items.length))}
    ${drawEarlier(app, earlier)}
  `;
}
