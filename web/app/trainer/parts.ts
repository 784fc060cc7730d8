// Small things that the trainer's screens share.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { IcmError } from '../../engine/index.js';
import { reviewWords } from '../../locales/review.js';
import { Format } from '../../model/format.js';
import type { Fields } from '../../model/spot/sheet.js';
import type { Scored } from '../../model/trainer/progress.js';
import type { App } from '../app.js';
import { backLink } from '../controls/icons.js';

export const addressOf = (...parts: (string | number)[]) =>
  `#/${['trainer', ...parts].map(encodeURIComponent).join('/')}`;

export const formatOf = ({ icm, language }: App) => new Format(icm, { language });

export const shareText = (app: App, share: number) =>
  formatOf(app).gain(share, 'chance', { trim: share === 0 });

/** A review finds no fault with a play; a question has a right answer, as its score says. */
export const gradeName = ({ words, language }: App, grade: Scored['grade']) =>
  grade === 'fine' ? words.trainer.summary.fine : reviewWords[language].grades[grade];

export const dateText = ({ language }: App, at: number) =>
  new Date(at).toLocaleDateString(language, { month: 'short', day: 'numeric' });

export function problemText(app: App, problem: Error): string {
  const words = app.words.trainer.question;
  if (!(problem instanceof IcmError)) return words.nothing;
  return problem.field === 'hands' ? words.noCards : app.describe(problem);
}

export const drawHeading = (back: string, label: string, title: string) => html`
  <div class="trainer-heading">${backLink(back, label)} <h2 tabindex="-1">${title}</h2></div>
`;

interface Row {
  href: string;
  fields: Fields;
  scored: Scored & { played: string };
  remark?: string;
}

/** One question of a list, which opens it. A hand is listed with what the learner did. */
export function drawRow(app: App, { href, fields, scored, remark }: Row) {
  const { kinds, formats, summary } = app.words.trainer;
  const { ask, kind, format, position, bigBlinds, grade, lossShare, played } = scored;
  const play = played === 'fold' ? played : kind === 'call' ? kind : 'shove';
  const deed = ask === 'hand' ? reviewWords[app.language].plays[play] : kinds[kind];
  const depth = formatOf(app).number(bigBlinds, { digits: 1, trim: true });
  const cards =
    ask === 'hand'
      ? keyed(fields.hands, html`<icm-cards row cards=${fields.hands ?? ''}></icm-cards>`)
      : html`<i>${summary.range}</i>`;
  return html`
    <li>
      <a href=${href} data-grade=${grade}>
        ${cards}
        <span class="what">
          <b>${deed} · ${position}</b>
          <span>${[`${depth}\u00a0BB`, remark || (format && formats[format])].filter(Boolean).join(' · ')}</span>
        </span>
        <span class="cost">
          <b>${gradeName(app, grade)}</b>
          ${lossShare > 0 ? html`<span>−${shareText(app, lossShare)}</span>` : nothing}
        </span>
      </a>
    </li>
  `;
}
