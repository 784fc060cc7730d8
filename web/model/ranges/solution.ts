// The solver's input from attributes, and its result in words.

import {
  IcmError,
  type PushFoldDecision,
  type PushFoldInput,
  type PushFoldResult,
} from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { attempt } from '../attempt.js';
import { partCells, partHeadings } from '../bounties.js';
import type { Context } from '../context.js';
import { sentences } from '../sentences.js';
import { key, lazyTable, type TableModel, tableOf } from '../table.js';
import {
  choicesView,
  gainText,
  isChipEv,
  postingOf,
  pushFoldSpotIn,
  rangeText,
  toWholePercent,
} from './choices.js';
import { depthNote } from './future.js';
import {
  isPosition,
  positionAmong,
  readSituation,
  type Situation,
  writeSituation,
} from './positions.js';
import { splitEntries } from './reply-model.js';
import type { Fact, RangeView } from './view.js';

export type { Situation };

export interface Lock extends Situation {
  frequencies: string;
}

export const positionOf = ({ values }: Context, seat: number) =>
  positionAmong(values.stacks?.length ?? 0, seat);

/** As the `locks` attribute writes it: `BTN`, or `BB vs CO & BTN`. */
export const situationKey = (context: Context, situation: Situation) =>
  writeSituation(situation, (seat) => positionOf(context, seat));

export const writeLocks = (context: Context, locks: Lock[]) =>
  locks.map((lock) => `${situationKey(context, lock)}: ${lock.frequencies}`).join(' | ');

export const readLocks = ({ values, names }: Context, text = ''): Lock[] =>
  splitEntries(text, 'locks').map(([who, frequencies]) => ({
    ...readSituation(who, names, values.stacks?.length ?? 0, 'locks'),
    frequencies,
  }));

/** A lock need not name the seats that posting put all-in. */
export function lockOf(locks: Lock[], { seat, against, locked }: PushFoldDecision) {
  const fits = (lock: Lock) =>
    locked && lock.seat === seat && lock.against.every((each) => against.includes(each));
  return locks
    .filter(fits)
    .sort((first, second) => second.against.length - first.against.length)[0];
}

export function solverInput(context: Context): PushFoldInput {
  const locks = context.values.stacks ? readLocks(context, context.attributes.locks) : [];
  return {
    ...pushFoldSpotIn(context),
    locks,
    futureHands: context.values.futureHands,
  } as PushFoldInput;
}

export function situationName(context: Context, { against }: Situation): string {
  const words = rangeWords[context.language].solver;
  if (against.length === 0) return words.firstIn;
  const seats = against.map((seat) => positionOf(context, seat)).join(words.and);
  return context.format.sentence(words.facing, { seats });
}

/** Those whom posting put all-in are in every decision, and have not shoved. */
const isOpening = ({ decisions }: PushFoldResult, { against }: Situation) =>
  decisions.every((other) => other.against.length >= against.length);

export function decisionView(
  context: Context,
  result: PushFoldResult,
  decision: PushFoldDecision,
): RangeView {
  const { format, language } = context;
  const words = rangeWords[language];
  const { seat, share, combos, reach, gains, chipGains, bountyGains } = decision;
  const action = isOpening(result, decision) ? words.actions.shove : words.actions.call;
  const frequencies = toWholePercent(context, decision.frequencies);
  const chance = reach > 0 && reach < 0.001 ? `<${format.chance(0.001)}` : format.chance(reach);
  return choicesView(context, {
    title: format.sentence(words.solver.decision, {
      seat,
      position: positionOf(context, seat),
      situation: situationName(context, decision),
    }),
    note: sentences(
      context,
      reach < 0.9995 && format.sentence(words.solver.reach, { reach: chance }),
      decision.forced && words.solver.forced,
    ),
    action,
    frequencies,
    gains,
    chipGains,
    bountyGains,
    sizes: [
      { name: action, value: format.sentence(words.size, { share, combos: Math.round(combos) }) },
    ],
    isChipsOnly: (hand) =>
      !frequencies[hand] && (gains[hand] ?? 0) < 0 && (chipGains[hand] ?? 0) > 0,
  });
}

export function accuracyOf(context: Context, { exploitability, target }: PushFoldResult): string {
  const amount = (value: number) =>
    gainText(context, value, isChipEv(context) ? 'chips' : 'prizes', false);
  return context.format.sentence(rangeWords[context.language].solver.exploitability, {
    value: amount(exploitability),
    target: amount(target),
  });
}

export const assumptionsOf = (context: Context) =>
  sentences(context, postingOf(context), rangeWords[context.language].solver.limits);

