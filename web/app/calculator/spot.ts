// The cards of players, bounties and prizes, which fold to one line on a phone.
import { html, nothing } from 'lit';
import { inStackUnit } from '../../model/spot/chips.js';
import { knockoutOf } from '../../model/spot/knockouts.js';
import { ladderWords, tiersOf } from '../../model/spot/ladder.js';
import { shown } from '../../model/spot/numbers.js';
import { icon } from '../controls/icons.js';
import type { Calculator } from './calculator.js';
import { drawKnockouts } from './knockouts.js';
import { drawOthers } from './others.js';
import { drawPayouts } from './payouts.js';
import { drawPlayers } from './players.js';

let isUnfolded = false;

export function unfoldSpot(): void {
  isUnfolded = true;
}

const LONGEST_LIST = 10;

const ladderOf = (payouts: number[]) =>
  tiersOf(payouts)
    .slice(0, LONGEST_LIST)
    .map(({ amount, places }) => shown(amount) + (places > 1 ? ` × ${places}` : ''))
    .join(' / ');

function drawDigest({ app, icm, fields, words, table, tournament }: Calculator) {
  const toggle = () => {
    isUnfolded = !isUnfolded;
    app.redraw();
  };
  const format = knockoutOf(icm, fields);
  const unit = tournament.attributes['prize-unit'];
  const stacks = table.players.slice(0, LONGEST_LIST).map(({ stack }) => shown(stack));
  const prizes = [
    ladderOf(tournament.payouts),
    format !== 'none' && words.knockouts.formats[format],
  ];
  return html`
    <button class="card digest" aria-expanded=${isUnfolded} @click=${toggle}>
      <span>
        <b>${words.players.count(tournament.stacks.length)}</b>
        ${inStackUnit(fields, stacks.join(' / '))}
      </span>
      <span><b>${ladderWords(words, fields).title}${unit && ` (${unit})`}</b> ${prizes.filter(Boolean).join(' + ')}</span>
      <i>${isUnfolded ? words.shell.close : words.input.edit} ${icon('down')}</i>
    </button>
  `;
}

/** Unlike the undo, this outlasts a reload and any number of opened spots. */
function drawWayBack({ app, words }: Calculator) {
  const own = app.tabs.ownBefore(app.history.sheets);
  if (!own) return nothing;
  const goBack = () => {
    app.open('calculator', own.calculator.fields, { isOwn: true });
    app.sayUndoable(words.saved.wentBack);
  };
  return html`<button class="plain way-back" @click=${goBack}>${icon('undo')} ${words.saved.goBack}</button>`;
}

export const drawSpot = (calculator: Calculator, { canFold = true, isOfHand = false }) => html`
  <div class="spot ${canFold && !isUnfolded ? 'folded' : ''}">
    ${canFold ? drawDigest(calculator) : nothing} ${drawWayBack(calculator)}
    ${drawPlayers(calculator, isOfHand)} ${drawOthers(calculator)} ${drawPayouts(calculator)} ${drawKnockouts(calculator)}
  </div>
`;
