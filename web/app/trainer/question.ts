// The question on show in a round: its table, the buttons that answer it, and then the feedback.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { changedValue } from '../../elements/cards/control.js';
import { type Item, isReplay, type Round } from '../../model/trainer/round.js';
import type { App } from '../app.js';
import { backLink, icon } from '../controls/icons.js';
import { answer, goOn, keepDraft, leaveOut } from './actions.js';
import { drawFeedback, drawGrade, playName } from './feedback.js';
import { addressOf, problemText } from './parts.js';
import { drawScene } from './scene.js';
import { isSettling } from './settling.js';
import { type Prepared, workOf } from './work.js';

export function tagOf(app: App, round: Round, item: Item): string | undefined {
  const { formats, question } = app.words.trainer;
  const { varied, replay, spot } = question.origins;
  if (item.mistake) return isReplay(item) ? replay : varied;
  return round.spot ? spot : item.format && formats[item.format];
}

function drawStrip(app: App, { items, turn }: Round) {
  const words = app.words.trainer.question;
  return html`
    <div class="strip">
      ${backLink(addressOf(), words.leave)}
      <ol aria-hidden="true">
        ${items.map(
          ({ answer }, index) =>
            html`<li class=${index === turn ? 'now' : ''} data-grade=${answer?.grade ?? nothing}></li>`,
        )}
      </ol>
      <h2 tabindex="-1" aria-label=${words.turn(turn + 1, items.length)}>
        ${turn + 1}<small> / ${items.length}</small>
      </h2>
    </div>
  `;
}

function drawProblem(app: App, round: Round, problem: Error) {
  const words = app.words.trainer.question;
  // A spot that cannot deal this question can deal no other.
  const canSkip = !round.spot || round.items[round.turn]?.fields;
  return html`
    <div class="card">
      <p class="problem" role="alert">${problemText(app, problem)}</p>
      <div class="buttons">
        <button @click=${() => workOf(app).forgetProblems()}>${words.retry}</button>
        ${canSkip ? html`<button @click=${() => leaveOut(app, round)}>${words.skip}</button>` : nothing}
      </div>
    </div>
  `;
}

async function giveAnswer(app: App, round: Round, played: string): Promise<void> {
  await answer(app, round, played);
  app.drawNow();
  document.querySelector<HTMLElement>('.dock .next')?.focus({ preventScroll: true });
  const isRange = round.items[round.turn]?.ask === 'range';
  document.querySelector('.gist')?.scrollIntoView({ block: isRange ? 'start' : 'nearest' });
}

function showNext(app: App, round: Round): void {
  goOn(app, round);
  scrollTo(0, 0);
  app.drawNow();
  document.querySelector<HTMLElement>('main h2')?.focus({ preventScroll: true });
}

const showGrid = () => document.querySelector('.painting')?.scrollIntoView({ behavior: 'smooth' });

function drawPainting(app: App, round: Round, { draft = '' }: Item, { solved }: Prepared) {
  const label = app.words.trainer.question.paint[solved.advice.play];
  return html`
    <div class="card painting">
      <h3>${label}</h3>
      <icm-range-editor
        label=${label}
        .value=${draft}
        @change=${(event: Event) => keepDraft(app, round, changedValue(event))}
      ></icm-range-editor>
    </div>
  `;
}

function drawAsked(app: App, round: Round, item: Item, prepared: Prepared) {
  const words = app.words.trainer.question;
  const { ask, fields = {}, format, answer: given } = item;
  const { value: score, problem } = given ? workOf(app).scored(ask, fields, given.played) : {};
  const answered = given && score && { ...prepared, fields, format, played: given.played, score };
  const isWaiting = isSettling(app, [round.at, round.turn, Boolean(answered)].join());
  const button = (style: string, label: unknown, act: () => unknown) => html`
    <button class=${style} aria-disabled=${isWaiting} @click=${() => isWaiting || act()}>
      ${label}
    </button>
  `;
  const play = (played: 'fold' | 'all-in') =>
    button(
      played === 'fold' ? played : 'primary all-in',
      playName(app, prepared.solved, played),
      () => giveAnswer(app, round, played),
    );

  const onward = round.turn + 1 < round.items.length ? words.next : words.finish;
  // No question has an empty range, so with nothing painted the button leads to the grid.
  const scoreOrPaint = item.draft
    ? button('primary all-in', words.score, () => giveAnswer(app, round, item.draft ?? ''))
    : button('', html`${words.toGrid} ${icon('down')}`, showGrid);
  const choices = ask === 'hand' ? [play('fold'), play('all-in')] : scoreOrPaint;
  const awaited = html`<p class="hint awaited">${words.awaited}</p>`;
  const next = () => showNext(app, round);
  return html`
    <div class="asked ${ask} ${given ? 'answered' : ''}">
      <div class="seen">
        ${drawScene(app, prepared.solved, { ask, fields, tag: tagOf(app, round, item) })}
      </div>
      <div class="told">
        ${given ? nothing : ask === 'range' ? drawPainting(app, round, item, prepared) : awaited}
        ${answered ? drawFeedback(app, answered) : problem && drawProblem(app, round, problem)}
      </div>
      <div class="dock">
        <div role="status">${answered && drawGrade(app, answered)}</div>
        ${given ? button('primary next', html`${onward} ${icon('next')}`, next) : choices}
      </div>
    </div>
  `;
}

export function drawQuestion(app: App, round: Round) {
  const work = workOf(app);
  const item = round.items[round.turn] as Item;
  const { value: prepared, problem } = work.question(round, round.turn);
  work.runAhead(round);
  const waiting = html`<p class="card dealing" role="status">${app.words.trainer.question.dealing}</p>`;
  const body = prepared
    ? drawAsked(app, round, item, prepared)
    : problem
      ? drawProblem(app, round, problem)
      : waiting;
  return html`${drawStrip(app, round)} ${keyed(`${round.at} ${round.turn}`, body)}`;
}
