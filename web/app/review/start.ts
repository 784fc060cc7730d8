// Where a review begins: files, pasted text or the sample, and the reviews that are stored.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { reviewWords } from '../../locales/review.js';
import { sentences } from '../../model/sentences.js';
import { type StoredReview, storedReviews } from '../../model/stored/reviews.js';
import { newestFirst } from '../../model/stored/spots.js';
import type { App } from '../app.js';
import { drawFileButton } from '../controls/file-button.js';
import { icon, iconButton } from '../controls/icons.js';
import { nameOf } from './opened.js';
import { addressOf } from './route.js';
import { isReading, keepReviews, takeHistories } from './take.js';

let typed = '';

/** A deleted review keeps its row, so that the second tap of a double tap finds no other × there. */
const deleted = new Map<string, StoredReview>();

export const dateOf = ({ language }: App, { played, at }: StoredReview) =>
  new Date(Date.parse(played) || at).toLocaleDateString(language, { dateStyle: 'medium' });

function drawSources(app: App) {
  const { start: words } = app.words.review;
  const take = (...files: File[]) => void takeHistories(app, files);
  const onInput = ({ target }: Event) => {
    typed = (target as HTMLTextAreaElement).value;
    app.redraw();
  };
  const readTyped = async () => {
    if (await takeHistories(app, typed)) typed = '';
  };
  return html`
    <section class="card sources" aria-labelledby="review-start">
      <h2 id="review-start">${words.title}</h2>
      <p class="hint">${sentences(app, words.lead, reviewWords[app.language].forStudy)}</p>
      <div class="drop">
        ${drawFileButton(words.open, take, { multiple: true, style: 'primary' })}
        <p class="hint" role="status">${isReading() ? words.reading : words.drop}</p>
      </div>
      <textarea
        rows="1"
        spellcheck="false"
        aria-label=${words.paste}
        placeholder=${words.paste}
        .value=${live(typed)}
        @input=${onInput}
      ></textarea>
      ${typed.trim() ? html`<div class="buttons"><button @click=${readTyped}>${words.read}</button></div>` : nothing}
      <p class="hint formats">${words.formats}</p>
    </section>
  `;
}

function drawStored(app: App, id: string, review: StoredReview) {
  const words = app.words.review;
  const name = nameOf(app, review);
  const { result, isPartial, handCount } = review;
  const remove = () => {
    deleted.set(id, review);
    keepReviews(app, [[id, undefined]]);
    app.sayUndoable(words.files.deleted(name));
  };
  const mistakes = result?.decisions.filter(({ kind }) => kind).length;
  const state = result && !isPartial ? words.mistakes(mistakes ?? 0) : words.unconfirmed;
  return html`
    <li>
      <a class="entry" href=${addressOf(id)}>
        <b>${name}</b>
        <span>${dateOf(app, review)} · ${words.hands(handCount)} · ${state}</span>
      </a>
      ${iconButton('close', words.files.remove(name), remove)}
    </li>
  `;
}

function drawDeleted(app: App, id: string, review: StoredReview) {
  const { files: words } = app.words.review;
  return html`
    <li class="deleted">
      <div>
        <p>${words.deleted(nameOf(app, review))}</p>
        <button class="plain" @click=${() => keepReviews(app, [[id, review]])}>${words.restore}</button>
      </div>
    </li>
  `;
}

function drawReviews(app: App) {
  const stored = new Map(storedReviews(app.records));
  const rows = newestFirst([...new Map([...deleted, ...stored])]).map(([id, review]) =>
    (stored.has(id) ? drawStored : drawDeleted)(app, id, review),
  );
  if (rows.length === 0) return nothing;
  return html`
    <section class="card" aria-labelledby="review-list">
      <h2 id="review-list">${app.words.review.start.yours}</h2>
      <ul class="entries">${rows}</ul>
    </section>
  `;
}

export function drawStart(app: App) {
  const { start: words } = app.words.review;
  const way = (route: string, title: string, hint: string) => html`
    <a class="card" href=${addressOf(route)}><span><b>${title}</b> ${hint}</span>${icon('next')}</a>
  `;
  return html`
    <div class="review-columns">
      <div>
        ${drawSources(app)}
        <div class="ways">
          ${way('sample', words.sample, words.sampleHint)} ${way('live', words.live, words.liveHint)}
        </div>
      </div>
      <div>${drawReviews(app)}</div>
    </div>
  `;
}

/** A history may be dropped or pasted anywhere on the screen. Boxes elsewhere keep their own pastes. */
export function acceptHistories(app: App): void {
  const isOnShow = () => app.route.path[0] === 'review' && app.route.path[1] !== 'live';
  addEventListener('dragover', (event) => {
    if (isOnShow() && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!isOnShow() || files.length === 0) return;
    event.preventDefault();
    void takeHistories(app, files);
  });
  addEventListener('paste', (event) => {
    if (app.route.path.join('/') !== 'review') return;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (files.length === 0 && !text.trim()) return;
    event.preventDefault();
    void takeHistories(app, files.length > 0 ? files : text);
  });
  addEventListener('hashchange', () => deleted.clear());
}
