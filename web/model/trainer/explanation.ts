// What is shown once a question is answered: why, and the ranges that meet in it.
import { rangeWords } from '../../locales/ranges.js';
import { findOut } from '../decide/findings.js';
import { opponentRanges, positionOf, rangeLabel } from '../decide/opponents.js';
import { handClassOf, rangeVerdict, type Verdict } from '../decide/verdict.js';
import { exactDecision } from '../ranges/solution.js';
import { type GridCell, legendOf, plainCells, type RangeView } from '../ranges/view.js';
import type { Score, Solved } from './solved.js';

/** The calculator's verdict on the cards. */
export async function verdictOn(solved: Solved, cards: string): Promise<Verdict> {
  const { spot, question, solution, advice, gains } = solved;
  const { context } = solution;
  const hand = handClassOf(context, cards) ?? '';
  // A hand that the search left a trace of is no toss-up once its gain is large enough to grade.
  const frequencies = { [hand]: Number((gains[hand] ?? 0) > 0) };
  const choices = advice.view.choices && { ...advice.view.choices, frequencies };
  const verdict = rangeVerdict(context, { ...advice, view: { ...advice.view, choices } }, cards);
  const asked = { ...question, hand: cards };
  const { priced } = await findOut(context.icm, spot, asked, context.language, solution);
  // The price leaves out the players behind, so near the edge it can point the other way.
  const price = priced && priced.play === verdict.play ? priced.price : [];
  return { ...verdict, facts: [...price, ...verdict.facts] };
}

export interface TheirRange {
  /** Short enough for a tab. */
  name: string;
  label: string;
  share: string;
  cells: GridCell[];
}

/** A range's text is rounded, so an equilibrium's own share is the one that the reason quotes. */
function solvedShare({ spot, question, solution }: Solved, seat: number): number | undefined {
  const turnOf = (player: number) => spot.table.dealtIn.indexOf(player);
  const against = [...question.allIn, question.hero]
    .map(turnOf)
    .filter((turn) => turn < turnOf(seat));
  const { equilibrium } = solution;
  return equilibrium && exactDecision(equilibrium, { seat: turnOf(seat), against })?.share;
}

/** The one that matters most comes first: the all-in or the raise, or else the big blind's calls. */
export function theirRanges(solved: Solved, callsName: string): TheirRange[] {
  const { spot, question, solution } = solved;
  const { icm, format, language } = solution.context;
  const all = opponentRanges(spot, question, solution);
  const isFirstIn = question.allIn.length === 0 && question.opener === undefined;
  return (isFirstIn ? all.reverse() : all).flatMap((range) => {
    const text = (range.given ?? range.usual()).trim();
    const isOpener = range.seat === question.opener;
    if (!text && question.opener !== undefined && !isOpener) return [];
    const { frequencies, share } = icm.parseRange(text);
    const position = positionOf(spot.table, range.seat);
    return {
      name: isOpener && range.deed === 'calls' ? `${position} ${callsName}` : position,
      label: rangeLabel(spot.table, range, language),
      share: format.chance(solvedShare(solved, range.seat) ?? share),
      cells: plainCells(frequencies, format, rangeWords[language]),
    };
  });
}

/** The right range, with the hands that a painted one got wrong. */
export function markedView(
  { advice: { view }, gains }: Solved,
  { losses }: Score & { ask: 'range' },
  names: Record<'full' | 'extra' | 'missed', string>,
): Pick<RangeView, 'cells' | 'legend'> {
  const cells = view.cells.map((cell): GridCell => {
    const { hand, marks, weight } = cell;
    const isMixed = weight > 0 && weight < 1;
    if (!losses[hand] || isMixed) {
      return { ...cell, marks: marks.filter((mark) => mark !== 'chips-only') };
    }
    const mark = (gains[hand] ?? 0) > 0 ? 'missed' : 'extra';
    return { ...cell, marks: [mark], state: names[mark] };
  });
  const part = view.legend.find(({ mark }) => mark === 'part')?.text;
  return { cells, legend: legendOf(cells, { ...names, part }) };
}
