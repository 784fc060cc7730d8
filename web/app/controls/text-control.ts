// How every text box of the app is drawn, whatever keeps its text.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface BoxLook {
  id: string;
  label: string;
  text: string;
  placeholder?: string;
  /** The boxes that Enter goes through. By default, those whose ids differ only in a number. */
  column?: string;
  /** A number by default. `signed` is one that gets a minus key above a phone's number pad. */
  kind?: 'signed' | 'text' | 'lines';
}

interface Handlers {
  input(event: Event): void;
  blur(): void;
  focus?(event: Event): void;
  paste?(event: ClipboardEvent): void;
}

export const isFocused = ({ id }: { id: string }) => document.activeElement?.id === id;

export const isForNumber = ({ kind }: BoxLook) => kind === undefined || kind === 'signed';

/** Enter goes on to the next box of the same kind, as it does in a spreadsheet's column. */
function onKeyDown(event: KeyboardEvent): void {
  // Safari reports the Enter that ends a composition as key 229, after the composition.
  if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
  const input = event.target as HTMLInputElement;
  const column = `input[data-column="${input.dataset.column}"]`;
  const boxes = [...document.querySelectorAll<HTMLInputElement>(column)];
  const next = boxes[boxes.indexOf(input) + 1];
  if (next) next.focus();
  else if (document.documentElement.classList.contains('keyboard')) input.blur();
}

/** The control, and the message that goes under its row. */
export function controlParts(
  box: BoxLook,
  problem: string | undefined,
  on: Handlers,
  isAlert = true,
) {
  const { id, label, kind } = box;
  const isNumber = isForNumber(box);
  // `live` leaves a box alone while it holds what was typed, so an IME is never disturbed.
  const text = live(box.text);
  const control =
    kind === 'lines'
      ? html`<textarea
          id=${id}
          rows="4"
          spellcheck="false"
          placeholder=${box.placeholder ?? nothing}
          aria-label=${label}
          aria-invalid=${Boolean(problem)}
          aria-describedby=${problem ? `${id}-problem` : nothing}
          .value=${text}
          @input=${on.input}
          @compositionend=${on.input}
          @blur=${on.blur}
        ></textarea>`
      : html`<input
          id=${id}
          class=${isNumber ? `number ${kind ?? ''}` : 'words'}
          data-column=${box.column ?? /^(.*)-\d+$/.exec(id)?.[1] ?? 'field'}
          inputmode=${isNumber ? 'decimal' : 'text'}
          enterkeyhint="next"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          placeholder=${box.placeholder ?? nothing}
          aria-label=${label}
          aria-invalid=${Boolean(problem)}
          aria-describedby=${problem ? `${id}-problem` : nothing}
          .value=${text}
          @focus=${isNumber ? on.focus : nothing}
          @input=${on.input}
          @compositionend=${on.input}
          @blur=${on.blur}
          @paste=${on.paste}
          @keydown=${onKeyDown}
        />`;
  const role = isAlert ? 'alert' : nothing;
  const message =
    problem && html`<p class="problem" id="${id}-problem" role=${role}>${problem}</p>`;
  return { control, message };
}

/** For a grid of fields. */
export const labelled = (
  box: BoxLook,
  { control, message }: ReturnType<typeof controlParts>,
) => html`
  <label class="field ${isForNumber(box) ? '' : 'wide'}"><span>${box.label}</span>${control}</label>
  ${message}
`;
