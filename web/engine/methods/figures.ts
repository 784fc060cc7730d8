import type { Details } from '../../locales/types.js';
import type { Notice } from '../errors.js';
import type { FigureName, MistakeName, StepName } from '../generated/vocabulary.js';
import type { EquityResult, Numbers, Spot, Tournament } from './tournament.js';

/** A chance is a fraction. A verdict is 1 for call, -1 for fold, and 0 for no difference. */
export type Unit = 'prize' | 'chips' | 'chance' | 'ratio' | 'count' | 'verdict';

export interface Quantity {
  /** Null when undefined. */
  value: number | null;
  unit: Unit;
}

export type Operator = '+' | '-' | '*' | '/' | '(' | ')' | '=';

export interface Step {
  name: StepName;
  details: Details;
  /** A formula that ends in its result, or one quantity alone. */
  terms: (Quantity | Operator)[];
  /** A detail of the next step that is not one. */
  isBranch: boolean;
}

export interface Mistake {
  name: MistakeName;
  /** The answer that the mistake leads to. */
  value: number;
  details: Details;
}

export interface Figure extends Quantity {
  errorBound: number;
  /** A gain or a loss, which is printed with its sign. */
  isChange: boolean;
  steps: Step[];
  mistakes: Mistake[];
  /** When the value is null, one of these says why. */
  notices: Notice[];
}

/** A figure, or a plain number if it has only a `value`. */
export interface Operand {
  value: number | null;
  unit?: Unit;
  errorBound?: number;
}

export type CombinedFigure = Pick<Figure, 'value' | 'unit' | 'errorBound' | 'notices'>;

export interface Question extends Spot {
  ask: FigureName;
  /** Decimals as printed: of the percentage, for a chance. */
  digits?: number;
}

export interface Quiz extends Figure {
  digits: number;
  /** Rounded, distinct and shuffled. One is right. */
  choices: number[];
}

export interface Marking {
  correct: boolean;
  given: number;
  expected: number;
  mistake: Mistake | null;
}

export interface EquityTable extends EquityResult {
  /** Of the prizes and the heads together. Null when those are not above zero, or a prize is negative. */
  equityShares: number[] | null;
  /** The chances of each place: `[place][player]`. */
  byPlace: number[][];
  playerTotals: number[];
  placeTotals: number[];
  totalChips: number;
  totalChipShare: number;
  totalEquity: number;
  totalPrizeEquity: number;
  totalBountyEquity: number;
  totalEquityShare: number | null;
}

export interface CurvePoint {
  stack: number;
  equity: number;
  /** The parts of `equity`. */
  prizeEquity: number;
  bountyEquity: number;
  /** The value of `per` chips of that stack. */
  chipValue: number;
}

export interface StackCurve {
  per: number;
  points: CurvePoint[];
  /** The player's actual stack, unless it is 0. */
  current: CurvePoint | null;
  notices: Notice[];
}

export interface FiguresMethods {
  /** A named quantity of a spot. `explain: false` leaves out the steps and mistakes. */
  figure(input: Spot & { of: FigureName; explain?: boolean }): Figure;
  /** The registry: every figure's name and unit. */
  figures(input?: Record<string, never>): { figures: { name: FigureName; unit: Unit }[] };
  /** Rounds half away from zero. At a tie within `errorBound`, `other` is the other neighbour. */
  round(input: { value: number; digits?: number; errorBound?: number }): {
    value: number;
    other: number;
  };
  /** One step of a formula. The result has a unit and an error bound, and is null if undefined. */
  combineFigures(input: {
    left: Operand;
    operator: '+' | '-' | '*' | '/';
    right: Operand;
  }): CombinedFigure;
  /**
   * A question with 2 to 6 `choices` (4 by default), the wrong ones from typical mistakes. `varied`
   * swaps some for near misses, so that the right one has no usual rank by size.
   */
  quiz(input: Question & { seed?: number; choices?: number; varied?: boolean }): Quiz;
  /** Marks a choice (`given`) or a typed answer (`text`), and names the mistake behind it. */
  checkAnswer(
    input: Question & { tolerance?: number } & ({ given: number } | { text: string }),
  ): Marking;
  /** Orders an author's `choices`, of which `right` lists the one marked, and marks `given`. */
  writtenQuiz(input: { choices: number; right: Numbers; seed?: number; given?: number }): {
    order: number[];
    expected: number;
    correct?: boolean;
  };
  /** Equities, shares and the first `places` places, with the sums that check them. */
  equityTable(input: Tournament & { places?: number }): EquityTable;
  /** A player's equity and chip value `at` other stacks, while the total of chips stays. */
  stackCurve(input: Tournament & { player?: number; at?: Numbers; per?: number }): StackCurve;
}

export const figuresMethods = [
  'figure',
  'figures',
  'round',
  'combineFigures',
  'quiz',
  'checkAnswer',
  'writtenQuiz',
  'equityTable',
  'stackCurve',
] as const;
