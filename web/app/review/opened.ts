// A stored review with all that is read from it.
import type { PlayedHand, ReviewInput } from '../../engine/index.js';
import { Format } from '../../model/format.js';
import { readSetup } from '../../model/review/setup.js';
import { type StoredReview, unpackHands, writeReview } from '../../model/stored/reviews.js';
import type { App } from '../app.js';

export interface Opened {
  app: App;
  words: App['words']['review'];
  id: string;
  stored: StoredReview;
  hands: PlayedHand[];
}

/** One whose prizes and field have been confirmed. */
export interface Confirmed extends Opened {
  input: ReviewInput;
  unit: string;
  hasOtherTables: boolean;
  format: Format;
}

let unpacked: { text: string; hands: PlayedHand[] | undefined } | undefined;

/** Undefined if its hands are damaged. */
export function open(app: App, id: string, stored: StoredReview): Opened | undefined {
  if (unpacked?.text !== stored.hands)
    unpacked = { text: stored.hands, hands: unpackHands(stored) };
  const { hands } = unpacked;
  return hands && { app, words: app.words.review, id, stored, hands };
}

export function confirmed(opened: Opened): Confirmed | undefined {
  const { app, stored, hands } = opened;
  if (!stored.setup) return undefined;
  const { input, unit, hasOtherTables } = readSetup(app.icm, stored.setup, hands);
  if (!input) return undefined;
  const format = new Format(app.icm, { language: app.language, prizeUnit: unit });
  return { ...opened, input, unit, hasOtherTables, format };
}

export const nameOf = ({ words }: App, { name }: StoredReview) => name || words.review.sampleName;

export function change({ app, id, stored }: Opened, changes: Partial<StoredReview>): void {
  writeReview(app.records, id, { ...stored, ...changes });
  app.redraw();
}
