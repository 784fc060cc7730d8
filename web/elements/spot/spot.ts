import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import type { Context } from '../../model/context.js';
import type { Draft } from '../../model/draft.js';
import {
  type Attributes,
  attributeOf,
  type InputName,
  inputOf,
  kindOf,
  readInputs,
} from '../../model/inputs.js';
import { EditableElement } from '../base/editable.js';
import { fallbackSlot, type InputSource } from '../base/element.js';
import { baseStyles, controlStyles } from '../base/styles.js';
import { loadExtras } from '../on-demand.js';
import type * as Editor from './editor.js';

/**
 * Holds inputs for the elements inside it, and can let the reader edit them.
 *
 * @element icm-spot
 * @attr editable - Shows fields for this element's inputs, or for those that it lists.
 * @attr sticky - Once the fields have scrolled away, a floating button opens them over the article.
 * @attr calculator - The address of an ICM Lab site; adds a link that opens the spot there.
 * @fires icm-change - The reader changed or reset the inputs: `detail.inputs` has them as attributes.
 * @csspart editor - The box around the fields.
 * @csspart input - A field.
 * @csspart opener - The floating button.
 */
export class IcmSpot extends EditableElement<InputName[]> implements InputSource {
  static override options = ['editable', 'sticky'];
  static override styles = [
    baseStyles,
    controlStyles,
    css`
      .editor {
        margin-bottom: 1em;
        padding: 0.3em 0.7em;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--tint);
        break-inside: avoid;
      }
      .fields > label {
        padding-top: 0.3em;
      }
      .actions {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        margin-inline: -0.5em;
      }
    `,
  ];

  /** It comes with the extras, once the spot is editable. */
  private editor!: typeof Editor;
  private dock?: Editor.Dock;
  private readonly drafts = new Map<InputName, Draft>();
  private readonly listeners = new Set<() => void>();
  /** Whether a field holds something of the reader's, which may not have become an edit. */
  private isTouched = false;

  /** Undoes the reader's edits. */
  override reset(): void {
    this.drafts.clear();
    this.isTouched = false;
    super.reset();
  }

  /** @internal */
  isShowing(error: IcmError): boolean {
    const own = attempt(() => this.context && readInputs(this.context.icm, this.allAttributes()));
    return own instanceof IcmError && own.message === error.message;
  }

  /** @internal */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // A value that the page sets takes the place of what the reader typed.
    this.drafts.delete(inputOf(name));
    super.attributeChangedCallback(name, old, value);
  }

  protected override refresh(): Promise<void> {
    // An edit that gave way to a change in a spot around this one takes its draft with it.
    const { edits } = this;
    for (const [input, { error }] of this.drafts) {
      if (!error && !(attributeOf(input) in edits)) this.drafts.delete(input);
    }
    const done = super.refresh();
    for (const listener of this.listeners) listener();
    return done;
  }

  protected override async compute(): Promise<InputName[]> {
    if (!this.matches('[editable], [sticky]')) return [];
    const { spotEditor } = await loadExtras();
    if (!this.editor) this.shadowRoot?.adoptedStyleSheets.push(spotEditor.styleSheet());
    this.editor = spotEditor;
    return spotEditor.editableInputs(this.ownAttributes());
  }

  private touch(): void {
    this.isTouched = true;
    this.requestUpdate();
  }

  private change(input: InputName, draft: Draft, context: Context, quietly = false): void {
    this.drafts.set(input, draft);
    try {
      const edits = this.editor.editsOf(input, draft, {
        ...context,
        attributes: this.allAttributes(),
      });
      const all = { ...edits, ...this.swappedSeat(input, draft, context) };
      for (const name of Object.keys(all)) {
        if (inputOf(name) !== input) this.drafts.delete(inputOf(name));
      }
      this.edit(all);
    } catch (error) {
      if (!(error instanceof IcmError)) throw error;
      if (!quietly) draft.error = error;
      this.requestUpdate();
    }
  }

  /** Choosing the opponent's seat as one's own swaps the two, since they cannot be the same. */
  private swappedSeat(input: InputName, { texts }: Draft, { values, format }: Context): Attributes {
    if (kindOf(input) !== 'Seat' || input === 'player') return {};
    const other = input === 'hero' ? 'villain' : 'hero';
    const [mine, theirs] = [values[input], values[other]];
    if (typeof mine !== 'number' || theirs === undefined) return {};
    if (format.name(theirs) !== texts[0]) return {};
    return { [other]: format.name(mine) };
  }

  protected override draw(editable: InputName[], context: Context) {
    if (editable.length === 0) return this.drawNotices(context);
    const { calculatorLink, draftOf, drawField, withoutPositions } = this.editor;
    const { calculator } = context.attributes;
    const inputs = { ...this.inputs, ...withoutPositions(context) };
    const link = calculator === undefined ? undefined : calculatorLink(calculator, inputs);
    const fields = editable.map((input) =>
      drawField({
        input,
        context,
        draft: this.drafts.get(input) ?? draftOf(input, context),
        change: (draft, quietly) => this.change(input, draft, context, quietly),
      }),
    );
    const editor = html`
      <div class="editor" part="editor">
        <div class="fields" @input=${this.touch}>${keyed(this.resets, fields)}</div>
        ${this.drawNotices(context)}
        <div class="actions">
          <button class="quiet" ?disabled=${!this.isTouched && this.drafts.size === 0} @click=${this.reset}>
            ${context.words.spot.reset}
          </button>
          ${link && html`<a class="button quiet" href=${link}>${context.words.spot.open}</a>`}
        </div>
      </div>
    `;
    if (!this.hasAttribute('sticky')) return editor;
    this.dock ??= new this.editor.Dock(this);
    return this.dock.draw(editor, context);
  }

  protected override render() {
    const { shown } = this;
    return html`
      ${this.drawError()}
      ${shown ? html`<div class="frame">${this.draw(shown.result, shown.context)}</div>` : fallbackSlot}
      <slot></slot>
    `;
  }
}
