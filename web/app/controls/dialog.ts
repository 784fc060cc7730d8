// The one modal dialog.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { App } from '../app.js';
import { iconButton } from './icons.js';
import { drawKeys } from './keys.js';

function showModal(dialog: Element | undefined): void {
  // The dialog joins the document only after this is called.
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

/** Closing it by its own method gives the focus back to where it was. */
export const closeDialog = () => document.querySelector('dialog')?.close();

/** A tap beside a dialog closes it, unless it holds something that was typed. */
function closeIfBeside({ target, currentTarget, clientX, clientY }: MouseEvent): void {
  const dialog = currentTarget as HTMLDialogElement;
  if (target !== dialog || dialog.querySelector('input, textarea')) return;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) dialog.close();
}

export function openDialog(app: App, title: string, content: () => unknown, style = ''): void {
  const dialog = () => html`
    <dialog
      class=${style}
      aria-labelledby="dialog-title"
      ${ref(showModal)}
      @click=${closeIfBeside}
      @close=${() => app.dialog === dialog && app.showDialog(undefined)}
    >
      <div class="heading">
        <h2 id="dialog-title">${title}</h2>
        ${iconButton('close', app.words.shell.close, closeDialog)}
      </div>
      ${content()} ${drawKeys(app)}
    </dialog>
  `;
  app.dialog = undefined;
  app.drawNow();
  app.showDialog(dialog);
}

/** For a dialog that fills the screen, and so looks like a page that Back would leave. */
export function closeOnBack(app: App): void {
  app.drawNow();
  const dialog = document.querySelector('dialog');
  const listeners = new AbortController();
  const { signal } = listeners;
  const once = (act: () => void) => () => {
    listeners.abort();
    act();
  };
  history.pushState(null, '');
  addEventListener('popstate', once(closeDialog), { signal });
  dialog?.addEventListener(
    'close',
    once(() => history.back()),
    { signal },
  );
}
