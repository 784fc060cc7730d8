// The card of prizes: a ladder in tiers, as amounts or as percentages of a pool.

import { html, nothing } from 'lit';
import { readAmount } from '../../model/inputs.js';
import { ladderAssumptions } from '../../model/spot/assumptions.js';
import {
  changePayoutUnit,
  choosePrizeUnit,
  isInPercent,
  ladderWords,
  prizeUnits,
  replacePayouts,
  type Tier,
  writeTiers,
} from '../../model/spot/ladder.js';
import { shown } from '../../model/spot/numbers.js';
import { satelliteLadder } from '../../model/spot/presets.js';
import { seatsToWin } from '../../model/spot/satellite.js';
import { partsOf } from '../controls/box.js';
import { drawSegments, drawSelect } from '../controls/choices.js';
import { focusOn } from '../controls/editor.js';
import { amountField, readCount } from '../controls/fields.js';
import { icon, iconButton } from '../controls/icons.js';
import { withTerms } from '../controls/term.js';
import { type Calculator, drawProblem, MOST_PLAYERS } from './calculator.js';
import { Pages } from './pages.js';
import { dropHandlers, openPaste } from './paste.js';
import { drawPresets, openLadders } from './presets.js';

const pages = new Pages();

const placesIn = (tiers: Tier[]) => tiers.reduce((sum, { places }) => sum + places, 0);

function drawRow(calculator: Calculator, index: number) {
  const { icm, fields, words, tiers } = calculator;
  const says = ladderWords(words, fields);
  const { amount = 0, places = 1 } = tiers[index] ?? {};
  const first = placesIn(tiers.slice(0, index)) + 1;
  const label = says.places(first, first + places - 1);
  const change = (part: Partial<Tier>) =>
    writeTiers(tiers.map((tier, at) => (at === index ? { ...tier, ...part } : tier)));
  const inPercent = isInPercent(fields);
  const amountBox = partsOf(calculator, {
    id: `prize-${index}`,
    kind: 'signed',
    label: says.prizeOf(label),
    text: shown(amount),
    read: (text) => readAmount(icm, inPercent ? text.replace(/[%％]\s*$/, '') : text, 'payouts'),
    write: (amount) => change({ amount }),
    onPasteList: (text) => openPaste(calculator, 'payouts', text),
  });
  const readPlaces = readCount(1, MOST_PLAYERS - placesIn(tiers) + places);
  const placesBox = partsOf(calculator, {
    id: `places-${index}`,
    label: says.placesFrom(says.places(first, first)),
    text: shown(places),
    read: (text) => readPlaces(calculator, text, 'places'),
    write: (places) => change({ places }),
  });
  const remove = () => {
    const kept = tiers.filter((_, at) => at !== index);
    calculator.replace(writeTiers(kept), says.removed(label));
    if (index === kept.length) focusOn(calculator, 'add-prize');
  };
  return html`
    <li>
      <span class="place">${label}</span>
      ${amountBox.control} ${placesBox.control}
      ${iconButton('close', says.remove(label), remove, tiers.length === 1)}
      ${amountBox.message} ${placesBox.message}
    </li>
  `;
}

/** What the ladder is, where it is more than the prizes as the reader typed them. */
function drawRemarks(calculator: Calculator) {
  const { app, fields, words, tournament } = calculator;
  const seats = seatsToWin(tournament);
  const isInPoints = fields['preset-unit'] && fields['prize-unit'] !== '%' && !seats;
  const isInChances = tournament.payouts[0] === 100 && fields['prize-unit'] === '%';
  const allQualify = isInChances && tournament.payouts[tournament.stacks.length - 1] === 100;
  const offer = (text: string, act: () => void) =>
    html`<div class="tools"><button class="plain" @click=${act}>${text}</button></div>`;
  const useChances = (places: number) => () =>
    calculator.replace(replacePayouts(fields, satelliteLadder(places)), words.satellite.inChances);
  const confirm = () => calculator.edit({ 'estimated-payouts': '' });
  return html`
    ${ladderAssumptions(calculator, words).map((text) => html`<p class="notice">${text}</p>`)}
    ${fields['estimated-payouts'] ? offer(words.ladders.confirm, confirm) : nothing}
    ${isInPoints ? html`<p class="hint">${withTerms(app, words.presets.pointsHint)}</p>` : nothing}
    ${allQualify ? html`<p class="notice">${words.satellite.allQualify}</p>` : nothing}
    ${seats && isInChances ? html`<p class="hint">${words.satellite.inChances}</p>` : nothing}
    ${seats && !isInChances ? offer(words.satellite.useChances, useChances(seats)) : nothing}
  `;
}

function drawUnit(calculator: Calculator) {
  const { fields, words } = calculator;
  const chosen = fields['prize-unit'] ?? '';
  const units = new Set(['', ...prizeUnits, chosen]);
  return drawSelect({
    label: words.payouts.unit,
    options: [...units].map((unit) => [unit, unit || words.payouts.noUnit] as const),
    chosen,
    choose: (unit) => calculator.edit(choosePrizeUnit(unit)),
  });
}

export function drawPayouts(calculator: Calculator) {
  const { app, icm, fields, words, inputs, tiers, tournament } = calculator;
  const says = ladderWords(words, fields);
  const inPercent = isInPercent(fields);
  if (fields.knockout === 'total') {
    return html`<section class="card" aria-label=${says.title}>${drawUnit(calculator)}</section>`;
  }
  const files = dropHandlers(calculator, 'payouts');
  const add = () => {
    calculator.edit(writeTiers([...tiers, { amount: 0, places: 1 }]));
    pages.turnTo(tiers.length);
    focusOn(calculator, `prize-${tiers.length}`);
  };
  return html`
    <section class="card" aria-labelledby="payouts" @dragover=${files.over} @drop=${files.drop}>
      <div class="heading">
        <h2 id="payouts">${says.title}</h2>
        ${drawSegments({
          label: says.kind,
          options: [
            [false, says.amounts],
            [true, says.percentages],
          ],
          chosen: inPercent,
          choose: (toPercent) => calculator.replace(changePayoutUnit(icm, fields, toPercent)),
        })}
      </div>
      <div class="fields">
        ${drawPresets(calculator)} ${drawUnit(calculator)}
        ${inPercent ? amountField(calculator, 'prize-pool', says.pool, { whenEmpty: '100%' }) : nothing}
      </div>
      ${drawRemarks(calculator)}
      <ul class="rows tiers">
        <li class="captions" aria-hidden="true">
          <span>${inputs.place}</span>
          <span>${says.each}${inPercent ? ' (%)' : ''}</span>
          <span>${says.count}</span>
        </li>
        ${pages.rowsOf(tiers.length).map((index) => drawRow(calculator, index))}
      </ul>
      ${pages.draw(calculator, tiers.length)}
      ${drawProblem(calculator, tournament.problems.payouts)}
      ${tournament.notices.map((notice) => html`<p class="notice">${app.describe(notice)}</p>`)}
      <div class="tools">
        <button id="add-prize" class="plain" ?disabled=${placesIn(tiers) >= MOST_PLAYERS} @click=${add}>
          ${icon('add')} ${says.add}
        </button>
        <button
          class="plain"
          aria-label=${words.paste.button.payouts}
          @click=${() => openPaste(calculator, 'payouts')}
        >
          ${icon('paste')} ${words.paste.short}
        </button>
        <button class="plain" @click=${() => openLadders(calculator)}>
          ${icon('saved')} ${words.ladders.keep}
        </button>
      </div>
    </section>
  `;
}
