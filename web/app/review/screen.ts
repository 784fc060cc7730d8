// The Review screen: its start, a tournament's form, findings and worksheets, and a live hand.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { readReview, writeReview } from '../../model/stored/reviews.js';
import type { App } from '../app.js';
import { backLink } from '../controls/icons.js';
import { drawLiveHand } from './live.js';
import { confirmed, nameOf, type Opened, open } from './opened.js';
import { drawReport } from './report.js';
import { addressOf } from './route.js';
import { drawSetup } from './setup-form.js';
import { dateOf, drawStart } from './start.js';
import { exportReview, isReading, takeSample } from './take.js';
import { drawWorksheet } from './worksheet.js';

const drawHeading = (back: string, label: string, title: string, detail: string) => html`
  <div class="review-heading">
    ${backLink(back, label)}
    <div><h2>${title}</h2> <p>${detail}</p></div>
  </div>
`;

function drawUnsaved({ app, id, stored, words: { files: words } }: Opened) {
  if (!app.records.isHolding(`review:${id}`)) return nothing;
  const retry = () =>
    app.say(writeReview(app.records, id, stored) ? words.saved : words.stillUnsaved);
  return html`
    <div class="notice unsaved" role="alert">
      <p>${words.unsaved}</p>
      <button class="plain" @click=${() => exportReview(stored)}>${words.export}</button>
      <button class="plain" @click=${retry}>${words.retry}</button>
    </div>
  `;
}

function drawOpened(opened: Opened, part = '') {
  const { app, id, words, stored } = opened;
  const name = nameOf(app, stored);
  const review = part === 'setup' ? undefined : confirmed(opened);
  const worksheet = review && /^\d+$/.test(part) && drawWorksheet(review, Number(part) - 1);
  const detail = `${dateOf(app, stored)} · ${words.hands(stored.handCount)}`;
  const heading = worksheet
    ? drawHeading(addressOf(id), words.back, words.hand(Number(part)), name)
    : drawHeading(addressOf(), words.all, name, detail);
  return html`
    ${heading} ${drawUnsaved(opened)}
    ${worksheet || (review ? drawReport(review) : drawSetup(opened))}
  `;
}

export function drawReview(app: App) {
  const words = app.words.review;
  const [, id, part] = app.route.path;
  // A sample that failed to load has left its message, and is not tried again by itself.
  if (id === 'sample' && !isReading() && app.alerts.length === 0) void takeSample(app);
  if (id === 'live') {
    return html`${drawHeading(addressOf(), words.all, words.live.title, words.live.lead)} ${drawLiveHand(app)}`;
  }
  if (!id || id === 'sample') return drawStart(app);
  const stored = readReview(app.records, id);
  const opened = stored && open(app, id, stored);
  if (opened) return keyed(id, drawOpened(opened, part));
  return html`<p class="notice" role="status">${stored ? words.damaged : words.gone}</p> ${drawStart(app)}`;
}
