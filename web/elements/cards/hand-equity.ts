import { css, html, nothing } from 'lit';
import { cardWords } from '../../locales/cards.js';
import { awaitsHands, type EquityModel, equityModel } from '../../model/cards/models.js';
import type { Context } from '../../model/context.js';
import { type Attributes, attributeOf } from '../../model/inputs.js';
import { type Calculation, CancellableElement } from '../base/cancellable.js';
import { changedValue } from './control.js';
import { drawHolding, faceStyles } from './faces.js';
import { handListStyles } from './styles.js';
import { drawTableCards } from './table-cards.js';

/**
 * The chances of 2 to 10 hands or ranges at a showdown.
 *
 * @element icm-hand-equity
 * @attr hands - Hands or ranges, as in `9s9h vs QQ+,AK`.
 * @attr board - Up to five cards.
 * @attr dead-cards - Cards that cannot come.
 * @attr editable - Adds pickers and range editors, and lets the reader add and remove hands.
 * @fires icm-change - The reader changed the inputs: `detail.inputs` has them as attributes.
 * @csspart editor - The pickers.
 * @csspart status - The progress bar and its button.
 * @csspart equity - A hand's equity.
 * @csspart card - A card.
 * @csspart note - The line that says what was counted.
 */
export class IcmHandEquity extends CancellableElement<EquityModel> {
  static override options = ['editable'];
  static override styles = [
    CancellableElement.styles,
    faceStyles,
    handListStyles,
    css`
      .frame {
        container-type: inline-size;
      }
      .editor,
      .editor ~ .outcome {
        display: flow-root;
      }
      @container (min-width: 44em) {
        .editor {
          margin-bottom: 0;
          float: inline-start;
          width: 22em;
        }
        .editor ~ * {
          margin-inline-start: 24em;
        }
        .editor ~ .status {
          margin-inline-start: 26em;
        }
      }
      [part='equity'] {
        flex: none;
        margin-inline-start: auto;
        font-size: 1.3em;
      }
      .bar {
        display: flex;
        height: 0.6em;
        margin-block: 0.3em 0.2em;
        overflow: hidden;
        border-radius: 0.3em;
        background: var(--line);
        forced-color-adjust: none;
        print-color-adjust: exact;
      }
      .win {
        background: var(--accent);
      }
      .tie {
        background: repeating-linear-gradient(135deg, var(--accent) 0 2px, transparent 2px 5px);
      }
      .chances {
        flex-wrap: wrap;
        gap: 0 1em;
        color: var(--muted);
        font-size: 0.85em;
      }
    `,
  ];

  protected override async calculate(
    context: Context,
    { signal, report }: Calculation<EquityModel>,
  ) {
    if (awaitsHands(context)) return undefined;
    return equityModel(context, signal, report);
  }

  protected override drawEditor(attributes: Attributes) {
    if (attributes.editable === undefined) return nothing;
    const fields = ['hands', 'board', 'deadCards'].map(
      (input) => html`
        <icm-card-field
          reportsUnfinished
          .input=${input}
          .value=${attributes[attributeOf(input)] ?? ''}
          .inputs=${attributes}
          @change=${(event: Event) => this.edit({ [attributeOf(input)]: changedValue(event) })}
        ></icm-card-field>
      `,
    );
    return html`<div class="editor" part="editor">${fields}</div>`;
  }

  protected override draw(model: EquityModel | undefined, context: Context) {
    if (!awaitsHands(context)) return super.draw(model, context);
    return html`<p class="notice" part="notice">${cardWords[context.language].equity.incomplete}</p>`;
  }

  protected override drawResult(model: EquityModel, context: Context) {
    const { format, language } = context;
    const words = cardWords[language];
    const { title, note, notices } = model.numbers;
    const about = model.about && html`<small>${model.about}</small>`;
    const rows = model.players.map(
      ({ name, holding, win, tie, equity, error }) => html`
        <li>
          <p class="line">
            <span class="name">${name}</span>
            ${drawHolding(holding, words)}
            <span class="unseen">${words.equity.equity}</span>
            <b part="equity">${about}${format.chance(equity)}</b>
          </p>
          <div class="bar">
            <span class="win" .style=${`width:${win * 100}%`}></span>
            <span class="tie" .style=${`width:${(equity - win) * 100}%`}></span>
          </div>
          <p class="line chances">
            <span>${words.equity.win} ${format.chance(win)}</span>
            <span>${words.equity.tie} ${format.chance(tie)}</span>
            ${error && html`<span>${error}</span>`}
          </p>
        </li>
      `,
    );
    return html`
      <p class="title" part="title">${title}</p>
      ${drawTableCards(model, context)}
      <ul>${rows}</ul>
      <p class="note" part="note">${note}</p>
      ${this.drawNotices(context, notices)}
    `;
  }
}
