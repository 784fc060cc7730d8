// The card of players: a name, a stack and the equity that it is worth, on each row.

import { html, nothing } from 'lit';
import type { EquityResult } from '../../engine/index.js';
import { type Context, tournamentIn } from '../../model/context.js';
import { positionOf } from '../../model/decide/opponents.js';
import { attributeOf } from '../../model/inputs.js';
import { nameOf } from '../../model/names.js';
import { sentences } from '../../model/sentences.js';
import { changeStackUnit, stackUnitOf } from '../../model/spot/chips.js';
import { addPlayer, changePlayer, removePlayer } from '../../model/spot/edits.js';
import { tournamentInputs } from '../../model/spot/input-fields.js';
import { hasHeadBoxes, knockoutOf } from '../../model/spot/knockouts.js';
import { ladderWords } from '../../model/spot/ladder.js';
import { shown } from '../../model/spot/numbers.js';
import { chancesToQualify, seatsToWin } from '../../model/spot/satellite.js';
import { seatingOf } from '../../model/spot/seating.js';
import { picked } from '../../model/spot/sheet.js';
import { partsOf } from '../controls/box.js';
import { drawStackUnit } from '../controls/choices.js';
import { focusOn } from '../controls/editor.js';
import { readChips } from '../controls/fields.js';
import { icon, iconButton } from '../controls/icons.js';
import { Latest } from '../controls/latest.js';
import { blindBoxes, blindsDigest, drawBlinds } from './blinds.js';
import { type Calculator, MOST_PLAYERS } from './calculator.js';
import { headBox } from './knockouts.js';
import { Pages } from './pages.js';
import { dropHandlers, openPaste } from './paste.js';
import { drawSkills } from './skills.js';

const pages = new Pages();
const equities = new Latest<(seat: number) => string>();

/** From a pool of this size on, decimals only take up room. The table has them. */
const LARGE_POOL = 100_000;

/** Beside a stack of more characters than this, the equity gives up some room. */
const ROOMY_STACK = 6;

export function equityPrinter(
  { format }: Context,
  result: Pick<EquityResult, 'equities' | 'prizePool'>,
) {
  const digits = result.prizePool >= LARGE_POOL ? 0 : undefined;
  return (seat: number) => format.prize(result.equities[seat] ?? null, { withUnit: true, digits });
}

const printedEquities = async (context: Context) =>
  equityPrinter(context, await context.run('equity', tournamentIn(context)));

const printedChances = (seats: number) => async (context: Context) => {
  const chances = await chancesToQualify(context, seats);
  return (seat: number) => context.format.chance(chances[seat] ?? null);
};

/** The player's role or letter passes to another, which must not happen unsaid. */
function removalOf({ app, table, words }: Calculator, seat: number): string {
  const label = table.labels[seat] ?? '';
  const role = (['hero', 'villain'] as const).find((each) => table.seats[each] === seat);
  const { labels, seats } = seatingOf({
    ...table,
    players: table.players.filter((_, at) => at !== seat),
  });
  const { removed, replaced, relettered } = words.players;
  return sentences(
    app,
    role ? replaced[role](label, labels[seats[role]] ?? '') : removed(label),
    labels[seat] === label && relettered(table.labels[seat + 1] ?? '', label),
  );
}

