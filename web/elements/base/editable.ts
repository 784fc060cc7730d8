// An element whose reader may change what it shows. Every such change is an attribute's value, so
// that a link, a picture or the page around it can carry it.

import { type Attributes, inheritedAttributes, only } from '../../model/inputs.js';
import { IcmElement } from './element.js';

export abstract class EditableElement<Result> extends IcmElement<Result> {
  /** Each edit lasts until the value beneath it, the page's or a spot's, changes. */
  private readonly changes = new Map<string, { value: string; beneath: string | undefined }>();
  /** Fields are keyed by this, so that a reset also clears what they hold but have not reported. */
  protected resets = 0;

  /** The inputs as they now stand, the reader's edits included, written as attributes. */
  get inputs(): Attributes {
    const { options } = this.constructor as typeof IcmElement;
    const own = options.filter((name) => name !== 'editable' && name !== 'sticky');
    return only(this.allAttributes(), [...inheritedAttributes, ...own]);
  }

  /** @internal The reader's edits alone. */
  get edits(): Attributes {
    return only(this.allAttributes(), [...this.changes.keys()]);
  }

  /** Undoes the reader's edits. */
  reset(): void {
    this.changes.clear();
    this.resets++;
    this.edit({});
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const edited = this.changes.get(name)?.value;
    this.changes.delete(name);
    // A page that keeps the reader's edit and sets it back has changed nothing.
    if (edited === value) return;
    if (edited !== undefined) void this.refresh();
    super.attributeChangedCallback(name, old, value);
  }

  /** What an edit of `name` stands in for. */
  protected beneath(name: string, written: Attributes): string | undefined {
    return written[name];
  }

  protected override allAttributes(): Attributes {
    const written = super.allAttributes();
    const attributes = { ...written };
    for (const [name, { value, beneath }] of this.changes) {
      if (this.beneath(name, written) === beneath) attributes[name] = value;
      else this.changes.delete(name);
    }
    return attributes;
  }

  /** A change that needs a new result. */
  protected edit(edits: Attributes): void {
    this.record(edits);
    void this.refresh();
  }

  /** A change in which part of the result is on show. A solve that is under way goes on. */
  protected choose(choices: Attributes): void {
    for (const context of [this.context, this.shown?.context]) {
      if (context) context.attributes = { ...context.attributes, ...choices };
    }
    this.record(choices);
  }

  private record(edits: Attributes): void {
    const written = super.allAttributes();
    for (const [name, value = ''] of Object.entries(edits)) {
      this.changes.set(name, { value, beneath: this.beneath(name, written) });
    }
    this.requestUpdate();
    const detail = { inputs: this.inputs };
    this.dispatchEvent(new CustomEvent('icm-change', { detail, bubbles: true, composed: true }));
  }
}
