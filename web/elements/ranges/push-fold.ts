import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PushFoldDecision, PushFoldResult } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { headOf } from '../../model/bounties.js';
import type { Context } from '../../model/context.js';
import type { Attributes } from '../../model/inputs.js';
import { isChipEv } from '../../model/ranges/choices.js';
import { depthsTable } from '../../model/ranges/future.js';
import { withGainsIfAsked } from '../../model/ranges/gains.js';
import {
  accuracyOf,
  assumptionsOf,
  decisionAt,
  decisionFor,
  decisionView,
  equitiesTable,
  lockOf,
  positionOf,
  readLocks,
  type Situation,
  situationIn,
  situationKey,
  situationName,
  solverInput,
  solverNotices,
  writeLocks,
} from '../../model/ranges/solution.js';
import type { TableModel } from '../../model/table.js';
import type { Calculation } from '../base/cancellable.js';
import { languageOf } from '../base/page.js';
import { tableStyles } from '../base/styles.js';
import { changedValue } from '../cards/control.js';
import { drawTable } from '../table/draw.js';
import { drawView } from './draw.js';
import { GridElement } from './grid-element.js';
import { solverStyles } from './styles.js';

const drawDepths = (table: TableModel) => html`
  <div class="depths" part="depths"><p class="title">${table.title}</p>${drawTable(table)}</div>
`;

/**
 * The push/fold equilibrium of 2 to 10 seats. Stacks are in order of action, and end with the blinds.
 *
 * @element icm-push-fold
 * @attr small-blind - In chips.
 * @attr big-blind - In chips.
 * @attr ante - Chips from each seat.
 * @attr big-blind-ante - Chips from the big blind.
 * @attr other-stacks - Players who are in the tournament but not in this hand.
 * @attr chip-ev - Values everything in chips, and needs no payouts.
 * @attr future-hands - How many later hands to play out. Each depth shows as it is finished.
 * @attr hero - The seat that shows first, facing the shove of `villain` if there is one.
 * @attr situation - The decision on show, in place of that one: `BTN`, or `BB vs CO & BTN`.
 * @attr selected - The hand whose gains show first.
 * @attr gains - Writes each hand's gain in its cell.
 * @attr locks - Ranges to hold fixed, by position or name: `BTN: top 30% | BB vs CO & BTN: QQ+`.
 * @fires icm-change - The reader changed `locks`, `situation` or `selected`: `detail.inputs` has all inputs as attributes.
 * @csspart status - The progress bar, or whether the target was reached.
 * @csspart seat - The button of a seat.
 * @csspart grid - The grid.
 * @csspart share - The size of the range.
 * @csspart detail - The gains of the chosen hand.
 * @csspart text - The range as text.
 * @csspart depths - What each depth of `future-hands` changes.
 * @csspart accuracy - The exploitability.
 * @csspart limits - What the model assumes.
 */
export class IcmPushFold extends GridElement<PushFoldResult> {
  static override options = ['chip-ev', 'situation', 'selected', 'locks', 'gains'];
  static override styles = [GridElement.styles, tableStyles, solverStyles];

  private situation: Partial<Situation> = {};

  /** The reader's choice of decision also gives way to another `hero` or `villain`. */
  protected override beneath(name: string, written: Attributes) {
    const { situation, hero, villain } = written;
    return name === 'situation' ? [situation, hero, villain].join('|') : written[name];
  }

  protected override calculate(context: Context, { signal, report }: Calculation<PushFoldResult>) {
    this.situation = situationIn(context);
    return context.run('solvePushFold', solverInput(context), {
      signal,
      onProgress: ({ fraction, partial }) => report(fraction, partial),
    });
  }

  private show(decision: PushFoldDecision | undefined, context: Context): void {
    if (!decision) return;
    this.situation = decision;
    this.choose({ situation: situationKey(context, decision) });
  }

  /** Without a range, unlocks. */
  private lock(decision: PushFoldDecision, context: Context, frequencies?: string): void {
    const locks = readLocks(context, this.allAttributes().locks);
    const own = lockOf(locks, decision);
    const key = situationKey(context, decision);
    const kept = locks.filter((lock) => lock !== own && situationKey(context, lock) !== key);
    const added = frequencies === undefined ? [] : [{ ...decision, frequencies }];
    this.edit({ locks: writeLocks(context, [...kept, ...added]) });
  }

