// What the learner's taps do to the round and to the record.
import type { Fields } from '../../model/spot/sheet.js';
import {
  addTrainerProgress,
  readRound,
  readTrainerProgress,
  writeRound,
} from '../../model/stored/trainer.js';
import {
  isOver,
  newRound,
  progressOf,
  type Round,
  spotRound,
  withItem,
} from '../../model/trainer/round.js';
import { dueMistakes } from '../../model/trainer/schedule.js';
import { traitsOf } from '../../model/trainer/spots.js';
import type { Setup } from '../../model/trainer/wish.js';
import type { App } from '../app.js';
import { addressOf } from './parts.js';
import { workOf } from './work.js';

/** Times are names too, so none may come twice, even where the clock is coarse. */
function unusedTime(used: number[]): number {
  let time = Date.now();
  while (used.includes(time)) time++;
  return time;
}

export function startRound(app: App, make: (at: number) => Round): void {
  const { records } = app;
  const before = readRound(records);
  const earlier = readTrainerProgress(records).answers.map(({ round }) => round);
  writeRound(records, make(unusedTime([...earlier, before?.at ?? 0])));
  if (before && !isOver(before) && before.items.some(({ answer }) => answer)) {
    app.history.record(() => writeRound(records, before));
    app.sayUndoable(app.words.trainer.resume.replaced);
  }
  location.hash = addressOf('round');
  scrollTo(0, 0);
  app.redraw();
}

export function startWith(app: App, setup: Setup): void {
  const due = dueMistakes(readTrainerProgress(app.records).mistakes, Date.now());
  startRound(app, (at) => newRound(setup, due, at));
}

export const drillSpot = (app: App, fields: Fields) =>
  startRound(app, (at) => spotRound(fields, at));

/** Changes the stored round, unless another tap or another tab has moved it on from `seen`. */
function change(app: App, seen: Round, edit: (round: Round) => Round | undefined): boolean {
  const round = readRound(app.records);
  const edited = round?.at === seen.at && round.turn === seen.turn ? edit(round) : undefined;
  if (edited) writeRound(app.records, edited);
  app.redraw();
  return Boolean(edited);
}

export const keepDraft = (app: App, seen: Round, draft: string) =>
  change(app, seen, (round) => withItem(round, round.turn, { draft }));

export async function answer(app: App, seen: Round, played: string): Promise<void> {
  const { ask, fields, format } = seen.items[seen.turn] ?? {};
  if (!ask || !fields) return;
  const work = workOf(app);
  const prepared = await work.prepared(ask, fields).done;
  const score = await work.scored(ask, fields, played).done;
  if (!prepared || !score) return;
  const { spot, question } = prepared.solved;
  const { grade, lossShare, side } = score;
  change(app, seen, (round) => {
    if (round.items[round.turn]?.answer) return undefined;
    const { answers, mistakes } = readTrainerProgress(app.records);
    const at = unusedTime(
      [...answers, ...mistakes.flatMap(({ tries }) => tries)].map(({ at }) => at),
    );
    const given = { ...traitsOf(app.icm, spot, question), format, at, ask, grade, lossShare, side };
    const answered = withItem(round, round.turn, {
      answer: { ...given, played },
      draft: undefined,
    });
    addTrainerProgress(app.records, progressOf(answered, round.turn, mistakes));
    return answered;
  });
}

export const goOn = (app: App, seen: Round) =>
  change(app, seen, (round) => ({ ...round, turn: round.turn + 1 }));

export const leaveOut = (app: App, seen: Round) =>
  change(app, seen, (round) => ({
    ...round,
    items: round.items.filter((_, index) => index !== round.turn),
  }));

export function openInCalculator(app: App, fields: Fields): void {
  app.open('calculator', fields);
  location.hash = '#/calculator/decide';
  app.sayUndoable(app.words.trainer.feedback.opened);
}
