// Takes in hand histories and exported reviews, and keeps each tournament as a review.
import { download } from '../../elements/export/download.js';
import { IcmError } from '../../engine/index.js';
import { type Entry, reviewEntry } from '../../model/review/entry.js';
import { MOST_BYTES } from '../../model/review/files.js';
import {
  describeFailure,
  type Histories,
  type PlayedTournament,
  readHistories,
} from '../../model/review/tournaments.js';
import { sentences } from '../../model/sentences.js';
import {
  REVIEW_FORMAT,
  readReview,
  readReviewFile,
  type StoredReview,
  writeReview,
  writeReviewFile,
} from '../../model/stored/reviews.js';
import type { App } from '../app.js';
import { datedName } from '../share/files.js';
import { addressOf, go } from './route.js';
import sample from './sample.txt';

/** Of the files that fail and the hands that are skipped, this many are named. */
const FAILURES_NAMED = 3;

let readings = 0;

export const isReading = () => readings > 0;

/** Writes or, for undefined, deletes these reviews, as one step that can be undone. */
export function keepReviews(app: App, entries: [string, StoredReview | undefined][]): void {
  const { records, history } = app;
  const before = entries.map(([id]) => [id, readReview(records, id)] as const);
  for (const [id, review] of entries) writeReview(records, id, review);
  history.record(() => {
    for (const [id, review] of before) writeReview(records, id, review);
  });
}

export function exportReview(review: StoredReview): void {
  const file = new Blob([writeReviewFile(review)], { type: 'application/json' });
  download(file, datedName(REVIEW_FORMAT, 'json'));
}

async function isReviewFile(file: File): Promise<boolean> {
  const start = await file.slice(0, 100).text();
  return file.size <= MOST_BYTES && start.includes(`"${REVIEW_FORMAT}"`);
}

async function readExported(app: App, files: File[], problems: string[]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const file of files) {
    const read = readReviewFile(await file.text());
    if (read === 'newer') problems.push(app.words.backup.newer(file.name));
    else if (read === 'corrupt') problems.push(app.words.review.files.corrupt(file.name));
    else entries.push(read);
  }
  return entries;
}

function problemsOf({ language, words }: App, { tournaments, failures, skipped }: Histories) {
  // With no review to list them in, the hands that were skipped are the cause.
  const unread = tournaments.length > 0 ? [] : skipped.slice(0, FAILURES_NAMED);
  const named = [
    ...failures.slice(0, FAILURES_NAMED),
    ...unread.map((problem) => ({ file: problem.file, problem })),
  ];
  const more = failures.length - FAILURES_NAMED;
  return [
    ...named.map((failure) => describeFailure(failure, language)),
    ...(more > 0 ? [words.review.start.moreFailures(more)] : []),
  ];
}

async function read(app: App, given: string | File[]): Promise<boolean> {
  const { start, files: words } = app.words.review;
  const files = typeof given === 'string' ? [] : given;
  const areExported = await Promise.all(files.map(isReviewFile));
  const exported = files.filter((_, at) => areExported[at]);
  const others = typeof given === 'string' ? given : files.filter((_, at) => !areExported[at]);
  const histories = await readHistories(app.icm, others);
  const problems = problemsOf(app, histories);
  const imported = await readExported(app, exported, problems);
  const entries = [
    ...imported,
    ...histories.tournaments.map((each) => reviewEntry(app.records, each, histories)),
  ];
  app.alert(...problems);
  const [first, second] = entries;
  if (!first) return false;

  keepReviews(app, entries);
  const news = sentences(
    app,
    imported.length > 0 && words.imported(imported.length),
    histories.tournaments.length > 1 && start.several(histories.tournaments.length),
    histories.repeated > 0 && start.repeated(histories.repeated),
  );
  if (news) app.sayUndoable(news);
  go(app, second ? addressOf() : addressOf(first[0]));
  return true;
}

async function whileReading(app: App, work: () => Promise<boolean>): Promise<boolean> {
  readings++;
  app.redraw();
  try {
    return await work();
  } catch (error) {
    // A file that has gone or changed since it was chosen fails with the browser's own words.
    if (!(error instanceof IcmError || error instanceof DOMException)) throw error;
    app.alert(error instanceof IcmError ? app.describe(error) : error.message);
    return false;
  } finally {
    readings--;
    app.redraw();
  }
}

/** False if nothing came of it, which a message then explains. */
export const takeHistories = (app: App, given: string | File[]) =>
  whileReading(app, () => read(app, given));

/** The sample's summary has its prizes, so there is nothing to confirm. */
export const takeSample = (app: App) =>
  whileReading(app, async () => {
    const histories = await readHistories(app.icm, sample);
    const [id, review] = reviewEntry(
      app.records,
      histories.tournaments[0] as PlayedTournament,
      histories,
    );
    writeReview(app.records, id, { setup: review.draft, ...review, name: '' });
    if (app.route.path[1] === 'sample') go(app, addressOf(id), 'replaceState');
    return true;
  });
