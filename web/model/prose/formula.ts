// Works out an author's formula. The core gives each figure, and does each step with its error bound.

import { withMessage } from '../../engine/errors.js';
import type { CombinedFigure, Figure, FigureName } from '../../engine/index.js';
import { type Context, contextOf } from '../context.js';
import { type Attributes, attributeOf, inputNames, readChance } from '../inputs.js';
import { splitNames } from '../names.js';
import { nearestWord } from '../spelling.js';
import { readFormula, refuse, type Term } from './formula-syntax.js';

const settable = inputNames.map(attributeOf);

/** These are about the `player` in a hand whose hero is someone else. */
const OF_A_HAND = /-after-|^(hand-|outs)/;

/** A player, `hero vs villain`, or a place. */
function inputsOfWord(word: string, figure: string, { names }: Context): Attributes {
  const isName = names.some((name) => name.normalize('NFKC') === word);
  if (!isName && /^\d+(位|着|st|nd|rd|th)?$/.test(word)) return { place: word };
  const [hero, villain] = isName ? [word] : word.split(/\s+vs\.?\s+/i);
  if (villain) return { hero, villain };
  return OF_A_HAND.test(figure) ? { player: word } : { player: word, hero: word };
}

/** As in `B, 2, payouts=6,500/3,500`: only a comma before the next name ends a value. */
function inputsOf(text: string, figure: string, context: Context): Attributes {
  const [words = '', ...pairs] = text.split(/(?:^|[,、])\s*([a-z-]+)\s*=/i);
  const inputs = splitNames(words)
    .filter(Boolean)
    .map((word) => inputsOfWord(word, figure, context));
  for (let index = 0; index < pairs.length; index += 2) {
    const [name = '', value = ''] = pairs.slice(index);
    if (!settable.includes(name)) {
      const nearest = nearestWord(name.toLowerCase(), settable, 3) ?? 'player';
      refuse('formula-input', { value: name, nearest });
    }
    inputs.push({ [name]: value.trim() });
  }
  return Object.assign({}, ...inputs);
}

async function figureValue(context: Context, name: string, inputs: string): Promise<Figure> {
  const { icm, attributes, language, signal } = context;
  const isFigure = (text: string) => icm.figures().figures.some((each) => each.name === text);
  const isDifference = ({ index }: RegExpExecArray) =>
    isFigure(name.slice(0, index)) && isFigure(name.slice(index + 1));
  if (!isFigure(name) && [...name.matchAll(/-/g)].some(isDifference)) {
    refuse('formula-hyphen', { value: name });
  }
  const own = { ...attributes, ...inputsOf(inputs, name, context) };
  const { run, spot } = contextOf(icm, own, language, signal);
  const figure = await run('figure', { ...spot, of: name as FigureName, explain: false });
  if (figure.unit === 'verdict') refuse('formula-verdict', { value: name });
  return figure;
}

async function valueOfTerm(context: Context, term: Term): Promise<CombinedFigure> {
  const { icm } = context;
  if (term.kind === 'figure') return figureValue(context, term.name, term.inputs);
  if (term.kind === 'number') {
    const value = readChance(icm, term.text, 'of');
    const unit = term.text.endsWith('%') ? 'chance' : 'ratio';
    return { value, unit, errorBound: 0, notices: [] };
  }
  const left = await valueOfTerm(context, term.left);
  const right = await valueOfTerm(context, term.right);
  const result = icm.combineFigures({ left, operator: term.operator, right });
  // The last notice of an undefined figure is its reason.
  const culprit = [left, right].find(({ value }) => value === null);
  const notices = culprit?.notices ?? [...left.notices, ...right.notices];
  if (result.value === null && !culprit) {
    const details = { value: term.right.text };
    notices.push(withMessage({ code: 'formula-divisor' as const, field: 'of', details }));
  }
  return { ...result, notices };
}

export async function formulaValue(context: Context, text: string): Promise<Figure> {
  const result = await valueOfTerm(context, readFormula(text));
  return { ...result, isChange: false, steps: [], mistakes: [] };
}
