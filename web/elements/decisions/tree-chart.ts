// Draws the decision tree.

import { svg } from 'lit';
import { type TreeChart, treeRow } from '../../model/charts/tree.js';
import type { Context } from '../../model/context.js';
import { wordsOf } from '../../model/decisions/report.js';
import { textWidth } from '../chart/plot.js';

const TOP = treeRow(0);
const ROOT = 7;
const FORK_WIDTH = 22;
const WIDEST = 460;

export function drawTree({ tree }: TreeChart, context: Context, room: number) {
  const { format } = context;
  const { verdicts } = context.words;
  const { outcomes, terms } = wordsOf(context);
  const { branches, verdict, print } = tree;
  const width = Math.min(room, WIDEST);
  const values = [tree.fold, ...branches.map(({ value }) => value)];
  const end = width - Math.max(...values.map((value) => textWidth(print(value)))) - 12;
  const start = ROOT + FORK_WIDTH;
  const chanceNode = Math.round(start + (end - start) * 0.42);
  const callRow = treeRow((branches.length + 1) / 2);
  const rootRow = (TOP + callRow) / 2;

  const edge = (x: number, from: number, to: number, right: number, isBetter: boolean) => svg`
    <path
      class=${isBetter ? 'curve' : 'axis'}
      fill="none"
      d="M${x} ${from}L${x + FORK_WIDTH} ${to}H${right}"
    />
  `;
  const leaf = (value: number, y: number) =>
    svg`<text class="strong" x=${width} y=${y + 4} text-anchor="end">${print(value)}</text>`;
  const choice = (name: 'call' | 'fold', y: number, right: number) => svg`
    ${edge(ROOT, rootRow, y, right, verdict === name)}
    <text class="strong" x=${start + 3} y=${y - 8}>
      ${verdicts[name]}${verdict === name ? ' ✓' : ''}
    </text>
  `;
  const showdown = branches.map(({ name, value, chance }, index) => {
    const y = treeRow(index + 1);
    const label = [outcomes[name], chance === undefined ? '' : format.chance(chance)].join(' ');
    return svg`
      ${edge(chanceNode, callRow, y, end, false)}
      <text x=${chanceNode + FORK_WIDTH + 3} y=${y - 7}>${label}</text>
      ${leaf(value, y)}
    `;
  });
  const worth =
    tree.call === undefined
      ? undefined
      : svg`
          <text class="muted" x=${start + 3} y=${callRow + 17}>${terms.mean}</text>
          <text class="strong" x=${start + 3} y=${callRow + 33}>${print(tree.call)}</text>
        `;
  return svg`
    ${choice('fold', TOP, end)}${leaf(tree.fold, TOP)}
    ${choice('call', callRow, chanceNode)}${worth}${showdown}
    <rect x=${ROOT - 6} y=${rootRow - 6} width="12" height="12" rx="2" />
    <circle cx=${chanceNode} cy=${callRow} r="6" />
  `;
}
