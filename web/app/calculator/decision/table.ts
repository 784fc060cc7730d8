// The table as the control: its taps say who the hero is and what has happened.

import { html, nothing } from 'lit';
import { attributes } from '../../../elements/base/attributes.js';
import { decideWords } from '../../../locales/decide.js';
import { fill } from '../../../locales/fill.js';
import { pictureAttributes } from '../../../model/decide/picture.js';
import { questionOf, usualRaise } from '../../../model/decide/question.js';
import { resizeTable, tapSeat } from '../../../model/decide/taps.js';
import { MOST_SEATS } from '../../../model/ranges/positions.js';
import type { GridCell } from '../../../model/ranges/view.js';
import { shown } from '../../../model/spot/numbers.js';
import type { Fields, Patch } from '../../../model/spot/sheet.js';
import { drawSelect } from '../../controls/choices.js';
import { focusOn } from '../../controls/editor.js';
import { amountField, readChips } from '../../controls/fields.js';
import type { Calculator } from '../calculator.js';
import { onSeatTap } from '../seats.js';
import { unfoldSpot } from '../spot.js';
import { openCards } from './cards.js';

const SIZES = Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 2);

/** Another number of players is another table, whose stacks are the next thing to type. */
export function drawSize(calculator: Calculator) {
  const { app, table } = calculator;
  const says = decideWords[app.language];
  const { length } = table.players;
  if (table.dealtIn.length !== length || !SIZES.includes(length)) return nothing;
  return drawSelect({
    label: says.players,
    options: SIZES.map((size) => [size, fill(says.seats, { size })] as const),
    chosen: length,
    choose(size) {
      calculator.replace(resizeTable(table, size));
      unfoldSpot();
      focusOn(calculator, 'stack-0');
    },
  });
}

/** The box for the size of a raise, while there is one. */
export function drawRaise(calculator: Calculator) {
  const { app, icm, fields } = calculator;
  if (questionOf(icm, calculator).opener === undefined) return nothing;
  const whenEmpty = shown(usualRaise(icm, fields) ?? 0);
  const label = decideWords[app.language].raiseTo;
  return html`<div class="card raise-size">${amountField(calculator, 'raise-to', label, { whenEmpty, read: readChips })}</div>`;
}

/** A result that arrives changes no field, and so leaves the picture as it is. */
const pictures = new WeakMap<Fields, Patch>();

/** `cells` colour the grid on which the cards are picked. */
export function drawTable(calculator: Calculator, cells?: GridCell[]) {
  const { app, icm, fields } = calculator;
  const question = questionOf(icm, calculator);
  const picture = pictures.get(fields) ?? pictureAttributes(icm, calculator, question);
  pictures.set(fields, picture);
  const picksVillain = question.method === 'bet' && question.opener === undefined;
  const onTap = onSeatTap(calculator, (role, seat) => {
    if (role === 'cards') openCards(app, cells);
    else if (seat === question.hero && (role === 'all-in' || role === 'villain')) {
      app.say(decideWords[app.language].ownSeat);
    } else calculator.edit(tapSeat(calculator, question, role, seat));
  });
  return html`
    <div class="card table">
      <icm-seats
        editable="hero ${picksVillain ? 'villain' : ''} all-in raise button cards"
        ${attributes(picture)}
        @icm-seat=${onTap}
      ></icm-seats>
    </div>
  `;
}
