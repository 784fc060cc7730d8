// The elements about decisions in chips.

import { css } from 'lit';
import { type LineChart, lineChart } from '../../model/charts/line.js';
import { type TreeChart, treeChart } from '../../model/charts/tree.js';
import { evReport, outsReport, potOddsReport } from '../../model/decisions/chip-reports.js';
import { ChartElement } from '../chart/chart-element.js';
import { drawLine } from './line-chart.js';
import { ReportElement } from './report-element.js';
import { drawTree } from './tree-chart.js';

/**
 * The expected value of a list of outcomes, term by term.
 *
 * @element icm-ev
 * @attr outcomes - Each value with its chance.
 * @csspart title - The title.
 * @csspart table - The table.
 * @csspart check - The row with the EV.
 */
export class IcmEv extends ReportElement {
  protected override compute = evReport;
}

/**
 * The equity that a call needs in chips and, given an equity, its EV and a verdict.
 *
 * @element icm-pot-odds
 * @attr pot - The pot, with the bet faced.
 * @attr call - What calling costs.
 * @attr equity - The expected share of the pot. Else it comes from `outs`, or from `hands`.
 * @csspart title - The title.
 * @csspart headline - The verdict.
 * @csspart table - The table.
 */
export class IcmPotOdds extends ReportElement {
  protected override compute = potOddsReport;
}

/**
 * The chance of hitting an out with one card to come and with two, beside the rule of 2 and 4.
 *
 * @element icm-outs-odds
 * @attr outs - The number of outs.
 * @csspart title - The title.
 * @csspart table - The table.
 */
export class IcmOutsOdds extends ReportElement {
  protected override compute = outsReport;
}

/**
 * The decision tree of a call: from `pot` and `call`, or else from a tournament spot.
 *
 * @element icm-ev-tree
 * @attr by - For a tournament spot, `prizes` or `chips`.
 * @attr open - Shows the numbers from the start.
 * @csspart title - The title.
 * @csspart chart - The picture.
 * @csspart table - The numbers.
 */
export class IcmEvTree extends ChartElement<TreeChart> {
  static override options = ['by', 'open'];

  protected override compute = treeChart;
  protected override picture = drawTree;
}

/**
 * The EV of a call against equity, from the inputs of `<icm-pot-odds>`.
 *
 * @element icm-ev-line
 * @attr open - Shows the numbers from the start.
 * @csspart title - The title.
 * @csspart chart - The picture.
 * @csspart table - The numbers.
 */
export class IcmEvLine extends ChartElement<LineChart> {
  static override options = ['open'];
  static override styles = [
    ChartElement.styles,
    css`
      .loss {
        fill: var(--bad);
        fill-opacity: 0.3;
      }
      .gain {
        fill: var(--good);
        fill-opacity: 0.2;
      }
    `,
  ];

  protected override compute = lineChart;
  protected override picture = drawLine;
}
