// What looking at the next hands does to an equilibrium.

import type { PushFoldDecision, PushFoldResult } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import type { Context } from '../context.js';
import { sentences } from '../sentences.js';
import { type TableModel, tableOf } from '../table.js';
import { isChipEv } from './choices.js';

/** Which depth is on show, which may be less than the one asked for while a solve goes on. */
export function depthNote(context: Context, { futureHands }: PushFoldResult): string {
  const { format, language, values } = context;
  const words = rangeWords[language].future;
  if (!values.futureHands) return '';
  const onShow = futureHands > 0 ? words.onShow : words.plainOnShow;
  return sentences(
    context,
    format.sentence(onShow, { hands: words.hands(futureHands) }),
    words.limits,
  );
}

/** The size of one decision's range and its seat's equity at each depth so far, against depth 0. */
export function depthsTable(
  context: Context,
  result: PushFoldResult,
  decision: PushFoldDecision,
): TableModel {
  const { format, language } = context;
  const words = rangeWords[language];
  const { seat } = decision;
  const index = result.decisions.indexOf(decision);
  const depths = [
    ...result.earlier.map(({ shares, equities }) => ({
      share: shares[index] ?? 0,
      equity: equities[seat] ?? 0,
    })),
    { share: decision.share, equity: result.equities[seat] ?? 0 },
  ];
  const [plain] = depths as [(typeof depths)[number]];
  const rows = depths.map(({ share, equity }, depth) => {
    if (depth === 0) return [words.future.plain, format.chance(share), format.prize(equity)];
    const isKey = depth === result.futureHands;
    const change = { isChange: true };
    return [
      words.future.hands(depth),
      { text: format.chance(share), detail: format.chance(share - plain.share, change), isKey },
      { text: format.prize(equity), detail: format.prize(equity - plain.equity, change), isKey },
    ];
  });
  const worth = isChipEv(context)
    ? words.solver.expectedChips
    : format.prizeHeading(context.words.table.equity);
  const head = [
    words.future.depth,
    ...[words.range, worth].map((text) => ({ text, detail: words.future.change })),
  ];
  return { ...tableOf(words.future.title, head, rows), note: depthNote(context, result) };
}