export function equitiesTable(context: Context, result: PushFoldResult): TableModel {
  const { format, values, language } = context;
  const words = rangeWords[language].solver;
  const inChips = isChipEv(context);
  const worth = inChips ? words.expectedChips : format.prizeHeading(context.words.table.equity);
  const rows = result.equities.map((equity, seat) => [
    { text: positionOf(context, seat), detail: format.name(seat) },
    format.chips(values.stacks?.[seat] ?? null),
    key(format.prize(equity)),
    ...(inChips ? [] : partCells(context, result.prizeEquities[seat], result.bountyEquities[seat])),
  ]);
  return tableOf(
    words.equities,
    [words.seat, context.words.table.stack, worth, ...(inChips ? [] : partHeadings(context))],
    rows,
  );
}

/** Every decision with its range. */
export function solutionTable(context: Context, result: PushFoldResult): TableModel {
  const { format, language } = context;
  const words = rangeWords[language];
  const { solver } = words;
  const head = [solver.seat, solver.situation, context.words.table.share, words.range];
  const rowOf = (decision: PushFoldDecision) => [
    { text: positionOf(context, decision.seat), detail: format.name(decision.seat) },
    { text: situationName(context, decision), detail: decision.locked ? solver.locked : '' },
    key(format.chance(decision.share)),
    rangeText(context, decision.frequencies) || words.noHands,
  ];
  return {
    ...lazyTable(solver.title, head, result.decisions, rowOf),
    note: sentences(
      context,
      accuracyOf(context, result),
      assumptionsOf(context),
      depthNote(context, result),
    ),
    notices: result.notices,
  };
}

/** The decision of a situation, which need not name the seats that posting put all-in. */
export function exactDecision({ decisions }: PushFoldResult, wanted: Situation) {
  const posted = decisions[0]?.against ?? [];
  const against = [...new Set([...wanted.against, ...posted])].sort((one, other) => one - other);
  return decisions.find(
    (each) => each.seat === wanted.seat && String(each.against) === String(against),
  );
}

/** The decision of `wanted`, or else that seat's first, or else the first of all. */
export function decisionFor({ decisions }: PushFoldResult, wanted: Partial<Situation>) {
  const own = decisions.filter(({ seat }) => seat === wanted.seat);
  const same = own.find(({ against }) => String(against) === String(wanted.against ?? []));
  return same ?? own[0] ?? decisions[0];
}

/** The share of hands in a decision, beside the shove that it answers or the blinds' replies to it. */
export function sharesAround(context: Context, result: PushFoldResult, shown: PushFoldDecision) {
  const { format, language } = context;
  const words = rangeWords[language];
  const find = (seat: number | undefined, against: number[]) =>
    result.decisions.filter(
      (each) => each.seat === seat && String(each.against) === String(against),
    );
  const replies = result.decisions.filter(
    ({ against }) => String(against) === String([...shown.against, shown.seat]),
  );
  const decisions = isOpening(result, shown)
    ? [shown, ...replies.slice(-2)]
    : [...find(shown.against.at(-1), shown.against.slice(0, -1)), shown];
  return decisions.map((decision): Fact => {
    const sentence = isOpening(result, decision) ? words.solver.shoves : words.solver.calls;
    const position = positionOf(context, decision.seat);
    return { name: format.sentence(sentence, { position }), value: format.chance(decision.share) };
  });
}

/** The decision on show: `situation`, or else the hero's, against the villain if there is one. */
export function situationIn(context: Context): Partial<Situation> {
  const { stacks, hero, villain } = context.values;
  const text = context.attributes.situation?.trim();
  if (text && stacks) {
    const named = attempt(() =>
      readSituation(text, context.names, context.values.stacks?.length ?? 0, 'situation'),
    );
    if (!(named instanceof IcmError)) return named;
    // A position is no mistake for having gone from a table that the reader made smaller.
    if (!text.split(/\svs\s|&/i).every(isPosition)) throw named;
  }
  return { seat: hero, against: villain === undefined ? [] : [villain] };
}

/**
 * Where a tap on `seat` leads: to its reply to the shove that is being studied, which is one that is
 * locked or already answered. Otherwise to its own shove, which the big blind has not.
 */
export function decisionAt(result: PushFoldResult, seat: number, shown: PushFoldDecision) {
  if (!isOpening(result, shown)) return decisionFor(result, { seat, against: shown.against });
  const own = decisionFor(result, { seat });
  if (own && isOpening(result, own) && !shown.locked) return own;
  return decisionFor(result, { seat, against: [...shown.against, shown.seat] });
}

/** An empty range is plain from its grid, and a solve that goes on may yet reach its target. */
export const solverNotices = ({ notices }: PushFoldResult, isUnfinished = false) =>
  notices.filter(
    ({ code }) => code !== 'empty-range' && !(isUnfinished && code === 'target-not-reached'),
  );
