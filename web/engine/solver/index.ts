// The solver's methods, over its own wasm module.
import enReview from '../../locales/en/problems/review.js';
import en from '../../locales/en/problems/solving.js';
import jaReview from '../../locales/ja/problems/review.js';
import ja from '../../locales/ja/problems/solving.js';
import { addSentences } from '../../locales/problems.js';
import type { Notice } from '../errors.js';
import solverModule from '../generated/solver.js';
import type { ParsedRange } from '../methods/cards.js';
import type { AsyncMethod } from '../on-demand.js';
import { type Progress, Runner } from '../runner.js';
import { withHandNames, withRangesAsLists } from './convert.js';
import { replaying, reviewing } from './review.js';

type RawResult = { notices: Notice[]; iterations?: number; futureHands?: number };

/** The ranges so far cost a fifth of a nine-seat solve, and one that ends this soon needs none. */
const FIRST_RANGES_MS = 500;

export async function start(engine: Runner) {
  addSentences({ en, ja });
  addSentences({ en: enReview, ja: jaReview });
  const solver = await Runner.load(solverModule);
  const names = solver.call('handNames', {}) as string[];
  const readRange = (text: string) => engine.call('parseRange', text) as ParsedRange;

  const method =
    (name: string, firstPartialMs?: number): AsyncMethod =>
    async (given, { signal, onProgress }) => {
      const notices: Notice[] = [];
      const input = withRangesAsLists(given, readRange, notices);
      const finished = (result: RawResult) =>
        withHandNames({ ...result, notices: [...notices, ...result.notices] }, names);
      let latest: { raw: RawResult; result: unknown } | undefined;
      const report = ({ fraction, partial }: Progress<RawResult>) => {
        const { iterations = 0, futureHands = 0 } = latest?.raw ?? {};
        const isFurther = partial?.iterations !== iterations || partial.futureHands !== futureHands;
        const isNews = partial && (fraction === 1 || isFurther);
        if (isNews) latest = { raw: partial, result: finished(partial) };
        onProgress?.(isNews ? { fraction, partial: latest?.result } : { fraction });
      };
      const options = { signal, onProgress: onProgress && report };
      const raw = await solver.callAsync(name, input, options, firstPartialMs);
      // The last report has named the hands already.
      return latest?.raw === raw ? latest.result : finished(raw);
    };

  const plain =
    (name: string): AsyncMethod =>
    (input, options) =>
      solver.callAsync(name, input, options);

  /** These take a moment, and must not wait in the worker behind a solve. */
  const atOnce =
    (name: string): AsyncMethod =>
    async (given) => {
      const result = solver.call(name, withRangesAsLists(given, readRange, []));
      return withHandNames(result as RawResult, names);
    };

  return {
    solvePushFold: method('solvePushFold', FIRST_RANGES_MS),
    callRange: method('callRange'),
    shoveRange: method('shoveRange'),
    reshoveRange: method('reshoveRange'),
    reviewHands: reviewing(solver),
    replayHands: replaying(solver),
    adjustDeal: plain('adjustDeal'),
    estimatePayouts: plain('estimatePayouts'),
    randomSpot: atOnce('randomSpot'),
    variedStacks: atOnce('variedStacks'),
    atStake: plain('atStake'),
    edgeHand: atOnce('edgeHand'),
    gradePlay: atOnce('gradePlay'),
    gradeRange: atOnce('gradeRange'),
  };
}
