// The dialog that reads pasted text or a file, and shows what it read before anything changes.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { decodeText, IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import { type Encoding, encodingNames, guessEncoding } from '../../model/encoding.js';
import { stackUnitOf } from '../../model/spot/chips.js';
import type { PasteOptions } from '../../model/spot/edits.js';
import { patched } from '../../model/spot/sheet.js';
import { drawSelect } from '../controls/choices.js';
import { closeDialog, openDialog } from '../controls/dialog.js';
import type { Editor } from '../controls/editor.js';
import { drawFileButton } from '../controls/file-button.js';
import { icon } from '../controls/icons.js';
import { mayBeHand, previewHand } from './paste-hand.js';
import {
  drawPreview,
  drawQuestions,
  type Preview,
  previewPayouts,
  previewStacks,
} from './paste-preview.js';

type List = 'stacks' | 'payouts';

/** A browser takes seconds to lay out a text box that holds much more than this. */
const LONGEST_IN_BOX = 20_000;
const LONGEST_READ_AT_ONCE = 1000;

function drawEncoding({ words }: Editor, chosen: Encoding, choose: (encoding: Encoding) => void) {
  const options = Object.entries(encodingNames) as [Encoding, string][];
  const { encoding: label, encodingHint: aside } = words.paste;
  return drawSelect({ label, aside, options, chosen, choose });
}

/** `start` is the text to begin with. Without it, text that was left unapplied comes back. */
export function openPaste(
  editor: Editor,
  list: List,
  start?: string | File,
  title = editor.words.paste.title[list],
): void {
  const { app, screen, words } = editor;
  const id = `paste-${list}`;
  let text = '';
  const options: PasteOptions = { unit: stackUnitOf(editor.fields), heads: editor.fields.heads };
  let timer: number | undefined;
  let reading: Preview | IcmError | undefined;
  /** Why a hand history gives only its stacks. */
  let notWhole = '';
  /** The file that the text came from, until the text is edited. */
  let file: { bytes: Uint8Array; encoding: Encoding } | undefined;

  function take(next: string, isComposing = false): void {
    if (next !== text) file = undefined;
    text = next;
    notWhole = '';
    if (list === 'stacks' && mayBeHand(text)) void takeHand(text);
    else takeList(isComposing);
  }
  function takeList(isComposing: boolean): void {
    const read = list === 'stacks' ? previewStacks : previewPayouts;
    const result = text.trim() ? attempt(() => read(editor, text)) : undefined;
    if (!(isComposing && result instanceof IcmError)) reading = result;
    app.redraw();
  }
  async function takeHand(history: string): Promise<void> {
    reading = undefined;
    app.redraw();
    const hand = await previewHand(editor, history);
    if (history !== text) return;
    if (typeof hand === 'string') {
      notWhole = hand;
      takeList(false);
    } else {
      reading = hand;
      app.redraw();
    }
  }
  function onInput(event: Event): void {
    const { value } = event.target as HTMLTextAreaElement;
    const read = () => {
      take(value, (event as InputEvent).isComposing);
      if (value.length <= LONGEST_IN_BOX) app.history.hold(screen, id, value);
    };
    // A keyboard's own clipboard inserts a long text line by line, with an event for each.
    text = value;
    file = undefined;
    clearTimeout(timer);
    if (value.length > LONGEST_READ_AT_ONCE) timer = window.setTimeout(read);
    else read();
  }
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    take(pasted);
  }
  function takeBytes(bytes: Uint8Array, encoding: Encoding): void {
    const decoded = attempt(() => decodeText(bytes, encoding));
    take(decoded instanceof IcmError ? '' : decoded.text);
    if (decoded instanceof IcmError) reading = decoded;
    const isNotText = decoded instanceof IcmError && decoded.code !== 'unknown-encoding';
    file = isNotText ? undefined : { bytes, encoding };
    app.redraw();
  }
  async function takeFile(chosen: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse a file of any size.
    const bytes = new Uint8Array(await chosen.slice(0, 10 * 2 ** 20 + 1).arrayBuffer());
    takeBytes(bytes, guessEncoding(bytes) ?? 'utf-8');
  }
  async function takeClipboard(): Promise<void> {
    const pasted = await navigator.clipboard.readText().catch(() => '');
    if (pasted) take(pasted);
    else document.querySelector<HTMLElement>('dialog textarea')?.focus();
  }
  function choose(chosen: Partial<PasteOptions>): void {
    Object.assign(options, chosen);
    app.redraw();
  }
  function apply(read: Preview): void {
    closeDialog();
    const patch = read.patch(options);
    if (!read.opens) {
      editor.replace(patch, words.paste.replaced[list]);
      return;
    }
    app.open('calculator', patched(editor.fields, patch));
    app.sayUndoable(read.opens.done);
    location.hash = read.opens.address;
    scrollTo(0, 0);
  }

  if (start instanceof File) void takeFile(start);
  else take(start ?? editor.typed[id] ?? '');

  const drawText = () =>
    text.length > LONGEST_IN_BOX
      ? html`<p class="hint">
          ${words.paste.tooLongToShow}
          <button class="plain" @click=${() => take('')}>${words.paste.clear}</button>
        </p>`
      : html`<textarea
          rows=${reading && 'opens' in reading ? 2 : 5}
          ?autofocus=${!start && !text}
          spellcheck="false"
          aria-label=${title}
          aria-invalid=${reading instanceof IcmError}
          placeholder=${words.paste.example[list]}
          .value=${live(text)}
          @input=${onInput}
          @compositionend=${onInput}
          @paste=${onPaste}
        ></textarea>`;

  openDialog(app, title, () => {
    const outcome =
      reading instanceof IcmError
        ? html`<p class="problem">${app.describe(reading)}</p>`
        : reading && drawPreview(editor, reading, options);
    const read = reading instanceof IcmError ? undefined : reading;
    const isReady = read && !(read.asks?.keepsOthers && options.keepsOthers === undefined);
    return html`
      ${drawText()}
      ${file && drawEncoding(editor, file.encoding, takeBytes.bind(undefined, file.bytes))}
      <div role="status">
        ${read && notWhole ? html`<p class="notice">${notWhole}</p>` : nothing}
        ${outcome ?? html`<p class="hint">${words.paste.hint[list]}</p>`}
      </div>
      ${read && drawQuestions(editor, read, options, choose)}
      <div class="buttons">
        ${'readText' in (navigator.clipboard ?? {}) ? html`<button @click=${takeClipboard}>${icon('paste')} ${words.paste.paste}</button>` : nothing}
        ${drawFileButton(words.paste.openFile, takeFile)}
        <button class="primary" ?disabled=${!isReady} @click=${() => read && apply(read)}>
          ${read?.opens?.button ?? words.paste.apply}
        </button>
      </div>
    `;
  });
}

export function drawPasteHand(editor: Editor) {
  const { button } = editor.words.review.paste;
  return html`
    <button class="plain paste-hand" @click=${() => openPaste(editor, 'stacks', '', button)}>
      ${icon('paste')} ${button}
    </button>
  `;
}

/** For a card that a file may be dropped on. */
export function dropHandlers(editor: Editor, list: List) {
  return {
    over(event: DragEvent) {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    },
    drop(event: DragEvent) {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      openPaste(editor, list, file);
    },
  };
}
