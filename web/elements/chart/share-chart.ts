// Chip share beside equity share, as pairs of bars.

import { svg } from 'lit';
import type { Equities } from '../../engine/index.js';
import { type ShareChart, topOfBars } from '../../model/charts/tournament.js';
import type { Context } from '../../model/context.js';
import { textWidth } from './plot.js';

const BAR_HEIGHT = 14;

function shortened(name: string): string {
  const characters = [...name];
  while (textWidth(characters.join('')) > 72) characters.pop();
  return characters.join('') === name ? name : `${characters.join('')}…`;
}

export function drawShares(chart: ShareChart, { format, words }: Context, width: number) {
  const { seats, series, parts, longest, percent } = chart;
  const left = Math.max(...seats.map((seat) => textWidth(shortened(format.name(seat))))) + 12;
  const room = width - left - textWidth(percent(longest)) - 10;
  const keys = parts ? [...series, { label: words.bounties.ofBounties, paint: 'bounty' }] : series;
  const [start, stride] = parts ? [0, 72] : [left, 84];
  const legend = keys.map(
    ({ label, paint }, index) => svg`
      <rect class=${paint} x=${start + index * stride} y="2" width="12" height="12" rx="2" />
      <text x=${start + index * stride + 17} y="12">${label}</text>
    `,
  );
  /** The end of a bar of equity. */
  const bountyPart = (
    { equities, bountyEquities }: Equities,
    seat: number,
    bar: number,
    y: number,
  ) => {
    const length = (bar * (bountyEquities[seat] ?? 0)) / (equities[seat] || 1);
    return svg`<rect class="bounty" x=${left + bar - length} y=${y} width=${length} height=${BAR_HEIGHT} />`;
  };
  const rows = seats.map((seat, row) => {
    const top = topOfBars(row);
    const bars = series.map(({ paint, shares }, index) => {
      const length = ((shares[seat] ?? 0) / longest) * room;
      const y = top + index * (BAR_HEIGHT + 2);
      return svg`
        <rect class=${paint} x=${left} y=${y} width=${length} height=${BAR_HEIGHT} rx="2" />
        ${parts && index > 0 ? bountyPart(parts, seat, length, y) : undefined}
        <text class=${index > 0 ? 'strong' : 'muted'} x=${left + length + 5} y=${y + 11}>
          ${percent(shares[seat])}
        </text>
      `;
    });
    return svg`<text class="strong" y=${top + 19}>${shortened(format.name(seat))}</text>${bars}`;
  });
  return svg`${legend}${rows}`;
}
