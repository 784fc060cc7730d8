import { type ChipValueChart, chartOf, type ShareChart } from '../../model/charts/tournament.js';
import type { Context } from '../../model/context.js';
import { ChartElement } from './chart-element.js';
import { drawChipValue } from './chip-value-chart.js';
import { drawShares } from './share-chart.js';

/**
 * A picture of a spot, with its numbers as text beneath.
 *
 * @element icm-chart
 * @attr kind - `share` (chip share against equity) or `chip-value` (value per chip against stack).
 * @attr at - For `chip-value`, the stacks to work out.
 * @attr open - Shows the numbers from the start.
 * @csspart title - The title.
 * @csspart chart - The picture.
 * @csspart table - The numbers.
 */
export class IcmChart extends ChartElement<ShareChart | ChipValueChart> {
  static override options = ['kind', 'at', 'open'];

  protected override compute(context: Context) {
    return chartOf(context);
  }

  protected override picture(chart: ShareChart | ChipValueChart, context: Context, width: number) {
    return 'series' in chart
      ? drawShares(chart, context, width)
      : drawChipValue(chart, context, width);
  }
}