function drawRow(calculator: Calculator, seat: number, hasHeads: boolean, isOfHand: boolean) {
  const { table, words } = calculator;
  const { name = '', stack = 0 } = table.players[seat] ?? {};
  const label = table.labels[seat] ?? '';
  const onPasteList = (text: string) => openPaste(calculator, 'stacks', text);
  const nameBox = partsOf(calculator, {
    id: `name-${seat}`,
    kind: 'text',
    label: words.players.nameOf(nameOf([], seat)),
    placeholder: nameOf([], seat),
    text: name,
    read: (text) => text.trim(),
    write: (name) => changePlayer(table, seat, { name }),
    onPasteList,
  });
  const stackBox = partsOf(calculator, {
    id: `stack-${seat}`,
    label: words.players.stackOf(label),
    text: shown(stack),
    read: (text) => readChips(calculator, text, 'stacks'),
    write: (stack) => changePlayer(table, seat, { stack }),
    onPasteList,
  });
  const remove = () => {
    calculator.replace(removePlayer(table, seat), removalOf(calculator, seat));
    // Any other row's button passes to the next player, and keeps the focus.
    if (seat === table.players.length - 1) focusOn(calculator, 'add-player');
  };
  // The head takes the equity's place, which the answer and the table have too.
  const head = hasHeads ? headBox(calculator, seat) : undefined;
  const worth = html`
    <span class="worth ${equities.isStale ? 'stale' : ''}">${equities.result?.(seat)}</span>
  `;
  const position = isOfHand && table.dealtIn.includes(seat) && positionOf(table, seat);
  return html`
    <li>
      <span class="who">${position ? html`<b>${position}</b>` : nothing} ${nameBox.control}</span>
      ${stackBox.control} ${head?.control ?? (isOfHand ? nothing : worth)}
      ${iconButton('close', words.players.remove(label), remove, table.players.length === 1)}
      ${stackBox.message} ${head?.message}
    </li>
  `;
}

function foldBlinds(calculator: Calculator) {
  const { words } = calculator;
  return html`
    <details>
      <summary>${words.blinds.title} <b>${blindsDigest(calculator)}</b></summary>
      <div class="fields">${blindBoxes(calculator)}</div>
      <p class="hint">${words.blinds.hint}</p>
    </details>
  `;
}

/** For a hand, each row says its position in place of its equity, and the blinds are the next thing to type. */
export function drawPlayers(calculator: Calculator, isOfHand: boolean) {
  const { app, icm, fields, words, inputs, table, tournament } = calculator;
  const unit = tournament.attributes['prize-unit'];
  const valued = picked(tournament.attributes, tournamentInputs.map(attributeOf));
  const hasHeads = hasHeadBoxes(knockoutOf(icm, fields));
  const seats = seatsToWin(tournament);
  if (!hasHeads && !isOfHand) {
    equities.follow(app, `${seats}`, valued, seats ? printedChances(seats) : printedEquities);
  }
  const worth = `${hasHeads ? words.knockouts.head : ladderWords(words, fields).worth}${unit ? ` (${unit})` : ''}`;
  const count = table.players.length;
  const rows = pages.rowsOf(count, calculator.typed, 'stack', 'head');
  const longest = Math.max(...rows.map((seat) => shown(tournament.stacks[seat] ?? 0).length));
  const files = dropHandlers(calculator, 'stacks');
  const add = () => {
    calculator.edit(addPlayer(table));
    pages.turnTo(count);
    focusOn(calculator, `stack-${count}`);
  };
  return html`
    <section class="card" aria-labelledby="players" @dragover=${files.over} @drop=${files.drop}>
      <div class="heading">
        <h2 id="players">${inputs.stacks}</h2>
        ${drawStackUnit(words, stackUnitOf(fields), (unit) => calculator.replace(changeStackUnit(icm, fields, unit)))}
      </div>
      <ul
        class="rows players ${hasHeads ? 'heads' : isOfHand ? 'seated' : longest > ROOMY_STACK ? 'tight' : ''}"
        .style=${`--stack-length:${longest}`}
      >
        <li class="captions" aria-hidden="true">
          <span>${words.players.name}</span>
          <span>${inputs.stacks}</span>
          ${isOfHand && !hasHeads ? nothing : html`<span>${seats && !hasHeads ? words.satellite.chance : worth}</span>`}
        </li>
        ${rows.map((seat) => drawRow(calculator, seat, hasHeads, isOfHand))}
      </ul>
      ${pages.draw(calculator, count)}
      <div class="tools">
        <button id="add-player" class="plain" ?disabled=${tournament.stacks.length >= MOST_PLAYERS} @click=${add}>
          ${icon('add')} ${words.players.add}
        </button>
        <button
          class="plain"
          aria-label=${words.paste.button.stacks}
          @click=${() => openPaste(calculator, 'stacks')}
        >
          ${icon('paste')} ${words.paste.short}
        </button>
      </div>
      ${isOfHand ? drawBlinds(calculator, { column: 'stack' }) : foldBlinds(calculator)}
      ${drawSkills(calculator)}
    </section>
  `;
}
