import { html, nothing } from 'lit';
import { IcmError } from '../../engine/index.js';
import { cardWords } from '../../locales/cards.js';
import { attempt } from '../../model/attempt.js';
import { RANKS, slotsShown } from '../../model/cards/holding.js';
import { baseStyles, controlStyles } from '../base/styles.js';
import { Control } from './control.js';
import { cardName, drawCard, drawFace, faceStyles, rankText, SUITS } from './faces.js';
import { pickerStyles } from './styles.js';

/**
 * Picks cards with a thumb: a slot, a rank, then a suit. They can be typed too.
 *
 * @element icm-card-picker
 * @attr value - The cards, such as `AhKh`. The property follows the reader's picks.
 * @attr count - The most cards to pick; 2 by default.
 * @attr used - Cards that are elsewhere, and cannot be picked.
 * @attr label - What the cards are.
 * @attr ranges - Lets the text be a range instead.
 * @fires change - The reader changed `value`.
 * @slot actions - Buttons at the end of the row.
 * @csspart card - A card.
 * @csspart input - The text box.
 */
export class IcmCardPicker extends Control {
  static override properties = { count: { type: Number }, used: {}, ranges: { type: Boolean } };
  static override styles = [baseStyles, controlStyles, faceStyles, pickerStyles];

  count = 2;
  used = '';
  ranges = false;
  /** The slot being filled, and the rank chosen for it so far. */
  private open?: { slot: number; rank?: string };

  /** Shuts the pad of ranks and suits. */
  close(): void {
    this.open = undefined;
    this.requestUpdate();
  }

  private get words() {
    return cardWords[this.language];
  }

  private get most(): number {
    return this.count >= 1 ? Math.floor(this.count) : 2;
  }

  private cardsIn(text: string): string[] {
    const parsed = attempt(() => this.icm.parseCards(text));
    return parsed instanceof IcmError ? [] : parsed.cards;
  }

  private get cards(): string[] {
    const cards = this.cardsIn(this.value);
    return cards.length > this.most ? [] : cards;
  }

  protected override read(text: string) {
    const parsed = attempt(() => this.icm.parseCards(text));
    if (this.ranges && (parsed instanceof IcmError || parsed.cards.length > this.most)) {
      const range = attempt(() => this.icm.parseRange(text));
      return range instanceof IcmError ? this.problemIn(range) : { value: text.trim() };
    }
    if (parsed instanceof IcmError) return this.problemIn(parsed);
    const { cards } = parsed;
    if (cards.length > this.most) {
      const details = { cards: cards.length, count: this.most };
      return { problem: this.format.sentence(this.words.picker.tooMany, details) };
    }
    const used = attempt(() => this.icm.parseCards(this.used ?? ''));
    if (used instanceof IcmError) return this.problemIn(used);
    const value = cards.find((card) => used.cards.includes(card));
    if (!value) return { value: cards.join('') };
    return this.problemIn(
      new IcmError({ code: 'duplicate-card', field: 'value', details: { value } }),
    );
  }

  protected override awaitsMore(text: string): boolean {
    return [...SUITS, '2'].some((next) => 'value' in this.read(text + next));
  }

  /** Focus follows, since the button that was pressed may be gone or disabled. */
  private async show(open: typeof this.open, focus: string): Promise<void> {
    this.open = open;
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
    this.renderRoot.querySelector('.pad')?.scrollIntoView({ block: 'nearest' });
  }

  private openAt(slot: number): void {
    void this.show({ slot: Math.min(slot, this.cards.length) }, '.ranks button:enabled');
  }

  private finish(slot: number): void {
    void this.show(undefined, `.slot:nth-child(${slot + 1})`);
  }

  private put(slot: number, card: string): void {
    const { cards } = this;
    cards[slot] = card;
    this.commit(cards.join(''));
    if (slot + 1 < this.most) this.openAt(slot + 1);
    else this.finish(slot);
  }

  private take(slot: number): void {
    this.commit(this.cards.filter((_, index) => index !== slot).join(''));
    this.openAt(slot);
  }

  private drawSlot(slot: number, card: string | undefined) {
    const { picker } = this.words;
    const name = card ? cardName(card, this.words) : picker.noCard;
    const isOpen = this.open?.slot === slot;
    return html`
      <button
        class="slot"
        aria-label=${this.format.sentence(picker.slot, { slot: slot + 1, card: name })}
        aria-expanded=${isOpen}
        @click=${() => (isOpen ? this.close() : this.openAt(slot))}
      >
        ${card ? drawCard(card) : '+'}
      </button>
    `;
  }

  private drawPad(slot: number, chosen = '') {
    const { picker, suits } = this.words;
    const { cards } = this;
    const taken = [...this.cardsIn(this.used ?? ''), ...cards.filter((_, at) => at !== slot)];
    const rankButtons = RANKS.map(
      (rank) => html`
        <button
          class="rank"
          aria-pressed=${rank === chosen}
          ?disabled=${SUITS.every((suit) => taken.includes(rank + suit))}
          @click=${() => this.show({ slot, rank }, '.suits button:enabled')}
        >
          ${rankText(rank)}
        </button>
      `,
    );
    const suitButtons = SUITS.map(
      (suit) => html`
        <button
          aria-label=${chosen ? cardName(chosen + suit, this.words) : suits[suit]}
          ?disabled=${!chosen || taken.includes(chosen + suit)}
          @click=${() => this.put(slot, chosen + suit)}
        >
          ${drawFace(chosen, suit)}
        </button>
      `,
    );
    const onKey = (event: KeyboardEvent) => event.key === 'Escape' && this.finish(slot);
    return html`
      <div class="pad" @keydown=${onKey}>
        <div class="ranks" role="group" aria-label=${picker.rank}>${rankButtons}</div>
        <div class="suits" role="group" aria-label=${picker.suit}>${suitButtons}</div>
        <div class="ends">
          <button class="quiet" ?disabled=${!cards[slot]} @click=${() => this.take(slot)}>
            ${picker.clear}
          </button>
          <button class="quiet" @click=${() => this.finish(slot)}>${picker.close}</button>
        </div>
      </div>
    `;
  }

  protected override draw() {
    const { cards, most, open } = this;
    const label = this.label || this.words.picker.label;
    const length = slotsShown(most, cards);
    return html`
      <div role="group" aria-label=${label}>
        ${this.label ? html`<p class="caption" aria-hidden="true">${label}</p>` : nothing}
        <div class="row upright">
          ${Array.from({ length }, (_, slot) => this.drawSlot(slot, cards[slot]))}
          <input
            part="input"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-label=${this.format.sentence(this.words.picker.asText, { label })}
            placeholder=${this.words.picker[this.ranges ? 'orRange' : 'orType']}
            aria-invalid=${Boolean(this.problem)}
            .value=${this.boxText}
            @focus=${this.close}
            @blur=${this.onLeave}
            @input=${this.onType}
            @compositionend=${this.onType}
          />
          <slot name="actions"></slot>
        </div>
        ${open && this.drawPad(Math.min(open.slot, cards.length), open.rank)}
        ${this.drawProblem()}
      </div>
    `;
  }
}
