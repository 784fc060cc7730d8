// The EV of a call against equity, with the break-even marked.

import { svg } from 'lit';
import { LEGEND_HEIGHT, type LineChart } from '../../model/charts/line.js';
import type { Context } from '../../model/context.js';
import { meanChips, wordsOf } from '../../model/decisions/report.js';
import { plot, textWidth } from '../chart/plot.js';

export function drawLine({ odds }: LineChart, context: Context, width: number) {
  const { format } = context;
  const { inputs, chart } = context.words;
  const words = wordsOf(context).line;
  const { line, requiredEquity, equity, ev = 0, pot } = odds;
  const loss = line[0]?.ev ?? 0;
  const printEv = (value: number) => meanChips(context, value, true);
  const { grid, x, y } = plot(
    width,
    { least: 0, most: 1, label: (share) => format.chance(share, { digits: 0 }) },
    { least: loss, most: pot, label: (value) => format.chips(value, { isChange: true }) },
    inputs.equity,
  );
  const point = (share: number, value: number) => `${x(share)},${y(value)}`;
  const even = point(requiredEquity, 0);
  /** The left end of a label that would like to start at `left`, but must stay in the plot. */
  const within = (left: number, text: string) =>
    Math.max(x(0) + 2, Math.min(left, width - textWidth(text) - 4));
  // The line rises, so there is room below it on the right and above it on the left.
  const evenText = `${words.breakEven} ${format.chance(requiredEquity)}`;
  const evenRow = Math.min(y(0) + 17, y(loss) > y(0) ? Infinity : y(0) - 8);
  const marker = (share: number) => {
    const text = `${chart.now} ${format.chance(share)}: ${printEv(ev)}`;
    const left = within(x(share) - textWidth(text) + 4, text);
    const shareAtEnd = (left + textWidth(text) - x(0)) / (x(1) - x(0));
    const lineAtEnd = y(loss) + (y(pot) - y(loss)) * Math.min(shareAtEnd, 1);
    const row = Math.min(y(ev), lineAtEnd, y(0)) - 11;
    return svg`
      <path class="axis" stroke-dasharray="2 3" d="M${x(share)} ${y(ev)}V${row + 4}" />
      <circle class="accent" cx=${x(share)} cy=${y(ev)} r="6" />
      <text class="strong" x=${left} y=${row}>${text}</text>
    `;
  };
  const side = (paint: string, text: string, left: number) => svg`
    <rect class=${paint} x=${left} y="2" width="12" height="12" rx="2" />
    <text x=${left + 17} y="12">${text}</text>
  `;
  const losing = `− ${words.losing}`;
  return svg`
    ${side('loss', losing, x(0))}
    ${side('gain', `+ ${words.winning}`, x(0) + textWidth(losing) + 26)}
    <g transform="translate(0 ${LEGEND_HEIGHT})">
      <polygon class="loss" points="${point(0, 0)} ${point(0, loss)} ${even}" />
      <polygon class="gain" points="${point(1, 0)} ${point(1, pot)} ${even}" />
      ${grid}
      <polyline class="curve" points="${point(0, loss)} ${point(1, pot)}" />
      <path d="M${even}m0 -6l6 6l-6 6l-6 -6z" />
      <text class="strong" x=${within(x(requiredEquity) + 4, evenText)} y=${evenRow}>
        ${evenText}
      </text>
      ${equity === undefined ? undefined : marker(equity)}
    </g>
  `;
}
