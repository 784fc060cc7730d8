// The decisions of a review, and the hands that were not judged.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PlayedHand, Review, ReviewedDecision, UnjudgedHand } from '../../engine/index.js';
import { reviewWords } from '../../locales/review.js';
import { positionOf } from '../../model/review/hands.js';
import { playName, whyNotJudged, whyOf } from '../../model/review/sentences.js';
import { describeFailure } from '../../model/review/tournaments.js';
import { drawFold } from '../controls/fold.js';
import { icon } from '../controls/icons.js';
import type { Confirmed } from './opened.js';
import { addressOf } from './route.js';

/** The worksheet that was looked at last, whose row the list returns to. */
let visited: string | undefined;

export function noteVisit(address: string): void {
  visited = address;
}

function returnTo(row: Element | undefined): void {
  if (!row || row.getAttribute('href') !== visited) return;
  visited = undefined;
  // The row joins the document only after this is called.
  queueMicrotask(() => {
    (row as HTMLElement).focus({ preventScroll: true });
    row.scrollIntoView({ block: 'nearest' });
  });
}

function drawRow(
  review: Confirmed,
  index: number,
  against: number[],
  depth: number,
  parts: Record<'rank' | 'end' | 'text', unknown>,
) {
  const { id, words, hands, format } = review;
  const hand = hands[index] as PlayedHand;
  const opponents = against.map((seat) => positionOf(hand, seat)).join(' & ');
  const seats =
    positionOf(hand, hand.hero ?? 0) + (opponents && ` ${words.list.versus} ${opponents}`);
  const stack = `${format.number(depth, { digits: 1, trim: true })} BB`;
  return html`
    <li>
      <a href=${addressOf(id, index + 1)} ${ref(returnTo)}>
        <span class="head">
          ${parts.rank}
          <icm-cards row cards=${hand.cards}></icm-cards>
          <span class="hand-where"><b>${seats}</b> <span>${stack} · ${words.hand(index + 1)}</span></span>
          ${parts.end}
        </span>
        ${parts.text}
      </a>
    </li>
  `;
}

function drawDecision(review: Confirmed, decision: ReviewedDecision, rank: number) {
  const { app, words, hands, format } = review;
  const { language } = app;
  const { hand, against, bigBlinds, grade, kind, loss } = decision;
  const played = playName(decision.played, decision, language);
  const best = playName(decision.best, decision, language);
  return drawRow(review, hand, against, bigBlinds, {
    rank: kind && html`<span class="hand-rank" data-grade=${grade}>${rank + 1}</span>`,
    end: html`
      <span class="hand-loss" data-grade=${grade}>
        ${kind && html`<b>${format.gain(-loss)}</b>`} <span>${reviewWords[language].grades[grade]}</span>
      </span>
    `,
    text: html`
      <span class="hand-why">
        <b>${kind ? words.list.instead(played, best) : played}</b>
        ${whyOf(decision, hands[hand] as PlayedHand, format, language)}
      </span>
    `,
  });
}

const drawDecisions = (review: Confirmed, decisions: ReviewedDecision[]) => html`
  <ol class="decisions">
    ${repeat(
      decisions,
      ({ hand }) => hand,
      (decision, rank) => drawDecision(review, decision, rank),
    )}
  </ol>
`;

function drawSpot(review: Confirmed, { hand, spot }: UnjudgedHand) {
  if (!spot) return nothing;
  const kind = review.words.unjudged.kinds[spot.kind];
  return drawRow(review, hand, spot.against, spot.effectiveBigBlinds, {
    rank: nothing,
    end: icon('next'),
    text: html`<span class="hand-why">${kind}</span>`,
  });
}

function drawUnjudged(review: Confirmed, result: Review) {
  const { app, words, stored } = review;
  const { unread = [], unreadCount = 0 } = stored;
  const count = result.skipped.length + unreadCount;
  if (count === 0) return nothing;
  const reason = (hands: number, why: unknown) =>
    html`<li><b>${words.hands(hands)}</b> <span>${why}</span></li>`;
  const causes = [
    ...unread.map((problem) =>
      describeFailure({ file: problem.file, problem: { ...problem, message: '' } }, app.language),
    ),
    ...(unreadCount > unread.length ? [words.unjudged.more(unreadCount - unread.length)] : []),
  ];
  const spots = result.skipped.filter(({ spot }) => spot);
  const drawSpots = () => html`
    <p class="hint">${words.unjudged.toOpen}</p>
    <ol class="decisions">${spots.map((hand) => drawSpot(review, hand))}</ol>
  `;
  return html`
    <section class="card" aria-labelledby="review-unjudged">
      <div class="heading">
        <h3 id="review-unjudged">${words.unjudged.title}</h3>
        <span class="hint">${words.hands(count)}</span>
      </div>
      <ul class="reasons">
        ${whyNotJudged(result, app.language).map(({ count, sentence }) => reason(count, sentence))}
        ${unreadCount > 0 ? reason(unreadCount, html`${words.unjudged.unread} ${causes.map((cause) => html`<small>${cause}</small>`)}`) : nothing}
      </ul>
      ${spots.length > 0 ? drawFold(app, 'review-spots', words.unjudged.spots, words.hands(spots.length), drawSpots) : nothing}
    </section>
  `;
}

/** `decisions` are in order of loss. */
export function drawLists(review: Confirmed, result: Review, decisions: ReviewedDecision[]) {
  const { app, words } = review;
  const mistakes = decisions.filter(({ kind }) => kind);
  const fine = decisions.filter(({ kind }) => !kind);
  const drawFine = () => drawDecisions(review, fine);
  const judged = html`
    <section class="card" aria-labelledby="review-decisions">
      <h3 id="review-decisions">${words.list.title}</h3>
      ${mistakes.length > 0 ? drawDecisions(review, mistakes) : drawFine()}
      ${mistakes.length > 0 && fine.length > 0 ? drawFold(app, 'review-fine', words.list.fine, words.hands(fine.length), drawFine) : nothing}
    </section>
  `;
  return {
    judged: decisions.length > 0 ? judged : nothing,
    unjudged: drawUnjudged(review, result),
  };
}
