// The view of a deal: who gets what, and the terms that change it.
import { html, nothing } from 'lit';
import { readAmount } from '../../../model/inputs.js';
import { MOST_SEATS } from '../../../model/ranges/positions.js';
import {
  type AgreedDeal,
  adjustedReport,
  adjustmentOf,
  adjustPlayer,
  agreedDeal,
  splitOf,
  splits,
} from '../../../model/spot/deal.js';
import { shown } from '../../../model/spot/numbers.js';
import { elementReport, inputReport, joined, payoutReport } from '../../../model/spot/reports.js';
import { smallestDealUnit } from '../../../model/spot/views.js';
import { type Headline, headlinesFor } from '../../controls/answer.js';
import { drawLabelledBox } from '../../controls/box.js';
import { drawSegments, drawSelect } from '../../controls/choices.js';
import { amountField } from '../../controls/fields.js';
import { drawFold } from '../../controls/fold.js';
import { icon } from '../../controls/icons.js';
import { Latest } from '../../controls/latest.js';
import { term } from '../../controls/term.js';
import { whileReadable } from '../../share/actions.js';
import type { Calculator, ViewParts } from '../calculator.js';
import { LONGEST_MENU } from '../seats.js';
import { drawSending, openBoard } from './board.js';
import { openNewDeal } from './new-deal.js';

const latest = new Latest<AgreedDeal>();

function drawExtra(calculator: Calculator, seat: number, extra: number) {
  const { icm, fields, table } = calculator;
  const { deal: words } = calculator.words;
  return html`
    ${drawLabelledBox(calculator, {
      id: 'extra',
      kind: 'signed',
      label: words.extra,
      placeholder: '0',
      text: extra ? shown(extra) : '',
      read: (text) => (text.trim() ? readAmount(icm, text, 'extra') : 0),
      write: (amount) => adjustPlayer(table, seat, amount),
    })}
    <div class="wide">
      <p class="question">${words.funding}</p>
      ${drawSegments({
        label: words.funding,
        options: [
          [false, words.inProportion],
          [true, words.equally],
        ],
        chosen: fields.funding === 'equal',
        choose: (isEqual) => calculator.edit({ funding: isEqual ? 'equal' : '' }),
      })}
    </div>
  `;
}

function drawTerms(calculator: Calculator) {
  const { app, fields, inputs, table } = calculator;
  const { deal: words, input } = calculator.words;
  const adjustment = adjustmentOf(table);
  const players = table.labels.slice(0, LONGEST_MENU).map((label, seat) => [seat, label] as const);
  const rounding = html`
    <div class="fields">
      ${amountField(calculator, 'unit', inputs.unit, { whenEmpty: smallestDealUnit(calculator) ?? input.none })}
      ${amountField(calculator, 'left-to-play-for', inputs.leftToPlayFor, { whenEmpty: '0' })}
    </div>
  `;
  const isSet = ![undefined, '1'].includes(fields.unit) || fields['left-to-play-for'];
  return html`
    ${drawSegments({
      label: words.split,
      options: splits.map((split) => [split, words.splits[split]] as const),
      chosen: splitOf(fields),
      choose: (split) => calculator.edit({ split: split === 'icm' ? '' : split }),
    })}
    <div class="fields">
      ${drawSelect<number | undefined>({
        label: words.adjust,
        options: [[undefined, words.nobody], ...players],
        chosen: adjustment?.seat,
        choose: (seat) => calculator.edit(adjustPlayer(table, seat, adjustment?.extra ?? 0)),
      })}
      ${adjustment ? drawExtra(calculator, adjustment.seat, adjustment.extra) : nothing}
    </div>
    ${drawFold(app, 'rounding', words.rounding, isSet && words.isSet, rounding)}
    <div class="tools">
      <button class="plain" @click=${() => openNewDeal(app)}>${icon('add')} ${words.start.title}</button>
    </div>
  `;
}

const headlinesOf = ({ words }: Calculator, deal: AgreedDeal, players: number): Headline[] =>
  Array.from({ length: Math.min(deal.players, headlinesFor(players)) }, (_, seat) => {
    const { name, stack, amount, change } = deal.shareOf(seat);
    return { label: name, text: amount, change, detail: words.deal.stack(stack) };
  });

function drawFoot({ app, words }: Calculator, deal: AgreedDeal) {
  const terms = [
    ...deal.terms.map((text) => html`<p class="terms">${text}</p>`),
    ...deal.doubts.map((doubt) => html`<p class="terms doubt">${app.describe(doubt)}</p>`),
  ];
  if (deal.players > MOST_SEATS) {
    return html`${terms}<p class="terms">${words.deal.tooMany(deal.players)}</p>`;
  }
  // A deal that is still being worked out would be that of the terms before.
  const current = () => (latest.isStale ? undefined : latest.result);
  const show = () => openBoard(app, current);
  return html`
    ${terms}
    <div class="handing">
      <button class="gold" @click=${whileReadable(app, show)}>${icon('expand')} ${words.deal.show}</button>
      ${drawSending(app, current)}
    </div>
  `;
}

export function dealView(calculator: Calculator): ViewParts {
  const { app, attributes, fields, table, words } = calculator;
  const all = { ...attributes.shared, ...attributes.own };
  const { result: deal, isStale, problem } = latest.follow(app, '', all, agreedDeal);
  const entry = ({ icm: 'icm', chipChop: 'chip-chop', even: 'deal' } as const)[splitOf(fields)];
  return {
    inputs: drawTerms(calculator),
    results: html`<h3>${words.deal.compared}</h3><icm-deal></icm-deal>`,
    answer: {
      result: deal && headlinesOf(calculator, deal, table.players.length),
      isStale,
      problem,
    },
    caption: deal && html`${term(app, entry, deal.title)} · ${words.deal.total(deal.total)}`,
    isPerPlayer: true,
    foot: deal && drawFoot(calculator, deal),
    report: joined(
      adjustedReport,
      elementReport('icm-deal'),
      inputReport('unit', 'leftToPlayFor'),
      payoutReport,
    ),
  };
}