  /** A lock may be what is wrong, as when its seat has gone, so this outlives an error. */
  protected override drawEditor({ locks }: Attributes) {
    const words = rangeWords[languageOf(this)].solver;
    const unlock = html`
      <button class="quiet" @click=${() => this.edit({ locks: '' })}>${words.unlockAll}</button>
    `;
    return html`
      <div class="status">
        <p class="title" part="title">${words.title}</p>
        ${locks?.trim() ? unlock : nothing}
      </div>
    `;
  }

  protected override drawStatus() {
    const words = rangeWords[languageOf(this)].solver;
    const result = this.error || this.running ? undefined : this.shown?.result;
    const verdict = result?.converged ? `✓ ${words.converged}` : words.notConverged;
    const tone = result?.converged ? 'good' : 'bad';
    if (this.error && !this.running) return nothing;
    return super.drawStatus(html`<span role="status" class=${tone}>${result && verdict}</span>`);
  }

  private drawSeats(result: PushFoldResult, current: PushFoldDecision, context: Context) {
    const { format, values, language } = context;
    const words = rangeWords[language].solver;
    const buttons = Array.from(values.stacks ?? [], (stack, seat) => {
      const own = result.decisions.filter((decision) => decision.seat === seat);
      const head = isChipEv(context) ? undefined : headOf(context, seat);
      return html`
        <button
          part="seat"
          aria-pressed=${seat === current.seat}
          ?disabled=${own.length === 0}
          @click=${() => this.show(decisionAt(result, seat, current), context)}
        >
          <b>${positionOf(context, seat)}</b>
          <small>${format.name(seat)} ${format.chips(stack)}</small>
          ${head && html`<small>KO ${head}</small>`}
          ${own.some(({ locked }) => locked) ? html`<small>${words.locked}</small>` : nothing}
        </button>
      `;
    });
    return html`<div class="seats" role="group" aria-label=${words.seat}>${buttons}</div>`;
  }

  private drawSituations(result: PushFoldResult, current: PushFoldDecision, context: Context) {
    const words = rangeWords[context.language].solver;
    const own = result.decisions.filter(({ seat }) => seat === current.seat);
    const options = own.map(
      (decision, index) => html`
        <option value=${index} .selected=${live(decision === current)}>
          ${situationName(context, decision)} · ${context.format.chance(decision.share)}
          ${decision.locked ? `· ${words.locked}` : ''}
        </option>
      `,
    );
    const onChange = (event: Event) => this.show(own[Number(changedValue(event))], context);
    return html`<select aria-label=${words.situation} @change=${onChange}>${options}</select>`;
  }

  private drawDecision(result: PushFoldResult, decision: PushFoldDecision, context: Context) {
    const words = rangeWords[context.language].solver;
    const measure = isChipEv(context) ? 'chips' : 'prizes';
    const view = withGainsIfAsked(context, decisionView(context, result, decision), measure);
    const lock = lockOf(readLocks(context, context.attributes.locks), decision);
    const range = lock
      ? html`
          <icm-range-editor
            .label=${view.numbers.title}
            .value=${lock.frequencies}
            @change=${(event: Event) => this.lock(decision, context, changedValue(event))}
          ></icm-range-editor>
        `
      : drawView(view, this.grid, context);
    return html`
      ${this.drawSeats(result, decision, context)}
      ${this.drawSituations(result, decision, context)}
      ${range}
      ${context.values.futureHands ? drawDepths(depthsTable(context, result, decision)) : nothing}
      <button
        class="lock"
        ?disabled=${decision.forced}
        @click=${() => this.lock(decision, context, lock ? undefined : view.text)}
      >
        ${lock ? words.unlock : words.lock}
      </button>
      <p class="note" part="note">${view.numbers.note}</p>
    `;
  }

  protected override drawResult(result: PushFoldResult, context: Context) {
    const words = rangeWords[context.language].solver;
    const decision = decisionFor(result, this.situation);
    const locks = result.decisions
      .filter(({ locked }) => locked)
      .map((locked) => situationKey(context, locked))
      .join(', ');
    return html`
      ${decision && this.drawDecision(result, decision, context)}
      ${locks && html`<p class="notice">${context.format.sentence(words.locks, { locks })}</p>`}
      ${this.drawNotices(context, solverNotices(result, Boolean(this.running)))}
      <p class="note" part="accuracy">${accuracyOf(context, result)}</p>
      <p class="note" part="limits">${assumptionsOf(context)}</p>
      <details>
        <summary>${words.equities}</summary>
        ${drawTable(equitiesTable(context, result))}
      </details>
    `;
  }
}
