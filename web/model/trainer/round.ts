// A round, as plain data: what is to be asked, what was dealt and what was answered.
import type { SpotFormat, SpotWish } from '../../engine/index.js';
import type { Fields } from '../spot/sheet.js';
import type { Mistake, Scored, Side, TrainerProgress } from './progress.js';
import { withCards } from './spots.js';
import { type Ask, isMixed, roundLengths, type Setup } from './wish.js';

export interface Item {
  ask: Ask;
  /** The mistake that it replays, or that it is a variation of. */
  mistake?: { id: string; varies?: { fields: Fields; side?: Side } };
  /** The question, once it is dealt. */
  fields?: Fields;
  format?: SpotFormat;
  /** The range that is being painted. */
  draft?: string;
  answer?: Scored & { played: string };
}

export interface Round {
  /** When it began, which is also its name. */
  at: number;
  /** Where its questions come from, unless they are mistakes: new tables, or one spot. */
  wish?: SpotWish;
  spot?: Fields;
  items: Item[];
  /** The question on show, or the number of them once the summary is. */
  turn: number;
}

export const [USUAL_LENGTH] = roundLengths.hand;

/** In a mixed round, every so many questions is a mistake that is due. */
const DUE_EVERY = 3;

export const isReplay = ({ mistake }: Item) => mistake !== undefined && !mistake.varies;

export const isOver = ({ items, turn }: Round) => turn >= items.length;

export const answersIn = ({ items }: Round) => items.flatMap(({ answer }) => answer ?? []);

/** An imported round gives way to one that is under way, or that the learner has played since. */
export function supersedes(imported: Round, own: Round | undefined): boolean {
  if (!own) return true;
  if (own.at === imported.at) return answersIn(imported).length > answersIn(own).length;
  return isOver(own) && own.at < imported.at;
}

const variationOf = ({ id, fields, side }: Mistake): Item => ({
  ask: 'hand',
  mistake: { id, varies: { fields, side } },
});

export function newRound({ ask, isLong, wish }: Setup, due: Mistake[], at: number): Round {
  const waiting = ask === 'hand' && isMixed(wish) ? [...due] : [];
  const items = Array.from({ length: roundLengths[ask][isLong ? 1 : 0] }, (_, index) => {
    const mistake = (index + 1) % DUE_EVERY === 0 && waiting.shift();
    return mistake ? variationOf(mistake) : { ask };
  });
  return { at, wish, items, turn: 0 };
}

export function spotRound(fields: Fields, at: number): Round {
  const items = Array.from({ length: USUAL_LENGTH }, (): Item => ({ ask: 'hand' }));
  return { at, spot: withCards(fields), items, turn: 0 };
}

export const dueRound = (due: Mistake[], at: number): Round => ({
  at,
  items: due.slice(0, USUAL_LENGTH).map(variationOf),
  turn: 0,
});

export const replayRound = (
  mistakes: Pick<Mistake, 'id' | 'ask' | 'fields' | 'format'>[],
  at: number,
): Round => ({
  at,
  items: mistakes.map(({ id, ask, fields, format }) => ({ ask, fields, format, mistake: { id } })),
  turn: 0,
});

export const withItem = (round: Round, index: number, change: Partial<Item>): Round => ({
  ...round,
  items: round.items.map((item, at) => (at === index ? { ...item, ...change } : item)),
});

/** The mistake that a wrong answer is listed as. */
export const mistakeIdOf = (round: Round, index: number) =>
  round.items[index]?.mistake?.id ?? `${round.at}-${index}`;

/** What an answered question adds to the record. A replay is no test, so it adds only its try. */
export function progressOf(round: Round, index: number, known: Mistake[]): TrainerProgress {
  const item = round.items[index];
  if (!item?.answer || !item.fields) return { answers: [], mistakes: [] };
  const { played, ...scored } = item.answer;
  const { at, grade } = scored;
  const id = mistakeIdOf(round, index);
  const tried = known
    .filter((mistake) => mistake.id === item.mistake?.id)
    .map((mistake) => ({ ...mistake, tries: [{ at, grade, isVaried: !isReplay(item) }] }));
  const made = { ...scored, id, isReal: false, fields: item.fields, played, tries: [] };
  return {
    answers: isReplay(item) ? [] : [{ ...scored, round: round.at }],
    mistakes: item.mistake || grade === 'fine' ? tried : [made],
  };
}
