// The EV of a call against equity.

import type { Context } from '../context.js';
import { chipCallIn } from '../decisions/chip-reports.js';
import { meanChips, wordsOf } from '../decisions/report.js';
import { key, tableOf } from '../table.js';
import { type Chart, plotHeight } from './chart.js';
export const LEGEND_HEIGHT = 14;

export interface LineChart extends Chart {
  odds: Awaited<ReturnType<typeof chipCallIn>>;
}

export async function lineChart(context: Context): Promise<LineChart> {
  const { format } = context;
  const { inputs, chart } = context.words;
  const { potOdds, line: words } = wordsOf(context);
  const odds = await chipCallIn(context);
  const { line, requiredEquity, equity, ev = 0 } = odds;
  // Pot odds of 0 or a half come twice in the line.
  const points: { equity: number; ev: number; label?: string }[] = [
    ...new Map(line.map((point) => [point.equity, point])).values(),
  ].map((point) =>
    point.equity === requiredEquity ? { ...point, label: words.breakEven } : point,
  );
  if (equity !== undefined) points.push({ equity, ev, label: chart.now });
  points.sort((one, other) => one.equity - other.equity);
  return {
    odds,
    height: (width) => plotHeight(width) + LEGEND_HEIGHT,
    note: odds.source,
    notices: odds.notices,
    numbers: tableOf(
      format.sentence(words.title, { situation: odds.title }),
      [inputs.equity, potOdds.evOfCall],
      points.map((point) => [
        { text: format.chance(point.equity), detail: point.label },
        key(meanChips(context, point.ev, true)),
      ]),
    ),
  };
}
