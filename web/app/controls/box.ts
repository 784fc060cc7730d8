// A text box. What is typed stays as typed, and reaches the spot only while it can be read.

import { IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import { sentences } from '../../model/sentences.js';
import type { Patch } from '../../model/spot/sheet.js';
import type { Editor } from './editor.js';
import { type BoxLook, controlParts, isFocused, isForNumber, labelled } from './text-control.js';

/** Its `text` is the field's value, shown unless something else has been typed. */
export interface Box<Value> extends BoxLook {
  /** Throws an IcmError if the text cannot be read. */
  read(text: string): Value;
  write(value: Value): Patch;
  /** Takes pasted text that is more than this box can hold. */
  onPasteList?(text: string): void;
}

/** The box in which an IME is composing, whose text is not yet the reader's last word. */
let composing: string | undefined;

/** A number is edited without its separators, or one more 0 would make 4,000 read as 4.0000. */
const bare = (text: string) => text.replaceAll(',', '');

function handlersOf<Value>({ app, screen }: Editor, box: Box<Value>) {
  return {
    input(event: Event) {
      const { value: text } = event.target as HTMLInputElement;
      composing = (event as InputEvent).isComposing ? box.id : undefined;
      const value = attempt(() => box.read(text));
      app.history.type(screen, box.id, text, value instanceof IcmError ? {} : box.write(value));
    },
    focus(event: Event) {
      const input = event.target as HTMLInputElement;
      if (app.history.sheets[screen].typed[box.id] === undefined) input.value = bare(input.value);
      input.select();
    },
    blur() {
      composing = undefined;
      const text = app.history.sheets[screen].typed[box.id];
      if (text === undefined || attempt(() => box.read(text)) instanceof IcmError) app.redraw();
      else app.history.settle(screen, box.id);
    },
    paste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData('text/plain').trim() ?? '';
      const isList = /[\n\t]/.test(text) || attempt(() => box.read(text)) instanceof IcmError;
      if (!box.onPasteList || !text || !isList) return;
      event.preventDefault();
      box.onPasteList(text);
    },
  };
}

function problemOf<Value>({ app, typed, words }: Editor, box: Box<Value>): string | undefined {
  const text = typed[box.id];
  if (text === undefined || composing === box.id) return undefined;
  const value = attempt(() => box.read(text));
  if (!(value instanceof IcmError)) return undefined;
  const isBegun = isFocused(box) && text.trim() === '-';
  if (text.trim() && !isBegun) return sentences(app, app.describe(value), words.input.unchanged);
  return isFocused(box) ? undefined : words.input.empty(box.text);
}

/** The control, and the message that goes under its row. */
export function partsOf<Value>(editor: Editor, box: Box<Value>) {
  const { id, label } = box;
  const problem = problemOf(editor, box);
  if (problem) editor.app.boxProblems.push({ id, label, message: problem });
  const text = editor.typed[id] ?? (isForNumber(box) && isFocused(box) ? bare(box.text) : box.text);
  // Once the reader has left the box, the frame's own message speaks for it.
  return controlParts({ ...box, text }, problem, handlersOf(editor, box), isFocused(box));
}

export const drawLabelledBox = <Value>(editor: Editor, box: Box<Value>) =>
  labelled(box, partsOf(editor, box));
