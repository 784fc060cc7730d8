// What the elements that reply to given ranges share.

import { css, html, nothing } from 'lit';
import { rangeWords } from '../../locales/ranges.js';
import type { Context } from '../../model/context.js';
import { isChipEv, type Measure, measureIn } from '../../model/ranges/choices.js';
import { withGainsIfAsked } from '../../model/ranges/gains.js';
import {
  type GivenRange,
  labelOf,
  type ReplyModel,
  type SeatRange,
  writeCallers,
} from '../../model/ranges/reply-model.js';
import type { RuleReport } from '../../model/ranges/rule.js';
import { spaced } from '../../model/ranges/view.js';
import type { Calculation } from '../base/cancellable.js';
import { changedValue } from '../cards/control.js';
import { drawView } from './draw.js';
import { GridElement } from './grid-element.js';

export const optionsOf = ({ signal, report }: Calculation<ReplyModel>) => ({
  signal,
  onProgress: ({ fraction }: { fraction: number }) => report(fraction),
});

export const replyOptions = ['editable', 'chip-ev', 'by', 'compare', 'selected', 'gains'];

export const drawRangeEditor = (
  { label, range }: GivenRange,
  change: (range: string) => void,
) => html`
  <icm-range-editor
    folded
    .label=${label}
    .value=${range}
    @change=${(event: Event) => change(changedValue(event))}
  ></icm-range-editor>
`;

function drawRule({ title, failures }: RuleReport, { language }: Context) {
  const items = failures.map(
    ({ heading, hands, size, worst }) => html`
      <p class="name">${heading}</p>
      <p class="written"><b>${spaced(hands)}</b> ${size}<br />${worst}</p>
    `,
  );
  return html`
    <div class="rule" part="rule">
      <p class="written"><b>${title}</b></p>
      ${items.length > 0 ? items : html`<p>${rangeWords[language].rule.holds}</p>`}
    </div>
  `;
}

export abstract class ReplyElement extends GridElement<ReplyModel> {
  static override styles = [
    GridElement.styles,
    css`
      .editor {
        margin-bottom: 0.3em;
      }
      icm-range-editor {
        margin: 0;
      }
      /* A saved picture has no editors, and names their ranges instead. */
      .caption {
        display: var(--icm-caption, none);
      }
      .editor .quiet {
        margin-inline: -0.6em;
        text-align: start;
      }
      .given {
        font-size: 0.92em;
      }
      .switch {
        display: flex;
        gap: 0.3em;
        max-width: 22em;
        margin-block: 0.5em;
      }
      .switch button {
        flex: 1;
        font-size: 0.92em;
      }
      .switch [aria-pressed='true'] {
        font-weight: 700;
      }
      .rule {
        display: grid;
        gap: 0.2em;
        padding-inline-start: 0.7em;
        border-inline-start: 3px solid var(--line);
      }
    `,
  ];

  protected drawCallerEditors(context: Context, callers: SeatRange[]) {
    const change = (seat: number) => (range: string) => {
      const changed = callers.map((old) => (old.seat === seat ? { seat, range } : old));
      this.edit({ callers: writeCallers(context.names, changed) });
    };
    return callers.map(({ seat, range }) =>
      drawRangeEditor({ label: labelOf(context, 'callerRange', seat), range }, change(seat)),
    );
  }

  private drawSwitch(chosen: Measure, { language }: Context) {
    const words = rangeWords[language];
    const buttons = (['prizes', 'chips'] as const).map(
      (measure) => html`
        <button aria-pressed=${measure === chosen} @click=${() => this.choose({ by: measure })}>
          ${words.by[measure]}
        </button>
      `,
    );
    return html`<div class="switch" role="group" aria-label=${words.valueBy}>${buttons}</div>`;
  }

  protected override drawResult(model: ReplyModel, context: Context) {
    const measure = measureIn(context);
    const view = withGainsIfAsked(context, model.viewBy(measure), measure);
    const rule = model.ruleBy(measure);
    const { title, note, notices } = view.numbers;
    const given = model.given.map(
      ({ label, range }) => html`
        <p class="given written">
          <span class="name">${label}</span>
          ${spaced(range) || rangeWords[context.language].noHands}
        </p>
      `,
    );
    return html`
      <p class="title" part="title">${title}</p>
      <div class=${context.attributes.editable === undefined ? '' : 'caption'}>${given}</div>
      ${isChipEv(context) ? nothing : this.drawSwitch(measure, context)}
      ${drawView(view, this.grid, context, rule && drawRule(rule, context))}
      <p class="note" part="note">${note}</p>
      ${this.drawNotices(context, notices)}
    `;
  }
}
