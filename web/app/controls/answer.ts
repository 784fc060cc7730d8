// The card with a view's main figures, and the strip that keeps them in sight above a keyboard.

import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type FigureName, IcmError } from '../../engine/index.js';
import type { Term } from '../../locales/glossary.js';
import { MOST_SEATS } from '../../model/ranges/positions.js';
import type { Patch } from '../../model/spot/sheet.js';
import type { App } from '../app.js';
import { type Compute, Latest } from './latest.js';
import { term } from './term.js';

export interface Headline {
  label: string;
  text: string;
  /** The glossary's entry for the label. */
  term?: Term;
  /** A smaller line under the label. */
  detail?: string;
  /** A smaller line under the figure. */
  change?: string;
  /** From 0 to 1, drawn as a bar. */
  share?: number;
  isVerdict?: boolean;
}

export interface AnswerLook {
  /** What the figures are, with their unit if they print none. */
  caption?: unknown;
  /** A row for each player, in place of one leading figure over the rest. */
  isPerPlayer?: boolean;
  /** The reader has not yet typed a spot of their own. */
  isSample?: boolean;
  /** The figures rest on stacks or prizes that are a guess. */
  isEstimate?: boolean;
  foot?: unknown;
}

/** Headlines that are already worked out. */
export interface Answer {
  result?: Headline[];
  isStale: boolean;
  /** Takes the place of the figures. */
  problem?: IcmError;
}

const figureTerms: Partial<Record<FigureName, Term>> = {
  'bubble-factor': 'bubble-factor',
  'required-equity': 'required-equity',
  'risk-premium': 'risk-premium',
  'pot-odds': 'required-equity',
  'call-ev': 'ev',
  ev: 'ev',
  'outs-probability': 'outs',
};

/** Headlines from the engine's figures. One that lacks an input is left out, unless it is first. */
export const figures =
  (...wanted: [of: FigureName, label: string][]): Compute<Headline[]> =>
  async ({ run, spot, format }) => {
    const headlines: Headline[] = [];
    for (const [of, label] of wanted) {
      try {
        const figure = await run('figure', { ...spot, of, explain: false });
        const text = format.quantity(figure, { withUnit: true });
        headlines.push({
          label,
          text,
          term: figureTerms[of],
          isVerdict: figure.unit === 'verdict',
        });
      } catch (error) {
        const lacksInput = error instanceof IcmError && error.code === 'missing-input';
        if (!lacksInput || headlines.length === 0) throw error;
      }
    }
    return headlines;
  };

/** Everyone at a final table, and only the first few of a bigger field. */
export const headlinesFor = (players: number) => (players <= MOST_SEATS ? players : 6);

const toneOf = (text: string) =>
  text.startsWith('+') ? 'good' : text.startsWith('−') ? 'bad' : '';

const latest = new Latest<Headline[]>();

/** More players than this stand in columns, without their details. */
const MOST_ROWS = 5;

/** In Latin letters, of which a Japanese one takes the room of two. */
const widthOf = (text: string) => text.replace(/[\u3000-\uffef]/g, '..').length;

/** The stylesheet makes no more columns than leave room for this much of a name. */
const LONGEST_LABEL = 10;

const rowWidth = ({ label, text }: Headline) =>
  Math.min(widthOf(label), LONGEST_LABEL) + widthOf(text);

function drawHeadline(app: App, headline: Headline, isLead: boolean) {
  const { label, text, detail, change, share } = headline;
  return html`
    <p class=${classMap({ leading: isLead, barred: share !== undefined, changed: !!change })} .style=${share === undefined ? '' : `--share:${share}`}>
      <span>${headline.term ? term(app, headline.term, label) : label}</span>
      <b class=${toneOf(text)}>${text}</b> ${detail ? html`<small>${detail}</small>` : nothing}
      ${change ? html`<small class="change">${change}</small>` : nothing}
    </p>
  `;
}

/** Seen only while an on-screen keyboard is up, when the answer itself may be out of sight. */
export const drawGlance = (headlines: Headline[]) => html`
  <div class="glance" aria-hidden="true">
    ${headlines.slice(0, 6).map(({ label, text }) => html`<p><span>${label}</span> <b>${text}</b></p>`)}
  </div>
`;

export function drawAnswer(
  app: App,
  attributes: Patch,
  answer: Compute<Headline[]> | Answer,
  { caption, isPerPlayer, isSample, isEstimate, foot }: AnswerLook,
) {
  const { words } = app;
  const known: Answer =
    typeof answer === 'function'
      ? latest.follow(app, app.route.path.join('/'), attributes, answer)
      : answer;
  const { result = [], isStale, problem } = known;
  if (problem) return html`<p class="answer failed" role="alert">${app.describe(problem)}</p>`;

  const tag = isEstimate ? words.others.estimate : isSample && words.home.sample;
  const lead = isPerPlayer ? undefined : (result.find(({ isVerdict }) => isVerdict) ?? result[0]);
  const layout = !isPerPlayer ? '' : result.length > MOST_ROWS ? 'ranks crowded' : 'ranks';
  return html`
    <section class="answer ${isStale ? 'stale' : ''}" aria-label=${words.shell.answer}>
      <div class="caption">
        <div>${caption}</div>
        ${tag ? html`<em class="tag">${tag}</em>` : nothing}
      </div>
      <div class="figures ${layout}" .style=${`--row:${Math.max(0, ...result.map(rowWidth))}`} role="status">
        ${result.map((headline) => drawHeadline(app, headline, headline === lead))}
      </div>
      ${foot}
    </section>
    ${drawGlance(result)}
  `;
}
