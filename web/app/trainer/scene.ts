// What is known before a question is answered: the prizes, the table and the action.
import { html, nothing } from 'lit';
import { attributes } from '../../elements/base/attributes.js';
import { decideWords } from '../../locales/decide.js';
import { USUAL_BOUNTY_SHARE } from '../../model/bounties.js';
import { positionOf } from '../../model/decide/opponents.js';
import { pictureAttributes } from '../../model/decide/picture.js';
import { isPoints } from '../../model/format.js';
import { gapBetweenSentences } from '../../model/sentences.js';
import type { Fields } from '../../model/spot/sheet.js';
import { theirRanges } from '../../model/trainer/explanation.js';
import type { Solved } from '../../model/trainer/solved.js';
import type { Ask } from '../../model/trainer/wish.js';
import type { App } from '../app.js';

const MOST_PRIZES = 9;

/** Round thousands are shortened, as 7.5万 or 75K, so that a ladder fits a line. */
function ladderOf({ language }: App, { solution }: Solved, payouts: number[]): string[] {
  const isRound = payouts.every((prize) => prize % 1000 === 0);
  const short = new Intl.NumberFormat(language, {
    notation: 'compact',
    maximumFractionDigits: 6,
    useGrouping: true,
  });
  return payouts.map((prize) =>
    isRound ? short.format(prize) : solution.context.format.prize(prize, { trim: true }),
  );
}

function drawStakes(app: App, solved: Solved, tag: string | undefined) {
  const words = app.words.trainer.question;
  const { spot, solution, advice } = solved;
  const { format, values } = solution.context;
  const isInChips = advice.measure === 'chips';
  const left = spot.tournament.stacks.filter((stack) => stack > 0).length;
  const payouts = isInChips ? [] : spot.tournament.payouts.slice(0, left);
  const isSatellite = payouts.length > 1 && payouts.length < left && new Set(payouts).size === 1;
  const share = format.chance(values.bountyShare ?? USUAL_BOUNTY_SHARE, { trim: true });
  const facts = [
    isInChips ? words.inChips : words.left(left),
    isSatellite && words.seats(payouts.length),
    payouts.length > MOST_PRIZES && !isSatellite && words.paid(payouts.length),
    !isInChips && values.bounties && words.paidAtOnce(share),
  ];
  const prizes = isSatellite ? [] : ladderOf(app, solved, payouts.slice(0, MOST_PRIZES));
  const ladder = html`
    <p class="at-stake">
      <span>${isPoints(spot.fields['prize-unit']) ? words.points : format.prizeHeading(words.prizes)}</span>
      ${prizes.map((prize) => html`<em>${prize}</em> `)}
      ${payouts.length > prizes.length ? '…' : nothing}
    </p>
  `;
  return html`
    <p class="at-stake">
      ${tag ? html`<b>${tag}</b>` : nothing}
      ${facts.map((fact) => (fact ? html`<span>${fact}</span> ` : nothing))}
    </p>
    ${prizes.length > 0 ? ladder : nothing}
  `;
}

function actionOf(app: App, solved: Solved): string {
  const words = app.words.trainer.question;
  const { allIn, opener } = solved.question;
  const at = (seat: number) => positionOf(solved.spot.table, seat);
  if (opener !== undefined) {
    const [opens] = theirRanges(solved, '');
    return words.raised(at(opener), opens?.share ?? '');
  }
  const others = allIn.map(at).join(decideWords[app.language].and);
  return others ? words.allIn(others) : words.firstIn;
}

interface Scene {
  ask: Ask;
  fields: Fields;
  /** The format, or where the question comes from. */
  tag?: string;
}

export function drawScene(app: App, solved: Solved, { ask, fields, tag }: Scene) {
  const hero = positionOf(solved.spot.table, solved.question.hero);
  const gap = gapBetweenSentences(app.language);
  const picture = {
    ...pictureAttributes(app.icm, solved.spot, solved.question),
    ...{ cards: ask === 'hand' ? fields.hands : '', 'stacks-in': 'bb', bottom: '' },
  };
  return html`
    <div class="card scene">
      ${drawStakes(app, solved, tag)}
      <icm-seats ${attributes(picture)}></icm-seats>
      <p class="action"><span>${actionOf(app, solved)}</span>${gap}<span>${app.words.trainer.question.seat(hero)}</span></p>
    </div>
  `;
}
