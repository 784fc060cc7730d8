// Controls that pick a player, and those that seat the players.

import { html, nothing } from 'lit';
import { attributes } from '../../elements/base/attributes.js';
import { IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import { postedAttributes, seatAttributes } from '../../model/decide/picture.js';
import type { Question } from '../../model/decide/question.js';
import { bigBlindSeatFor, choosePlayer } from '../../model/decide/taps.js';
import { seatOf } from '../../model/names.js';
import { MOST_SEATS, positionAmong } from '../../model/ranges/positions.js';
import type { SeatRole } from '../../model/seats/roles.js';
import { changeTableSize, chooseSeat, swapPlayers } from '../../model/spot/edits.js';
import { shown } from '../../model/spot/numbers.js';
import type { Role } from '../../model/spot/seating.js';
import type { Patch } from '../../model/spot/sheet.js';
import type { Table } from '../../model/spot/table.js';
import { drawLabelledBox } from '../controls/box.js';
import { drawSelect } from '../controls/choices.js';
import { drawFold } from '../controls/fold.js';
import type { Calculator } from './calculator.js';

/** Among more players than this, a name is quicker to type than to find. */
export const LONGEST_MENU = 100;
/** Fewer players than this are all at one table. */
const FEWEST_AT_TWO_TABLES = 7;

/** A closed menu has room for a name alone, so the chosen player's stack goes above it. */
function drawMenu(
  { players, labels }: Pick<Table, 'players' | 'labels'>,
  label: string,
  chosen: number,
  choose: (seat: number) => void,
) {
  const stacks = players.map(({ stack }) => shown(stack));
  const options = labels.map(
    (name, seat) => [seat, seat === chosen ? name : `${name} · ${stacks[seat]}`] as const,
  );
  return drawSelect({ label, aside: stacks[chosen], options, chosen, choose });
}

function playerField(
  calculator: Calculator,
  id: string,
  label: string,
  chosen: number,
  choose: (seat: number) => Patch,
) {
  const { table } = calculator;
  const { labels } = table;
  if (labels.length <= LONGEST_MENU) {
    return drawMenu(table, label, chosen, (seat) => calculator.edit(choose(seat)));
  }
  return drawLabelledBox(calculator, {
    id,
    kind: 'text',
    label,
    text: labels[chosen] ?? '',
    read: (text) => seatOf(text, labels, labels.length, id),
    write: choose,
  });
}

export function seatField(calculator: Calculator, role: Role, label: string) {
  const { table } = calculator;
  return playerField(calculator, role, label, table.seats[role], (seat) =>
    chooseSeat(table, role, seat),
  );
}

/** A handler of `icm-seat` that makes the change itself, and is given the seat in the list of stacks. */
export const onSeatTap =
  ({ table }: Calculator, act: (role: SeatRole | 'cards', seat: number) => void) =>
  (event: HTMLElementEventMap['icm-seat']) => {
    event.preventDefault();
    act(event.detail.role, table.dealtIn[event.detail.seat ?? 0] ?? 0);
  };

/** Players who are not at the table cannot be tapped, so they are chosen by name. */
export function drawPairMenus(calculator: Calculator, question?: Question) {
  const { table, inputs } = calculator;
  if (table.players.length === table.dealtIn.length) return nothing;
  const choose = (role: 'hero' | 'villain') => (seat: number) =>
    question ? choosePlayer(calculator, question, role, seat) : chooseSeat(table, role, seat);
  const seats = question ?? table.seats;
  return html`
    <div class="fields">
      ${(['hero', 'villain'] as const).map((role) => playerField(calculator, role, inputs[role], seats[role], choose(role)))}
    </div>
  `;
}

/** The table on which two players are chosen, with the blinds for a view that plays a hand. */
export function drawPair(calculator: Calculator, hasBlinds: boolean) {
  const { icm, table } = calculator;
  const onTap = onSeatTap(calculator, (role, seat) => {
    if (role === 'hero' || role === 'villain') calculator.edit(chooseSeat(table, role, seat));
    else calculator.edit(chooseSeat(table, 'big-blind-seat', bigBlindSeatFor(table, seat)));
  });
  return html`
    <icm-seats
      editable="hero villain ${hasBlinds ? 'button' : ''}"
      ${attributes({ ...seatAttributes(calculator), ...(hasBlinds && postedAttributes(icm, calculator)) })}
      @icm-seat=${onTap}
    ></icm-seats>
    ${drawPairMenus(calculator)}
  `;
}

/** Whoever is chosen changes seats with the player who is there. */
function occupantField(calculator: Calculator, seat: number, label: string) {
  const { app, table } = calculator;
  const { labels } = table;
  const swap = (other: number) => calculator.replace(swapPlayers(table, seat, other));
  if (labels.length <= LONGEST_MENU) return drawMenu(table, label, seat, swap);
  // Only the finished name counts: its first letters may be the name of someone else.
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const other = attempt(() => seatOf(input.value, labels, labels.length, 'player'));
    input.value = labels[seat] ?? '';
    if (other instanceof IcmError) app.say(app.describe(other));
    else swap(other);
  };
  return html`
    <label class="field">
      <span>${label}</span>
      <input autocomplete="off" spellcheck="false" .value=${labels[seat] ?? ''} @change=${onChange} />
    </label>
  `;
}

function drawTableSize(calculator: Calculator) {
  const { table, words } = calculator;
  const count = table.players.length;
  if (count < FEWEST_AT_TWO_TABLES && table.dealtIn.length === count) return nothing;
  const sizes = Array.from({ length: Math.min(count, MOST_SEATS) - 1 }, (_, index) => index + 2);
  return drawSelect({
    label: words.seating.size,
    options: sizes.map(
      (size) => [size, size === count ? words.seating.all : words.seating.first(size)] as const,
    ),
    chosen: table.dealtIn.length,
    choose: (size) => calculator.edit(changeTableSize(table, size)),
  });
}

/** A list of chip counts comes in order of chips, which is seldom the order of the seats. */
export function drawSeating(calculator: Calculator) {
  const { app, table, words } = calculator;
  const seats = table.dealtIn;
  const content = () => html`
    <p class="hint">${words.seating.hint}</p>
    <div class="fields">
      ${seats.map((seat, turn) => occupantField(calculator, seat, positionAmong(seats.length, turn)))}
      ${drawTableSize(calculator)}
    </div>
  `;
  return drawFold(app, 'seating', words.seating.title, words.seating.count(seats.length), content);
}
