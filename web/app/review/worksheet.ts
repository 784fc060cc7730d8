// The worksheet of one hand of a review, from which the hand opens in the calculator.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { attributes } from '../../elements/base/attributes.js';
import type { Review } from '../../engine/index.js';
import { reviewedAttributes, reviewedFields } from '../../model/review/hand-spot.js';
import { byLoss } from '../../model/review/sentences.js';
import { canDrill } from '../../model/trainer/spots.js';
import { icon } from '../controls/icons.js';
import { drillSpot } from '../trainer/actions.js';
import { drawDrillButton } from '../trainer/signpost.js';
import { noteVisit } from './lists.js';
import type { Confirmed } from './opened.js';
import { replayOf } from './replay.js';
import { drawProgress } from './report.js';
import { addressOf, go } from './route.js';
import { resultOf } from './run.js';

/** The hands before and after in the same list. They take this one's place, so Back is the list. */
function drawSteps({ app, id, words }: Confirmed, result: Review, index: number) {
  const lists = [byLoss(result.decisions), result.skipped.filter(({ spot }) => spot)];
  const list = lists.find((each) => each.some(({ hand }) => hand === index)) ?? [];
  const at = list.findIndex(({ hand }) => hand === index);
  const step = (label: string, to: { hand: number } | undefined) => html`
    <button ?disabled=${!to} @click=${() => to && go(app, addressOf(id, to.hand + 1), 'replaceState')}>
      ${label}
    </button>
  `;
  return html`${step(words.sheet.previous, list[at - 1])} ${step(words.sheet.next, list[at + 1])}`;
}

/** Undefined if the review has no such hand to show. */
export function drawWorksheet(review: Confirmed, index: number) {
  const { app, id, words, hands, input, unit } = review;
  const result = resultOf(review);
  const hand = hands[index];
  const decision = result?.decisions.find((each) => each.hand === index);
  const unjudged = result?.skipped.find((each) => each.hand === index && each.spot)?.code;
  if (!hand || !result || !(decision || unjudged)) {
    return hand && !review.stored.result ? drawProgress(review) : undefined;
  }
  noteVisit(addressOf(id, index + 1));
  const replay = replayOf(review, input);
  const replayed = replay.hands?.[index];
  if (!replayed)
    return html`<p class="problem" role="alert">${replay.error && app.describe(replay.error)}</p>`;
  const reviewed = { icm: app.icm, input, result, hand, replayed, unit };
  const fields = reviewedFields(reviewed);
  const openInCalculator = () => {
    app.open('calculator', fields);
    location.hash = '#/calculator/decide';
    app.sayUndoable(words.sheet.opened);
  };
  const drill = () => drillSpot(app, fields);
  const { gap } = replayed.faced;
  const element = html`
    <icm-worksheet
      ${attributes(reviewedAttributes(reviewed, fields))}
      .reviewed=${guard([JSON.stringify(decision)], () => ({ hand, decision, unjudged }))}
    ></icm-worksheet>
  `;
  return html`
    <div class="card worksheet">${keyed(index, element)}</div>
    <div class="onward">
      <div>
        <button class="primary" @click=${openInCalculator}>${words.sheet.open} ${icon('next')}</button>
        <p class="hint">${gap ? words.paste.gaps[gap] : words.sheet.openHint}</p>
        ${!gap && canDrill(app.icm, fields) ? drawDrillButton(app, drill) : nothing}
      </div>
      ${drawSteps(review, result, index)}
    </div>
  `;
}
