// What a review hands to the trainer.
import { html, nothing } from 'lit';
import type { Play, Review } from '../../engine/index.js';
import type { Fields } from '../../model/spot/sheet.js';
import {
  addTrainerProgress,
  readTrainerProgress,
  removeTrainerProgress,
} from '../../model/stored/trainer.js';
import { liveMistake, realIdOf, realMistake } from '../../model/trainer/real-play.js';
import type { App } from '../app.js';
import type { Confirmed } from '../review/opened.js';
import { drillSpot } from './actions.js';
import { addressOf } from './parts.js';
import { drawSignpost } from './signpost.js';
import { workOf } from './work.js';

/** A decision that other prizes have made fine is a mistake no longer. */
export async function keepMistakes({ app, hands, input, unit }: Confirmed, result: Review) {
  const { icm, records } = app;
  const replay = await icm.replayHands(input);
  const now = Date.now();
  const fine = new Set<string>();
  const mistakes = result.decisions.flatMap((decision) => {
    const hand = hands[decision.hand];
    const replayed = replay.hands[decision.hand];
    if (!hand || !replayed) return [];
    if (!decision.kind) fine.add(realIdOf(hand));
    return realMistake({ icm, input, result, hand, replayed, unit }, decision, now) ?? [];
  });
  const cleared = readTrainerProgress(records).mistakes.filter(({ id }) => fine.has(id));
  if (cleared.length > 0) removeTrainerProgress(records, { answers: [], mistakes: cleared });
  if (mistakes.length > 0) addTrainerProgress(records, { answers: [], mistakes });
}

/** Says that the review's mistakes will come back, or offers that where none of them is kept. */
export function drawHandover(review: Confirmed) {
  const { app, hands, stored } = review;
  const { result } = stored;
  const { due: words } = app.words.trainer;
  const ids = result?.decisions.flatMap(({ kind, hand }) =>
    kind && hands[hand] ? [realIdOf(hands[hand])] : [],
  );
  if (!result || !ids?.length) return nothing;
  const kept = readTrainerProgress(app.records).mistakes.filter(({ id }) => ids.includes(id));
  if (kept.length > 0) {
    const { title } = app.words.questions.trainer;
    return drawSignpost('drills', addressOf('mistakes'), title, words.fromReview(kept.length));
  }
  const keep = async () => {
    await keepMistakes(review, result);
    app.redraw();
  };
  return html`<button @click=${keep}>${words.keep}</button>`;
}

/** A hand that is typed in changes with every tap, so it is kept only when it is drilled. */
export async function drillLiveHand(app: App, fields: Fields, played: Play): Promise<void> {
  drillSpot(app, fields);
  const work = workOf(app);
  const [prepared, score] = await Promise.all([
    work.prepared('hand', fields).done,
    work.scored('hand', fields, played).done,
  ]);
  const mistake =
    prepared && score && liveMistake(prepared.solved, fields, played, score, Date.now());
  if (mistake) addTrainerProgress(app.records, { answers: [], mistakes: [mistake] });
}
