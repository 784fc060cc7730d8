import { css, html, nothing } from 'lit';
import { IcmError } from '../../engine/index.js';
import { cardWords } from '../../locales/cards.js';
import { elementWords } from '../../locales/elements.js';
import { attempt } from '../../model/attempt.js';
import { DECK } from '../../model/cards/holding.js';
import { type Attributes, splitHands } from '../../model/inputs.js';
import { baseStyles, controlStyles } from '../base/styles.js';
import { Control, changedValue } from './control.js';
import type { IcmCardPicker } from './picker.js';

const MOST_HANDS = 10;

/**
 * The pickers for one input of a spot, for the elements that let a reader edit it.
 *
 * @internal
 */
export class IcmCardField extends Control {
  static override properties = {
    input: {},
    inputs: { attribute: false },
    holders: { attribute: false },
    reportsUnfinished: { type: Boolean },
  };
  static override styles = [
    baseStyles,
    controlStyles,
    css`
      :host {
        margin: 0;
      }
      icm-card-picker {
        margin-block: 0 0.3em;
      }
      icm-range-editor[folded] {
        margin: 0;
      }
      .sign {
        padding: 0;
        font-size: 1.2em;
      }
      svg {
        width: 20px;
        fill: none;
        stroke: currentColor;
        stroke-width: 1.5;
      }
    `,
  ];

  input: 'hands' | 'board' | 'deadCards' | 'range' = 'hands';
  /** The whole spot, whose other cards cannot be picked. */
  inputs: Attributes = {};
  /** What each hand is called, where their number is fixed. */
  holders?: readonly string[];
  /** Otherwise `value` waits until every hand has two cards or a range. */
  reportsUnfinished = false;
  /** Unlike `value`, these may hold a hand of which one card has been picked so far. */
  private hands: string[] = [];
  /** The `value` that `hands` belong to. */
  private handsOf?: string;
  /** The hand whose range grid is open. */
  private gridded?: number;
  private root?: Node;

  private cardsIn(text = ''): string[] {
    const parsed = attempt(() => this.icm.parseCards(text));
    return parsed instanceof IcmError ? [] : parsed.cards;
  }

  private used(hands: string[]): string {
    const { board, 'dead-cards': deadCards } = this.inputs;
    const held = hands.map((hand) => this.cardsIn(hand)).filter(({ length }) => length <= 2);
    const shared = Object.entries({ board, deadCards })
      .filter(([input]) => input !== this.input)
      .map(([, text]) => this.cardsIn(text));
    return [...new Set([...held, ...shared].flat())].join('');
  }

  private finished(): string[] {
    return this.hands.map((hand) => (this.cardsIn(hand).length === 1 ? '' : hand));
  }

  private get isWaiting(): boolean {
    return !this.reportsUnfinished && this.finished().includes('');
  }

  private setHands(hands: string[]): void {
    this.hands = hands;
    this.commit(this.isWaiting ? this.value : this.finished().join(' vs '));
    this.handsOf = this.value;
    // A hand that is half picked changes no value, but is the reader's to reset.
    this.dispatchEvent(new Event('input', { bubbles: true }));
  }

  private removeHand(index: number): void {
    this.gridded = undefined;
    this.setHands(this.hands.filter((_, each) => each !== index));
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.add')?.focus(),
    );
  }

  private toggleGrid(index: number): void {
    this.gridded = this.gridded === index ? undefined : index;
    this.requestUpdate();
  }

  /** One pad at a time. Closing on a click, not on focus, moves nothing from under a finger. */
  private readonly closeOthers = (event: Event) => {
    const path = event.composedPath();
    for (const picker of this.renderRoot.querySelectorAll<IcmCardPicker>('icm-card-picker')) {
      const isInside = picker.shadowRoot && path.includes(picker.shadowRoot);
      if (!isInside || (path[0] as Element).closest('[slot]')) picker.close();
    }
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.root = this.getRootNode();
    this.root.addEventListener('click', this.closeOthers);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.root?.removeEventListener('click', this.closeOthers);
  }

  private drawHand(hand: string, index: number) {
    const words = cardWords[this.language];
    const { format, hands } = this;
    const label = this.holders?.[index] ?? format.sentence(words.hand, { hand: index + 1 });
    const onChange = (event: Event) =>
      this.setHands(this.hands.map((old, each) => (each === index ? changedValue(event) : old)));
    const remove = html`
      <button
        slot="actions"
        class="quiet sign"
        aria-label=${format.sentence(words.picker.remove, { label })}
        @click=${() => this.removeHand(index)}
      >
        ×
      </button>
    `;
    const editor = html`
      <icm-range-editor
        .label=${label}
        .value=${this.cardsIn(hand).length === 1 ? '' : hand}
        @change=${onChange}
      ></icm-range-editor>
    `;
    return html`
      <icm-card-picker
        ranges
        .label=${label}
        .value=${hand}
        .used=${this.used(hands.filter((_, each) => each !== index))}
        @change=${onChange}
      >
        <button
          slot="actions"
          class="quiet"
          aria-label=${format.sentence(words.picker.grid, { label })}
          aria-pressed=${this.gridded === index}
          @click=${() => this.toggleGrid(index)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M1 1h18v18H1zM7 1v18M13 1v18M1 7h18M1 13h18" />
          </svg>
        </button>
        ${hands.length > 2 ? remove : nothing}
      </icm-card-picker>
      ${this.gridded === index ? editor : nothing}
    `;
  }

  private drawHands() {
    const words = cardWords[this.language];
    if (this.handsOf !== this.value) {
      const hands = splitHands(this.value);
      this.hands = hands.length < 2 ? [...hands, ''] : hands;
      this.handsOf = this.value;
    }
    const add = html`
      <button
        class="quiet add"
        ?disabled=${this.hands.length >= MOST_HANDS}
        @click=${() => this.setHands([...this.hands, ''])}
      >
        ${words.picker.add}
      </button>
    `;
    const waiting = html`<p class="notice" part="notice">${words.equity.incomplete}</p>`;
    return html`
      ${this.hands.map((hand, index) => this.drawHand(hand, index))}
      ${this.holders ? nothing : add} ${this.isWaiting ? waiting : nothing}
    `;
  }

  protected override draw() {
    if (this.input === 'hands') return this.drawHands();
    const label = elementWords[this.language].inputs[this.input];
    const onChange = (event: Event) => this.commit(changedValue(event));
    if (this.input === 'range') {
      return html`
        <icm-range-editor folded .label=${label} .value=${this.value} @change=${onChange}>
        </icm-range-editor>
      `;
    }
    return html`
      <icm-card-picker
        .label=${label}
        .count=${this.input === 'board' ? 5 : DECK}
        .value=${this.value}
        .used=${this.used(splitHands(this.inputs.hands ?? ''))}
        @change=${onChange}
      ></icm-card-picker>
    `;
  }
}
