// The calculator: one spot, and every view of it.

import { html, nothing } from 'lit';
import { IcmError } from '../../engine/index.js';
import { attempt } from '../../model/attempt.js';
import { sentences } from '../../model/sentences.js';
import { assumptionsOf, isEstimate } from '../../model/spot/assumptions.js';
import { type CalculatorSpot, readSpot } from '../../model/spot/attributes.js';
import { exampleSheets, type Fields, isSample, type View, viewOf } from '../../model/spot/sheet.js';
import { attributesOf } from '../../model/spot/views.js';
import type { App } from '../app.js';
import { type Editor, editorOf } from '../controls/editor.js';
import { drawView } from '../screens/view.js';
import { type Calculator, type ViewParts, withAssumptions } from './calculator.js';
import { compareView } from './compare-view.js';
import { dealView } from './deal/view.js';
import { drawDecision } from './decision/view.js';
import { drawSpot } from './spot.js';
import { bubbleView, equityView } from './table-views.js';

/** The views that are an answer over the spot's cards. The decision lays itself out. */
type Name = Exclude<View<'calculator'>, 'decide'>;

const viewParts: Record<Name, (calculator: Calculator) => ViewParts> = {
  equity: equityView,
  compare: compareView,
  bubble: bubbleView,
  deal: dealView,
};

/** A redraw that changes no field need not read them again. */
const readings = new WeakMap<Fields, CalculatorSpot | IcmError>();

function read({ icm, fields }: Editor): CalculatorSpot | IcmError {
  const reading = readings.get(fields) ?? attempt(() => readSpot(icm, fields));
  readings.set(fields, reading);
  return reading;
}

function drawUnreadable({ app, words }: Editor, error: IcmError) {
  const reset = () => {
    app.open('calculator', exampleSheets(app.language).calculator.fields);
    app.sayUndoable(words.input.wasReset);
  };
  return html`
    <div class="card">
      <p class="problem" role="alert">${app.describe(error)}</p>
      <button class="primary" @click=${reset}>${words.input.reset}</button>
    </div>
  `;
}

/** A view's parts on the whole spot. What is assumed goes wherever results go. */
function partsOf(calculator: Calculator, view: Name): ViewParts {
  const parts = viewParts[view](calculator);
  const { inputs, results, report } = parts;
  const [problem] = Object.values(calculator.tournament.problems);
  if (problem) {
    return { inputs, results: nothing, answer: { isStale: false, problem } };
  }
  const { table, tournament, words } = calculator;
  const standIns =
    tournament.otherStacks.length > 0 && words.others.after(table.labels.at(-1) ?? '');
  const remark = sentences(calculator.app, ...assumptionsOf(calculator, words), standIns);
  return {
    ...parts,
    isSample: isSample(calculator.fields),
    isEstimate: isEstimate(calculator),
    attributes: calculator.attributes.shared,
    ownAttributes: calculator.attributes.own,
    results: html`${remark && html`<p class="notice">${remark}</p>`}${results}`,
    report: report && withAssumptions(calculator, report),
  };
}

/** Draws with the calculator's spot, or else says why that cannot be read. */
export function withCalculator(
  app: App,
  view: View<'calculator'>,
  draw: (calculator: Calculator) => unknown,
) {
  const editor = editorOf(app, 'calculator');
  const reading = read(editor);
  if (reading instanceof IcmError) return drawUnreadable(editor, reading);
  return draw({ ...editor, ...reading, attributes: attributesOf(app.icm, reading, view) });
}

export function drawCalculator(app: App) {
  const view = viewOf('calculator', app.route.path[1]);
  return withCalculator(app, view, (calculator) => {
    if (view === 'decide') return drawDecision(calculator);
    const parts = partsOf(calculator, view);
    return (
      parts.whole ??
      drawView(calculator, view, parts, drawSpot(calculator, { canFold: view !== 'equity' }))
    );
  });
}
