// The one review that is being worked out. It goes on while other screens are looked at.
import { IcmError, type Review } from '../../engine/index.js';
import { readReview, type StoredReview, writeReview } from '../../model/stored/reviews.js';
import { keepMistakes } from '../trainer/from-review.js';
import { type Confirmed, change } from './opened.js';

interface Run {
  key: string;
  stop: AbortController;
  fraction: number;
  partial?: Review;
  error?: IcmError;
}

let run: Run | undefined;

const keyOf = (id: string, { handCount, setup }: StoredReview) =>
  JSON.stringify([id, handCount, setup]);

export function stopRun(): void {
  run?.stop.abort();
  run = undefined;
}

async function work(review: Confirmed, own: Run): Promise<void> {
  const { app, id, input } = review;
  const { signal } = own.stop;
  try {
    const result = await app.icm.reviewHands(input, {
      signal,
      onProgress({ fraction, partial }) {
        Object.assign(own, { fraction, partial: partial ?? own.partial });
        if (app.route.path[1] === id) app.redraw();
      },
    });
    // It may have been deleted or changed meanwhile, in this tab or another.
    const stored = readReview(app.records, id);
    if (stored && keyOf(id, stored) === own.key) {
      writeReview(app.records, id, { ...stored, result, isPartial: undefined });
      // The sample has no name, and its mistakes are not the reader's.
      if (stored.name) await keepMistakes(review, result);
    }
    if (run === own) run = undefined;
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof IcmError)) throw error;
    own.error = error;
  }
  app.redraw();
}

/** The work on a review that has no result yet, which this starts if need be. */
export function runOf(review: Confirmed): Run | undefined {
  const { id, stored } = review;
  if (stored.result || stored.isPartial) return undefined;
  const key = keyOf(id, stored);
  if (run?.key !== key) {
    stopRun();
    run = { key, stop: new AbortController(), fraction: 0 };
    void work(review, run);
  }
  return run;
}

export const resultOf = (review: Confirmed) => review.stored.result ?? runOf(review)?.partial;

export function cancelRun(review: Confirmed): void {
  const result = resultOf(review);
  stopRun();
  change(review, { result, isPartial: true });
}

export function restartRun(review: Confirmed): void {
  stopRun();
  change(review, { result: undefined, isPartial: undefined });
}
