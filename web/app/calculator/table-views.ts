// The views of the whole table: equities and bubble factors.

import { html } from 'lit';
import { attributes } from '../../elements/base/attributes.js';
import { tournamentIn } from '../../model/context.js';
import { ladderWords } from '../../model/spot/ladder.js';
import { shown } from '../../model/spot/numbers.js';
import { elementReport, equityReport, joined, payoutReport } from '../../model/spot/reports.js';
import { chancesToQualify, qualifyingReport, seatsToWin } from '../../model/spot/satellite.js';
import { figures, type Headline, headlinesFor } from '../controls/answer.js';
import { keepInputs } from '../controls/editor.js';
import { drawFold } from '../controls/fold.js';
import type { Compute } from '../controls/latest.js';
import { withTerms } from '../controls/term.js';
import type { Calculator, ViewParts } from './calculator.js';
import { equityPrinter } from './players.js';
import { drawPair, seatField } from './seats.js';

/** Amounts that have no unit of their own are told by the first prize. */
export function prizeCaption({ app, words, tournament }: Calculator, subject: string) {
  const [first] = tournament.payouts;
  const hasNoUnit = !tournament.attributes['prize-unit'] && first !== undefined;
  return withTerms(app, hasNoUnit ? subject + words.captions.firstPrize(shown(first)) : subject);
}

/** With more players than this, the shares are too small for one decimal. */
const BIG_FIELD = 50;

const equityAnswer =
  ({ table, words, fields, tournament }: Calculator): Compute<Headline[]> =>
  async (context) => {
    const { format } = context;
    const result = await context.run('equityTable', { ...tournamentIn(context), places: 1 });
    const printed = equityPrinter(context, result);
    // Amounts that have no unit are told by their total.
    const total = result.prizePool + result.bountyPool;
    const outOf = words.captions.outOf(format.prize(total, { trim: true }));
    const digits = result.equities.length > BIG_FIELD ? 2 : 1;
    const percent = (share: number | null) => format.chance(share, { digits });
    return Array.from({ length: headlinesFor(table.players.length) }, (_, seat) => {
      const [chips = null, share] = [result.chipShares[seat], result.equityShares?.[seat]];
      const hasShare = typeof share === 'number';
      return {
        label: format.name(seat),
        text: printed(seat),
        detail: hasShare ? ladderWords(words, fields).shares(percent(chips), percent(share)) : '',
        change: tournament.attributes['prize-unit'] || !hasShare ? '' : outOf,
        share: hasShare ? share : undefined,
      };
    });
  };

const qualifyingAnswer =
  ({ table, words, fields }: Calculator, seats: number): Compute<Headline[]> =>
  async (context) => {
    const chances = await chancesToQualify(context, seats);
    const printed = equityPrinter(context, await context.run('equity', tournamentIn(context)));
    return chances.slice(0, headlinesFor(table.players.length)).map((chance, seat) => ({
      label: context.format.name(seat),
      text: context.format.chance(chance),
      detail: fields['prize-unit'] === '%' ? '' : words.satellite.worth(printed(seat)),
      share: chance,
    }));
  };

function drawEquitySteps(calculator: Calculator) {
  const { hero = '' } = calculator.tournament.attributes;
  return html`
    <div class="fields">${seatField(calculator, 'hero', calculator.inputs.player)}</div>
    <icm-steps of="equity" player=${hero}></icm-steps>
    <icm-chart kind="share"></icm-chart>
    <icm-chart kind="chip-value" player=${hero}></icm-chart>
  `;
}

export function equityView(calculator: Calculator): ViewParts {
  const { app, words, fields, table, tournament } = calculator;
  const seats = seatsToWin(tournament);
  const chances = seats ? [qualifyingReport(seats, table.players.length)] : [];
  return {
    results: html`
      <icm-table></icm-table>
      ${drawFold(app, 'working', words.views.working, '', () => drawEquitySteps(calculator))}
    `,
    answer: seats ? qualifyingAnswer(calculator, seats) : equityAnswer(calculator),
    caption: withTerms(
      app,
      seats ? words.satellite.caption(seats) : ladderWords(words, fields).equity,
    ),
    isPerPlayer: true,
    report: joined(...chances, equityReport, payoutReport),
  };
}

export function bubbleView(calculator: Calculator): ViewParts {
  const { app } = calculator;
  const { labels, seats } = calculator.table;
  const { answers, captions, views } = calculator.words;
  const pair = `${labels[seats.hero]} vs ${labels[seats.villain]}`;
  // The seats reach any pair's working, as the matrix's cells do where they are too small to tap.
  const steps = () => html`<icm-steps of="bubble-factor"></icm-steps>`;
  return {
    inputs: drawFold(app, 'pair', views.pair, pair, drawPair(calculator, false)),
    results: html`
      <icm-bubble-factors
        ${attributes(calculator.attributes.own)}
        @icm-change=${keepInputs(calculator, 'show', 'opened')}
      ></icm-bubble-factors>
      ${drawFold(app, 'working', views.pairWorking, '', steps)}
    `,
    answer: figures(
      ['bubble-factor', answers.bubbleFactor],
      ['required-equity', answers.requiredEquity],
      ['risk-premium', answers.riskPremium],
    ),
    caption: captions.bubble(labels[seats.hero] ?? '', labels[seats.villain] ?? ''),
    report: joined(elementReport('icm-bubble-factors'), equityReport, payoutReport),
  };
}
