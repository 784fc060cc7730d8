// What the pickers and editors share: a `value` as text, and a `change` event as an input has.

import { html, LitElement, nothing, type PropertyDeclarations } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeProblem, type Icm, type IcmError, loadIcm } from '../../engine/index.js';
import { elementWords } from '../../locales/elements.js';
import { forReader } from '../../locales/reader.js';
import { Format } from '../../model/format.js';
import { fallbackSlot } from '../base/element.js';
import { languageOf, watchLanguage } from '../base/page.js';

export const changedValue = ({ target }: Event) => (target as Control).value;

export abstract class Control extends LitElement {
  static override properties: PropertyDeclarations = { value: {}, label: {} };

  value = '';
  label = '';
  /** Set before anything is drawn. */
  protected icm!: Icm;
  /** Text as it was typed. It stays in its box for as long as `value` is what it left. */
  private typed?: { text: string; value: string; isUnfinished: boolean };
  private stopWatching?: () => void;

  protected abstract draw(): unknown;

  /** The value that a text stands for, or what is wrong with it. */
  protected read(text: string): { value: string } | { problem: string } {
    return { value: text };
  }

  /** Whether a text that cannot be read is the start of one that can. */
  protected awaitsMore(_text: string): boolean {
    return false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = watchLanguage(() => this.requestUpdate());
    loadIcm().then(
      (icm) => {
        this.icm = icm;
        this.requestUpdate();
      },
      // Without the engine, the fallback content stays.
      () => {},
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  protected get language() {
    return languageOf(this);
  }

  protected get format(): Format {
    return new Format(this.icm, { language: this.language });
  }

  protected commit(value: string): void {
    const isNew = value !== this.value;
    this.value = value;
    this.typed = undefined;
    this.requestUpdate();
    if (isNew) this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  protected problemIn(error: IcmError) {
    return { problem: describeProblem(forReader(error, this.language), this.language) };
  }

  protected readonly onType = ({ target, isComposing }: InputEvent) => {
    const text = (target as HTMLInputElement).value;
    const reading = this.read(text);
    if ('value' in reading) this.commit(reading.value);
    const isUnfinished = isComposing || ('problem' in reading && this.awaitsMore(text));
    this.typed = { text, value: this.value, isUnfinished };
    this.requestUpdate();
  };

  protected readonly onLeave = () => {
    if (this.typed) this.typed.isUnfinished = false;
    this.requestUpdate();
  };

  /** For a text box's `value`. It leaves what was typed alone, so an IME is never disturbed. */
  protected get boxText() {
    return live(this.typed?.text ?? this.value);
  }

  protected get problem(): string | undefined {
    const reading = this.read(this.typed?.text ?? this.value);
    return 'problem' in reading && !this.typed?.isUnfinished ? reading.problem : undefined;
  }

  protected drawProblem() {
    const { problem } = this;
    if (!problem) return nothing;
    const aside = this.typed ? elementWords[this.language].spot.unchanged : '';
    return html`<p class="error" part="error" role="alert">${problem} ${aside}</p>`;
  }

  protected override willUpdate(): void {
    // Removing the attribute leaves null.
    this.value ??= '';
    if (this.typed?.value !== this.value) this.typed = undefined;
  }

  protected override render() {
    return this.icm
      ? html`<div class="frame">${this.draw()}</div>`
      : html`<slot></slot>${fallbackSlot}`;
  }
}
