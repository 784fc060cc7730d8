// The view that sets the spot beside a changed one.

import { html, nothing } from 'lit';
import { attributes } from '../../elements/base/attributes.js';
import { scenariosIn } from '../../model/decisions/scenarios.js';
import { isPoints } from '../../model/format.js';
import { changeAmount } from '../../model/spot/edits.js';
import { ladderWords } from '../../model/spot/ladder.js';
import { shown } from '../../model/spot/numbers.js';
import { elementReport, joined } from '../../model/spot/reports.js';
import { headlinesFor } from '../controls/answer.js';
import { partsOf } from '../controls/box.js';
import { drawSegments, drawSelect } from '../controls/choices.js';
import { readChips, textField } from '../controls/fields.js';
import type { Calculator, ViewParts } from './calculator.js';
import { Pages } from './pages.js';
import { potParts } from './pot.js';
import { drawPair, drawSeating, LONGEST_MENU } from './seats.js';
import { prizeCaption } from './table-views.js';

const pages = new Pages();

function drawRow(calculator: Calculator, seat: number) {
  const { table, words } = calculator;
  const { stack = 0, amounts } = table.players[seat] ?? {};
  const scenarioStack = amounts?.['scenario-stacks'];
  const label = table.labels[seat] ?? '';
  const { control, message } = partsOf(calculator, {
    id: `scenario-${seat}`,
    label: `${label}: ${words.compare.stack}`,
    placeholder: words.compare.same,
    text: scenarioStack === undefined ? '' : shown(scenarioStack),
    read: (text) => (text.trim() ? readChips(calculator, text, 'stacks') : undefined),
    write: (amount) => changeAmount(table, seat, 'scenario-stacks', amount),
  });
  return html`
    <li>
      <span class="place">${label}</span> <span class="amount">${shown(stack)}</span>
      ${control} ${message}
    </li>
  `;
}

function drawCall(calculator: Calculator) {
  const { table, words } = calculator;
  const others = table.labels.filter((_, seat) => seat !== table.seats.hero);
  return html`
    ${drawPair(calculator, true)}
    <div class="fields">
      ${drawSelect({
        label: words.compare.villain,
        options: ['', ...others.slice(0, LONGEST_MENU)].map(
          (name) => [name, name || words.compare.same] as const,
        ),
        chosen: calculator.attributes.own['scenario-villain'],
        choose: (name) => calculator.edit({ 'scenario-villain': name }),
      })}
    </div>
  `;
}

export function compareView(calculator: Calculator): ViewParts {
  const { icm, fields, words } = calculator;
  const { players } = calculator.table;
  const withCall = Boolean(fields['scenario-call']);
  const pot = withCall ? potParts(calculator) : undefined;
  const payoutsLabel = isPoints(fields['prize-unit'])
    ? words.compare.points
    : words.compare.payouts;
  const isChanged = fields['scenario-stacks'] || fields['scenario-payouts'];
  return {
    inputs: html`
      <ul class="rows pot">
        <li class="captions" aria-hidden="true">
          <span>${words.players.name}</span>
          <span>${words.compare.now}</span>
          <span>${words.compare.stack}</span>
        </li>
        ${pages.rowsOf(players.length, calculator.typed, 'scenario').map((seat) => drawRow(calculator, seat))}
      </ul>
      ${pages.draw(calculator, players.length)}
      <div class="fields">
        ${textField(calculator, 'scenario-payouts', payoutsLabel, {
          whenEmpty: words.compare.samePayouts,
          check: (text) => icm.parsePayouts(text),
        })}
      </div>
      ${drawSegments({
        label: words.compare.what,
        options: [
          [false, words.compare.equities],
          [true, words.compare.withCall],
        ],
        chosen: withCall,
        choose: (isOn) => calculator.edit({ 'scenario-call': isOn ? 'true' : '' }),
      })}
      ${pot ? [drawCall(calculator), pot.inputs, drawSeating(calculator)] : nothing}
    `,
    results: html`<icm-compare ${attributes(calculator.attributes.own)}></icm-compare>`,
    caption: prizeCaption(calculator, ladderWords(words, fields).compare),
    isPerPlayer: true,
    foot: isChanged ? nothing : html`<p class="terms">${words.compare.prompt}</p>`,
    async answer(context) {
      const spot = { ...context.spot, hero: undefined, villain: undefined };
      const attributes = { ...context.attributes, 'scenario-villain': undefined };
      const { differences } = (await scenariosIn({ ...context, spot, attributes })).result;
      return differences.equities.slice(0, headlinesFor(players.length)).map((change, seat) => ({
        label: context.format.name(seat),
        text: context.format.prize(change, { isChange: true, withUnit: true }),
      }));
    },
    report: joined(elementReport('icm-compare'), ...(pot ? [pot.report] : [])),
  };
}
