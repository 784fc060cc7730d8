// The best reply to given ranges: which hands call a shove, shove, or shove over a raise.

import { html, nothing } from 'lit';
import { IcmError } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { attempt } from '../../model/attempt.js';
import type { Context } from '../../model/context.js';
import type { Attributes } from '../../model/inputs.js';
import {
  callersIn,
  callModel,
  labelOf,
  type ReplyModel,
  shoveModel,
} from '../../model/ranges/reply-model.js';
import { openingAttribute, reshoveModel, reshoveRangesIn } from '../../model/ranges/reshove.js';
import type { Calculation } from '../base/cancellable.js';
import { drawRangeEditor, optionsOf, ReplyElement, replyOptions } from './reply-element.js';

/**
 * The hands with which the hero calls the villain's shove. The last two stacks post the blinds.
 *
 * @element icm-call-range
 * @attr range - The range that the villain shoves.
 * @attr by - `prizes` or `chips`: which range shows first.
 * @attr chip-ev - Values hands in chips alone, and needs no payouts.
 * @attr compare - A rule-of-thumb range to lay over the grid, with where it fails.
 * @attr selected - The hand whose gains show first.
 * @attr gains - Writes each hand's gain in its cell.
 * @attr editable - Lets the reader edit the villain's range.
 * @fires icm-change - The reader changed the range, `by` or `selected`: `detail.inputs` has all inputs as attributes.
 * @csspart grid - The grid.
 * @csspart share - The size of the range, by prizes and by chips.
 * @csspart detail - The gains of the chosen hand.
 * @csspart text - The range as text.
 * @csspart rule - Where the rule of thumb fails.
 * @cssprop --icm-chips-only - The colour of hands that chips would play and ICM folds.
 */
export class IcmCallRange extends ReplyElement {
  static override options = replyOptions;

  protected override calculate(context: Context, calculation: Calculation<ReplyModel>) {
    return callModel(context, optionsOf(calculation));
  }

  protected override drawEditor({ editable, range = '' }: Attributes) {
    const { context } = this;
    const seat = context?.values.villain;
    if (editable === undefined || !context || seat === undefined) return nothing;
    const given = { label: labelOf(context, 'shoverRange', seat), range };
    const editor = drawRangeEditor(given, (edited) => this.edit({ range: edited }));
    return html`<div class="editor" part="editor">${editor}</div>`;
  }
}

/**
 * The hands with which the hero shoves first in. Otherwise it is like `icm-call-range`.
 *
 * @element icm-shove-range
 * @attr callers - Who calls with what, as in `B: 22+,A2s+ | C: QQ+`.
 * @attr range - Without `callers`, the calling range of the villain, or else of every seat behind.
 * @attr by - `prizes` or `chips`: which range shows first.
 * @attr chip-ev - Values hands in chips alone, and needs no payouts.
 * @attr compare - A rule-of-thumb range to lay over the grid, with where it fails.
 * @attr selected - The hand whose gains show first.
 * @attr gains - Writes each hand's gain in its cell.
 * @attr editable - Lets the reader edit each caller's range.
 * @fires icm-change - The reader changed a range, `by` or `selected`: `detail.inputs` has all inputs as attributes.
 * @csspart grid - The grid.
 * @csspart share - The size of the range.
 * @csspart detail - The gains of the chosen hand.
 * @csspart text - The range as text.
 * @csspart rule - Where the rule of thumb fails.
 */
export class IcmShoveRange extends ReplyElement {
  static override options = [...replyOptions, 'callers'];

  protected override calculate(context: Context, calculation: Calculation<ReplyModel>) {
    return shoveModel(context, optionsOf(calculation));
  }

  protected override drawEditor(attributes: Attributes) {
    const { context } = this;
    if (attributes.editable === undefined || !context) return nothing;
    const callers = attempt(() => callersIn({ ...context, attributes }));
    if (callers instanceof IcmError) return nothing;
    return html`<div class="editor" part="editor">${this.drawCallerEditors(context, callers)}</div>`;
  }
}

/**
 * The hands with which the hero goes all-in over the villain's raise, where nobody just calls it.
 *
 * @element icm-reshove-range
 * @attr raise-to - The villain's whole raise, in chips.
 * @attr range - The hands that the villain opens. Without it, a usual range for the seat is assumed.
 * @attr call-range - Those of them that call the all-in. Without it, they are solved to equilibrium.
 * @attr callers - Seats behind the hero that may call too, as in `D: QQ+`. The others fold.
 * @attr by - `prizes` or `chips`: which range shows first.
 * @attr chip-ev - Values hands in chips alone, and needs no payouts.
 * @attr compare - A rule-of-thumb range to lay over the grid, with where it fails.
 * @attr selected - The hand whose gains show first.
 * @attr gains - Writes each hand's gain in its cell.
 * @attr editable - Lets the reader edit each of the ranges.
 * @fires icm-change - The reader changed a range, `by` or `selected`: `detail.inputs` has all inputs as attributes.
 * @csspart grid - The grid.
 * @csspart share - The size of the range, and how often the villain folds.
 * @csspart detail - The gains of the chosen hand.
 * @csspart text - The range as text.
 * @csspart rule - Where the rule of thumb fails.
 */
export class IcmReshoveRange extends ReplyElement {
  static override options = [...replyOptions, 'callers'];

  protected override calculate(context: Context, calculation: Calculation<ReplyModel>) {
    return reshoveModel(context, optionsOf(calculation));
  }

  /** Editing starts from the equilibrium's calls. An empty `call-range` would go back to them. */
  private drawCalls(context: Context, opener: number, callRange?: string) {
    const { format, language } = context;
    const words = rangeWords[language].reshove;
    const change = (range: string) => this.edit({ 'call-range': range || 'top 0%' });
    const [, solved] = this.shown?.result?.given ?? [];
    const sentence = callRange ? rangeWords[language].callerRange : words.solvedCalls;
    const label = format.sentence(sentence, { seat: opener });
    const solve = () => this.edit({ 'call-range': '' });
    return html`
      ${drawRangeEditor({ label, range: callRange ?? solved?.range ?? '' }, change)}
      ${callRange && html`<button class="quiet" @click=${solve}>${words.solveCalls}</button>`}
    `;
  }

  protected override drawEditor(attributes: Attributes) {
    const { context } = this;
    if (attributes.editable === undefined || !context) return nothing;
    const ranges = attempt(() => reshoveRangesIn({ ...context, attributes }));
    if (ranges instanceof IcmError) return nothing;
    const { opener, openRange, callRange, callers } = ranges;
    const words = rangeWords[context.language];
    const [assumed] = this.shown?.result?.given ?? [];
    const opens = openRange === undefined ? words.reshove.assumedOpens : words.openerRange;
    const label = context.format.sentence(opens, { seat: opener });
    return html`
      <div class="editor" part="editor">
        ${drawRangeEditor({ label, range: openRange ?? assumed?.range ?? '' }, (range) => this.edit({ [openingAttribute(attributes)]: range }))}
        ${this.drawCalls(context, opener, callRange)}
        ${this.drawCallerEditors(context, callers)}
      </div>
    `;
  }
}
