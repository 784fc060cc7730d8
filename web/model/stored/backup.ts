// The export file, which holds everything that is stored.
import * as v from 'valibot';
import { NEWEST_VERSION } from '../link.js';
import type { Sheets } from '../spot/sheet.js';
import { answersIn, isOver, type Round, supersedes } from '../trainer/round.js';
import { drillsForm } from './drills.js';
import { dictionary, type Form, object, unwrap, wrap } from './form.js';
import { deleteLadder, ladderForm, type SavedLadder, savedLadders, saveLadder } from './ladders.js';
import { lessonsForm } from './lessons.js';
import { addProgress, type Progress, readProgress, removeProgress } from './progress.js';
import type { Records } from './records.js';
import { type StoredReview, storedReviews, wholeReviewForm, writeReview } from './reviews.js';
import { changeSettings, readSettings, type Settings, settingsForm } from './settings.js';
import {
  deleteSpot,
  type SavedSpot,
  savedForm,
  savedSpots,
  saveSpot,
  sheetsForm,
} from './spots.js';
import { readRound, roundForm, trainerForm, writeRound } from './trainer.js';

export interface Backup extends Progress {
  settings: Settings;
  work: Sheets;
  saved: Record<string, SavedSpot>;
  ladders?: Record<string, SavedLadder>;
  reviews?: Record<string, StoredReview>;
  /** The trainer's, while it is unfinished. */
  round?: Round;
}

const backupForm: Form<Backup> = {
  schema: object({
    settings: settingsForm.schema,
    work: sheetsForm.schema,
    saved: dictionary(savedForm.schema),
    ladders: v.optional(dictionary(ladderForm.schema)),
    lessons: lessonsForm.schema,
    drills: drillsForm.schema,
    reviews: v.optional(dictionary(wholeReviewForm.schema)),
    trainer: v.optional(trainerForm.schema),
    round: v.optional(roundForm.schema),
  }),
  newest: NEWEST_VERSION,
  versionOf: ({ work, saved }) =>
    Math.max(sheetsForm.versionOf(work), ...Object.values(saved).map(savedForm.versionOf)),
};

export function writeBackup(records: Records, work: Sheets): string {
  const ladders = savedLadders(records);
  const reviews = storedReviews(records);
  const round = readRound(records);
  const data: Backup = {
    settings: readSettings(records),
    work,
    saved: Object.fromEntries(savedSpots(records)),
    ladders: ladders.length > 0 ? Object.fromEntries(ladders) : undefined,
    ...readProgress(records),
    ...(round && !isOver(round) && { round }),
    ...(reviews.length > 0 && { reviews: Object.fromEntries(reviews) }),
  };
  const file = { format: 'icm-lab', ...wrap(data, backupForm), unread: records.unread() };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export const readBackup = (text: string) => unwrap(text, backupForm);

const isUnplayedSince = (before: Round, now: Round | undefined) =>
  now?.at === before.at && answersIn(now).length === answersIn(before).length;

/**
 * Adds to what is stored, and removes nothing. `takeBack` removes what was added, and leaves
 * whatever has been saved, answered or chosen since.
 */
export function mergeBackup(records: Records, backup: Backup) {
  const existing = new Map(savedSpots(records));
  const newSpots = Object.entries(backup.saved).filter(([id]) => !existing.has(id));
  const ladders = new Map(savedLadders(records));
  const newLadders = Object.entries(backup.ladders ?? {}).filter(([id]) => !ladders.has(id));
  const reviews = new Map(storedReviews(records));
  const newReviews = Object.entries(backup.reviews ?? {}).filter(
    ([id, { handCount }]) => handCount > (reviews.get(id)?.handCount ?? -1),
  );
  const progress = readProgress(records);
  const settings = readSettings(records);
  const ownRound = readRound(records);
  const newRound = backup.round && supersedes(backup.round, ownRound) ? backup.round : undefined;

  const written = [
    ...newSpots.map(([id, spot]) => saveSpot(records, spot, id)),
    ...newLadders.map(([id, ladder]) => saveLadder(records, id, ladder)),
    addProgress(records, backup),
    !newRound || writeRound(records, newRound),
    changeSettings(records, { ...backup.settings, ...settings }),
    // These are the largest, and so are last to be given room.
    ...newReviews.map(([id, review]) => writeReview(records, id, review)),
  ];

  function takeBack(): void {
    for (const [id] of newSpots) deleteSpot(records, id);
    for (const [id] of newLadders) deleteLadder(records, id);
    for (const [id] of newReviews) writeReview(records, id, reviews.get(id));
    removeProgress(records, backup);
    addProgress(records, progress);
    if (newRound && isUnplayedSince(newRound, readRound(records))) writeRound(records, ownRound);
    const now = readSettings(records);
    const imported = (Object.keys(now) as (keyof Settings)[]).filter(
      (name) => settings[name] === undefined && now[name] === backup.settings[name],
    );
    changeSettings(records, Object.fromEntries(imported.map((name) => [name, undefined])));
  }
  return { isStored: written.every(Boolean), takeBack };
}
