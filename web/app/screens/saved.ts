// Saved spots, and the recent work of this tab and of others.
import { html, nothing } from 'lit';
import { elementWords } from '../../locales/elements.js';
import { grouped } from '../../locales/fill.js';
import { isInPercent, ladderWords } from '../../model/spot/ladder.js';
import { inPresentView } from '../../model/spot/links.js';
import type { Fields } from '../../model/spot/sheet.js';
import {
  deleteSpot,
  newestFirst,
  type SavedSpot,
  savedSpots,
  saveSpot,
} from '../../model/stored/spots.js';
import type { App } from '../app.js';
import { iconButton } from '../controls/icons.js';
import { type Question, questionOf } from '../shell/places.js';
import { drawBackup } from './backup.js';

const DIGEST_LENGTH = 100;

const digestFields: Partial<Record<Question, string[]>> = {
  'hands/equity': ['hands', 'board'],
  'hands/range': ['range'],
  'odds/pot': ['pot', 'call'],
  'odds/outs': ['outs'],
  'odds/ev': ['outcomes'],
  'odds/convert': ['bubble-factor', 'break-even-ratio', 'pot-odds'],
};

const timeOf = ({ language }: App, at: number) =>
  new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });

const drawEntry = (name: string, lines: string[], open: () => void) => html`
  <button class="entry" @click=${open}>
    <b>${name}</b> ${lines.map((line) => html`<span>${line}</span> `)}
  </button>
`;

/** The start of a list as the app writes it, with thousands separators. */
const listed = (list = '') =>
  list
    .slice(0, DIGEST_LENGTH)
    .replaceAll(/(^|\/ )(\d+)/g, (_, before, digits) => before + grouped(Number(digits)))
    .replaceAll('x', ' × ');

/** What a spot is about, by the fields that its view reads. */
function digestOf({ language, words }: App, fields: Fields, question: Question): string[] {
  if (fields.stacks) {
    const unit = isInPercent(fields) ? '%' : fields['prize-unit'];
    return [
      `${elementWords[language].inputs.stacks} ${listed(fields.stacks)}`,
      `${ladderWords(words, fields).title}${unit ? ` (${unit})` : ''} ${listed(fields.payouts)}`,
    ];
  }
  const texts = (digestFields[question] ?? []).flatMap((name) => fields[name] ?? []);
  return [texts.join(' · ').slice(0, DIGEST_LENGTH)];
}

/** A deleted spot keeps its row, so that the second tap of a double tap finds no other × there. */
function drawDeleted(app: App, id: string, spot: SavedSpot) {
  const { history, records, words } = app;
  const restore = () => {
    saveSpot(records, spot, id);
    history.record(() => deleteSpot(records, id));
  };
  return html`
    <li class="deleted">
      <div>
        <p>${words.saved.deleted(spot.name)}</p>
        <button class="plain" @click=${restore}>${words.saved.restore}</button>
      </div>
    </li>
  `;
}

function opened(app: App, path: string): void {
  location.hash = `#/${path}`;
  app.sayUndoable(app.words.saved.opened);
}

function drawSaved(app: App, id: string, spot: SavedSpot) {
  const { history, records, words } = app;
  const open = () => {
    const { screen, view, fields } = inPresentView(app.icm, spot);
    app.open(screen, fields);
    opened(app, `${screen}/${view}`);
  };
  const remove = () => {
    deleteSpot(records, id);
    app.deletedSpots.set(id, spot);
    history.record(() => saveSpot(records, spot, id));
    app.sayUndoable(words.saved.deleted(spot.name));
  };
  const question = questionOf([spot.screen, spot.view]);
  const time = timeOf(app, spot.at);
  const name = spot.name || time;
  const about = `${name === time ? '' : `${time} · `}${words.questions[question].title}`;
  return html`
    <li>
      ${drawEntry(name, [...digestOf(app, spot.fields, question), about], open)}
      ${iconButton('close', words.saved.remove(spot.name), remove)}
    </li>
  `;
}

function drawRecent(app: App) {
  const others = app.tabs.others();
  if (others.length === 0) return nothing;
  const entries = others.map(({ at, sheets, isBorrowed }) => {
    const open = () => {
      app.openAll(sheets, { isOwn: !isBorrowed });
      opened(app, 'calculator');
    };
    const digest = digestOf(app, sheets.calculator.fields, 'calculator/equity');
    return html`<li>${drawEntry(timeOf(app, at), digest, open)}</li>`;
  });
  return html`
    <section class="card" aria-labelledby="recent">
      <h2 id="recent">${app.words.saved.recent}</h2>
      <p class="hint">${app.words.saved.recentHint}</p>
      <ul class="entries">${entries}</ul>
    </section>
  `;
}

export function drawSavedSpots(app: App) {
  const stored = new Map(savedSpots(app.records));
  const rows = newestFirst([...new Map([...app.deletedSpots, ...stored])]).map(([id, spot]) =>
    stored.has(id) ? drawSaved(app, id, spot) : drawDeleted(app, id, spot),
  );
  return html`
    <div class="card">
      ${
        rows.length > 0
          ? html`<ul class="entries">${rows}</ul>`
          : html`<p class="hint">${app.words.saved.empty}</p>`
      }
    </div>
    ${drawRecent(app)} ${drawBackup(app)}
  `;
}
