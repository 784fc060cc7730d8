// Draws the heat map as an ARIA grid.

import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { DecisionWords } from '../../locales/decisions.js';
import {
  isSamePair,
  type legendOf,
  type MatrixCell,
  type MatrixModel,
  type Pair,
} from '../../model/decisions/matrix-model.js';
import type { Cell } from '../../model/table.js';

type Words = DecisionWords['matrix'];

/** A cell of the model. Column 0 holds the rows' headings. */
export interface Position {
  row: number;
  column: number;
}

export interface GridState {
  /** The one cell that Tab stops at. */
  cursor: Position;
  chosen?: Pair;
  /** The first row in view, and the pixels from one row to the next. */
  topRow: number;
  pitch: number;
  /** For a saved picture. */
  drawsAll?: boolean;
}

/** From this many players on, a narrow screen drops the per cent signs and the columns' stacks. */
const CROWDED = 6;
/** From this many on, the grid scrolls under its headings, and draws only the rows near the view. */
export const LONG = 13;
const ROWS_ABOVE = 3;
const ROWS_DRAWN = 18;

/** The cursor's row is always among them, so that scrolling never loses the focus. */
function rowsToDraw(rows: number, { topRow, cursor, drawsAll }: GridState): number[] {
  if (drawsAll) return Array.from({ length: rows }, (_, row) => row);
  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, rows - ROWS_DRAWN));
  const near = Array.from({ length: Math.min(rows, ROWS_DRAWN) }, (_, offset) => first + offset);
  return [...new Set([...near, cursor.row])].sort((one, other) => one - other);
}

const heading = ({ text, detail }: Cell) =>
  html`<span title=${text}>${text}</span> ${detail && html`<small>${detail}</small>`}`;

function drawCell(cell: MatrixCell, words: Words, isCursor: boolean, chosen?: Pair) {
  const { text, pair, band, isKey } = cell;
  const classes = [band, pair && 'opens', isKey && 'key', text.endsWith('%') && 'percent'];
  return html`<td
    class=${classes.filter(Boolean).join(' ')}
    tabindex=${isCursor ? 0 : -1}
    aria-selected=${pair && isSamePair(pair, chosen) ? 'true' : nothing}
    aria-label=${band ? `${text} (${words.bands[band]})` : nothing}
  >${text.replace('%', '')}</td>`;
}

export function drawGrid(model: MatrixModel, words: Words, state: GridState) {
  const { cursor, chosen, pitch } = state;
  const rows = rowsToDraw(model.rows, state);
  const size = model.rows >= LONG ? 'long' : model.rows >= CROWDED ? 'crowded' : '';
  // The spacing between rows makes up the last pixel.
  const gap = (skipped: number) =>
    skipped > 0
      ? html`<tr aria-hidden="true" .style=${`height:${skipped * pitch - 1}px`}></tr>`
      : nothing;
  const drawRow = (row: number, column?: number) => {
    const [first, ...cells] = model.row(row);
    return html`
      <tr aria-rowindex=${row + 2}>
        <th scope="row">${first && heading(first)}</th>
        ${cells.map((cell, index) => drawCell(cell, words, index + 1 === column, chosen))}
      </tr>
    `;
  };
  const drawnRows = repeat(
    rows,
    (row) => row,
    (row, index) => {
      const column = row === cursor.row ? cursor.column : undefined;
      return html`
        ${gap(row - (rows[index - 1] ?? -1) - 1)}
        ${guard([model, column, chosen], () => drawRow(row, column))}
      `;
    },
  );
  return html`
    <div class="scroller ${size}">
      <table
        part="table"
        role="grid"
        aria-readonly="true"
        aria-label=${model.title}
        aria-rowcount=${model.rows + 1}
      >
        <thead>
          <tr aria-rowindex="1">
            ${model.head.map((cell) => html`<th scope="col">${heading(cell)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${drawnRows}${gap(model.rows - 1 - (rows.at(-1) ?? 0))}
        </tbody>
      </table>
    </div>
  `;
}

export const drawLegend = (words: Words, bands: ReturnType<typeof legendOf>) => html`
  <div class="legend" part="legend">
    <b>${words.legend}</b>
    <ul>
      ${bands.map(
        ({ band, range, advice }) => html`
          <li>
            <span class="swatch ${band}"></span>
            <b>${range}</b> ${advice}
          </li>
        `,
      )}
    </ul>
  </div>
`;
