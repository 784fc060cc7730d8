// The trainer's record, the round in progress and the learner's choices for the next one.
import * as v from 'valibot';
import { grades } from '../grades.js';
import { merged, noProgress, type TrainerProgress, without } from '../trainer/progress.js';
import type { Round } from '../trainer/round.js';
import { asks, isPossible, type Setup, usualSetup, wishOptions } from '../trainer/wish.js';
import { dictionary, type Form, object, time } from './form.js';
import type { Records } from './records.js';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const fields = dictionary(v.string());
const ask = v.picklist(asks);
const grade = v.picklist(grades);
const side = v.optional(v.picklist(['wide', 'tight']));
const format = v.optional(v.picklist(wishOptions.format));

const scored = {
  ...{ at: time, ask, grade, lossShare: amount, side, format },
  kind: v.picklist(wishOptions.kind),
  position: v.string(),
  bigBlinds: amount,
  isCovered: v.boolean(),
};

const mistake = object({
  ...scored,
  id: v.string(),
  isReal: v.boolean(),
  fields,
  played: v.string(),
  tries: v.array(object({ at: time, grade, isVaried: v.boolean() })),
});

export const trainerForm: Form<TrainerProgress> = {
  schema: object({
    answers: v.array(object({ ...scored, round: time })),
    mistakes: v.array(mistake),
  }),
};

const wish = v.pipe(
  object({
    format,
    kind: v.optional(v.picklist(wishOptions.kind)),
    seats: v.optional(v.picklist(wishOptions.seats)),
    depth: v.optional(v.picklist(wishOptions.depth)),
    position: v.optional(v.picklist(wishOptions.position)),
  }),
  v.check((given) => isPossible(given)),
);

const item = object({
  ask,
  mistake: v.optional(object({ id: v.string(), varies: v.optional(object({ fields, side })) })),
  fields: v.optional(fields),
  format,
  draft: v.optional(v.string()),
  answer: v.optional(object({ ...scored, played: v.string() })),
});

export const roundForm: Form<Round> = {
  schema: object({
    at: time,
    wish: v.optional(wish),
    spot: v.optional(fields),
    items: v.array(item),
    turn: v.pipe(amount, v.integer()),
  }),
};

const setupForm: Form<Setup> = { schema: object({ ask, isLong: v.boolean(), wish }) };

export const readTrainerProgress = (records: Records) =>
  records.read('trainer', trainerForm) ?? noProgress();

/** Merges with what is stored now, which another tab may have changed. */
export const addTrainerProgress = (records: Records, added: TrainerProgress) =>
  records.write('trainer', merged(readTrainerProgress(records), added), trainerForm);

export const removeTrainerProgress = (records: Records, removed: TrainerProgress) =>
  records.write('trainer', without(readTrainerProgress(records), removed), trainerForm);

export const readRound = (records: Records) => records.read('round', roundForm);

/** False if storage did not take it. */
export function writeRound(records: Records, round: Round | undefined): boolean {
  if (round) return records.write('round', round, roundForm);
  records.remove('round');
  return true;
}

export const readSetup = (records: Records) => records.read('round-setup', setupForm) ?? usualSetup;

export const writeSetup = (records: Records, setup: Setup) =>
  records.write('round-setup', setup, setupForm);
