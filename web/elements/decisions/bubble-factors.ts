import { html, nothing } from 'lit';
import { decisionWords } from '../../locales/decisions.js';
import type { Context } from '../../model/context.js';
import {
  isSamePair,
  legendOf,
  type Matrix,
  matrixModel,
  matrixOf,
  type OpenedCell,
  openedCell,
  viewIn,
  viewNames,
  views,
  writePair,
} from '../../model/decisions/matrix-model.js';
import { wordsOf } from '../../model/decisions/report.js';
import type { Attributes } from '../../model/inputs.js';
import { selectionAttributes } from '../../model/selection.js';
import { sentences } from '../../model/sentences.js';
import { EditableElement } from '../base/editable.js';
import { backgroundOf, languageOf } from '../base/page.js';
import { baseStyles, controlStyles, tableStyles } from '../base/styles.js';
import { drawSteps, stepStyles } from '../prose/step-list.js';
import { afterKey, positionOf, within } from './matrix-cursor.js';
import { drawGrid, drawLegend, LONG } from './matrix-grid.js';
import { matrixStyles } from './matrix-styles.js';

const shownOf = async (matrix: Matrix, context: Context) => ({
  matrix,
  view: viewIn(context),
  model: matrixModel(matrix, context),
  opened: await openedCell(matrix, context),
});

type Shown = Awaited<ReturnType<typeof shownOf>>;

/**
 * The bubble factor of every pair as a heat map, caller by row. A cell opens its working.
 * Over 100 players, the row of `hero` alone.
 *
 * @element icm-bubble-factors
 * @attr show - The first view: `bubble-factor`, `required-equity` or `risk-premium`.
 * @attr opened - The cell whose working is open, by seat number: `2 vs 1`, or `2` for the average.
 * @attr rows - The rows to show, in order: players.
 * @attr columns - The columns to show, in order: players, and `average`.
 * @fires icm-change - The reader changed `show` or `opened`: `detail.inputs` has all inputs as attributes.
 * @csspart views - The buttons that switch the view.
 * @csspart table - The heat map.
 * @csspart legend - The bands.
 * @csspart working - The steps of the chosen cell.
 */
export class IcmBubbleFactors extends EditableElement<Shown> {
  static override options = ['show', 'opened', ...selectionAttributes];
  static override styles = [baseStyles, controlStyles, tableStyles, stepStyles, matrixStyles];

  private cursor = { row: 0, column: 2 };
  private topRow = 0;
  private pitch = 45;
  private progress?: number;

  protected override async compute(context: Context): Promise<Shown> {
    const showProgress = (progress?: { fraction: number }) => {
      this.progress = progress?.fraction;
      this.requestUpdate();
    };
    return shownOf(await matrixOf(context, showProgress).finally(showProgress), context);
  }

  /** Another view or cell of the same matrix. */
  private async show(choices: Attributes): Promise<void> {
    this.choose(choices);
    const { shown } = this;
    if (!shown) return;
    const { attributes } = shown.context;
    const next = await shownOf(shown.result.matrix, shown.context);
    if (shown.context.attributes === attributes) shown.result = next;
    this.requestUpdate();
  }

  private toggle(cell: HTMLTableCellElement): Promise<void> {
    this.cursor = positionOf(cell);
    const { model, opened } = this.shown?.result ?? {};
    const pair = model?.row(this.cursor.row)[this.cursor.column]?.pair;
    return this.show({ opened: pair && !isSamePair(pair, opened?.pair) ? writePair(pair) : '' });
  }

  private async onClick({ target }: Event): Promise<void> {
    const cell = (target as Element).closest('td');
    if (!cell) return;
    await this.toggle(cell);
    await this.updateComplete;
    // On a phone the working may open below the edge of the screen.
    const opened = this.renderRoot.querySelector('.opened');
    if (opened && opened.getBoundingClientRect().top > innerHeight - this.pitch) {
      opened.scrollIntoView({ block: 'nearest' });
    }
  }

  private onKeyDown(event: KeyboardEvent): void {
    const cell = (event.target as Element).closest('td');
    if (!cell || event.altKey || event.metaKey) return;
    const next = afterKey(positionOf(cell), event);
    if (next) {
      this.cursor = next;
      this.requestUpdate();
      this.performUpdate();
      this.renderRoot.querySelector<HTMLElement>('td[tabindex="0"]')?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      void this.toggle(cell);
    } else if (event.key === 'Escape' && this.shown?.result.opened) {
      void this.show({ opened: '' });
    } else {
      return;
    }
    event.preventDefault();
  }

  private readonly onScroll = {
    capture: true,
    passive: true,
    handleEvent: (event: Event) => {
      const scroller = event.target as Element;
      const row = scroller.querySelector('tbody [aria-rowindex]');
      if (row) this.pitch = row.getBoundingClientRect().height + 1;
      const topRow = Math.floor(scroller.scrollTop / this.pitch);
      if (Math.abs(topRow - this.topRow) < 3) return;
      this.topRow = topRow;
      this.requestUpdate();
    },
  };

  private drawOpened({ pair, figure }: OpenedCell, context: Context) {
    const { call, matrix } = wordsOf(context);
    const title = pair.villain === undefined ? matrix.averageOf : call.allIn;
    return html`
      <div class="opened" part="working">
        <p class="title">${context.format.sentence(title, { ...pair })}</p>
        ${drawSteps(figure, context)}
      </div>
    `;
  }

  protected override draw({ matrix, view, model, opened }: Shown, context: Context) {
    const { terms, matrix: words } = wordsOf(context);
    this.cursor = within(model, this.cursor);
    const { cursor, topRow, pitch, isPictured: drawsAll } = this;
    return html`
      <div class="views" part="views" role="group" aria-label=${words.views}>
        ${viewNames.map(
          (name) => html`
            <button aria-pressed=${name === view} @click=${() => this.show({ show: name })}>
              ${terms[views[name].term]}
            </button>
          `,
        )}
      </div>
      <div
        class="map"
        .style=${`--page:${backgroundOf(this)}`}
        @click=${this.onClick}
        @keydown=${this.onKeyDown}
        @scroll=${this.onScroll}
      >
        ${drawGrid(model, words, { cursor, topRow, pitch, drawsAll, chosen: opened?.pair })}
      </div>
      <div aria-live="polite">${opened && this.drawOpened(opened, context)}</div>
      <p class="note" part="note">${sentences(context, model.note, model.rows >= LONG && words.scrolls, words.hint)}</p>
      ${drawLegend(words, legendOf(matrix, context))}
      ${this.drawNotices(context, matrix.notices)}
    `;
  }

  protected override render() {
    const { working } = decisionWords[languageOf(this)].matrix;
    const bar =
      this.progress === undefined
        ? nothing
        : html`<progress aria-label=${working} value=${this.progress}></progress>`;
    return html`${bar}${super.render()}`;
  }
}
