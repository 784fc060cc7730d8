// Starts a deal from empty boxes, so that nothing of an earlier spot can slip into its amounts.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { IcmError } from '../../../engine/index.js';
import { attempt } from '../../../model/attempt.js';
import { nameOf } from '../../../model/names.js';
import { MOST_SEATS } from '../../../model/ranges/positions.js';
import { prizeUnitIn, prizeUnits, tiersOf, writeTiers } from '../../../model/spot/ladder.js';
import { writePlayers } from '../../../model/spot/players.js';
import { examples, patched, picked } from '../../../model/spot/sheet.js';
import type { App } from '../../app.js';
import { drawSegments, drawSelect } from '../../controls/choices.js';
import { closeDialog, openDialog } from '../../controls/dialog.js';
import { type Editor, editorOf, focusOn } from '../../controls/editor.js';
import { readNonNegative } from '../../controls/fields.js';

const USUAL_PLAYERS = 3;
/** With a first prize of this much, nobody at a table counts out cents. */
const LEAST_WITHOUT_CENTS = 100;

/** What is typed here is held with the sheet, and so outlasts a closed dialog or a reload. */
const textOf = ({ typed }: Editor, id: string) => typed[`deal-${id}`] ?? '';
const hold = ({ app }: Editor, id: string, text: string) =>
  app.history.hold('calculator', `deal-${id}`, text);

const seatsOf = (editor: Editor) =>
  Array.from({ length: Number(textOf(editor, 'players')) || USUAL_PLAYERS }, (_, seat) => seat);

/** A unit that is typed with the prizes shows in the menu, unless one was chosen there. */
function unitOf(editor: Editor): string {
  const prizes = seatsOf(editor).map((place) => textOf(editor, `prize-${place}`));
  const { usualUnit } = editor.words.deal.start;
  return textOf(editor, 'unit') || prizeUnitIn(prizes.join('\n')) || usualUnit;
}

let fault: { id: string; message: string } | undefined;

/** Undefined, with `fault` set, if one of the boxes cannot be read. */
function readColumn(editor: Editor, column: 'stack' | 'prize', seats: number[]) {
  const { app, words } = editor;
  const amounts: number[] = [];
  for (const id of seats.map((seat) => `${column}-${seat}`)) {
    const text = textOf(editor, id);
    const field = column === 'stack' ? 'stacks' : 'payouts';
    const amount = attempt(() => readNonNegative(editor, text, field));
    if (amount instanceof IcmError) {
      fault = { id, message: text.trim() ? app.describe(amount) : words.deal.start.empty[column] };
      return undefined;
    }
    if (amount === 0 && column === 'stack') {
      fault = { id, message: words.deal.start.busted };
      return undefined;
    }
    amounts.push(amount);
  }
  return amounts;
}

function split(editor: Editor): void {
  const { app, words } = editor;
  const seats = seatsOf(editor);
  const lastPaid = seats.filter((place) => textOf(editor, `prize-${place}`).trim()).at(-1) ?? 0;
  const stacks = readColumn(editor, 'stack', seats);
  const payouts = stacks && readColumn(editor, 'prize', seats.slice(0, lastPaid + 1));
  if (!stacks || !payouts) {
    focusOn(editor, `deal-${fault?.id}`);
    return;
  }

  const players = stacks.map((stack, id) => ({
    id,
    name: textOf(editor, `name-${id}`).trim(),
    stack,
    amounts: {},
  }));
  const isWhole = (payouts[0] ?? 0) >= LEAST_WITHOUT_CENTS && payouts.every(Number.isInteger);
  const fields = patched(
    { 'prize-unit': unitOf(editor), unit: isWhole ? '1' : '' },
    {
      ...picked(examples.calculator, ['small-blind', 'big-blind']),
      ...writePlayers(players),
      ...writeTiers(tiersOf(payouts)),
    },
  );
  closeDialog();
  app.open('calculator', fields, { isOwn: true });
  location.hash = '#/calculator/deal';
  scrollTo(0, 0);
  app.sayUndoable(words.deal.start.done);
}

/** Enter runs down the stacks and on through the prizes, and after the last one splits them. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
  const boxes = [...document.querySelectorAll<HTMLElement>('.new-deal input')];
  const next = boxes[boxes.indexOf(event.target as HTMLElement) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function drawBox(editor: Editor, id: string, label: string, placeholder?: string) {
  const isName = id.startsWith('name');
  const onInput = ({ target }: Event) => {
    fault = undefined;
    hold(editor, id, (target as HTMLInputElement).value);
  };
  return html`
    <input
      id="deal-${id}"
      class=${isName ? 'words' : 'number'}
      inputmode=${isName ? 'text' : 'decimal'}
      enterkeyhint="next"
      autocomplete="off"
      aria-label=${label}
      aria-invalid=${fault?.id === id}
      placeholder=${placeholder ?? nothing}
      .value=${live(textOf(editor, id))}
      @input=${onInput}
      @keydown=${onKeyDown}
    />
  `;
}

function drawForm(editor: Editor) {
  const { words, inputs } = editor;
  const { start } = words.deal;
  const seats = seatsOf(editor);
  const counts = Array.from({ length: MOST_SEATS - 1 }, (_, at) => [at + 2, `${at + 2}`] as const);
  const chooseCount = (players: number) => {
    hold(editor, 'players', String(players));
    focusOn(editor, 'deal-stack-0');
  };
  const drawName = (seat: number) =>
    drawBox(editor, `name-${seat}`, words.players.nameOf(nameOf([], seat)), nameOf([], seat));
  const drawStack = (seat: number) =>
    drawBox(editor, `stack-${seat}`, words.players.stackOf(nameOf([], seat)));
  const drawPrize = (place: number) => {
    const name = words.payouts.places(place + 1, place + 1);
    const box = drawBox(editor, `prize-${place}`, words.payouts.prizeOf(name));
    return html`<label class="field"><span>${name}</span>${box}</label>`;
  };
  const problemIn = (column: string) =>
    fault?.id.startsWith(column)
      ? html`<p class="problem" role="alert">${fault.message}</p>`
      : nothing;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    split(editor);
  };
  return html`
    <div class="new-deal">
      <h3>${start.players}</h3>
      ${drawSegments({ label: start.players, options: counts, chosen: seats.length, choose: chooseCount })}
      <form @submit=${onSubmit}>
        <div class="pair">
          <div><h3>${start.names}</h3>${seats.map(drawName)}</div>
          <div><h3>${inputs.stacks}</h3>${seats.map(drawStack)}</div>
        </div>
        ${problemIn('stack')}
        <h3>${start.prizes}</h3>
        <div class="pair">
          ${seats.map(drawPrize)}
          ${drawSelect({
            label: words.payouts.unit,
            options: prizeUnits.map((unit) => [unit, unit] as const),
            chosen: unitOf(editor),
            choose: (unit) => hold(editor, 'unit', unit),
          })}
        </div>
        ${problemIn('prize')}
        <div class="buttons"><button class="primary">${start.split}</button></div>
      </form>
    </div>
  `;
}

export function openNewDeal(app: App): void {
  fault = undefined;
  openDialog(app, app.words.deal.start.title, () => drawForm(editorOf(app, 'calculator')));
}
