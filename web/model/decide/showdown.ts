// The part of a decision that is one hand against one opponent.

import type { Icm } from '../../engine/index.js';
import type { Context } from '../context.js';
import { rangeView } from '../ranges/view.js';
import type { CalculatorSpot } from '../spot/attributes.js';
import type { Patch } from '../spot/sheet.js';
import type { Advice } from './advice.js';
import { decisionAttributes, priceAttributes } from './attributes.js';
import { betVerdict, callVerdict } from './priced.js';
import type { Question } from './question.js';
import { hasRanges, type Solution } from './solve.js';
import { handClassOf, type PricedCall } from './verdict.js';

/** What the villain goes all-in with over the hero's raise: as the reader says, or else as solved. */
export function reshovedRange(
  { table }: CalculatorSpot,
  { villain }: Question,
  solution?: Solution,
) {
  return table.players[villain]?.ranges?.reshovers ?? solution?.reply?.viewBy('prizes').text;
}

/** The hero's calls in the equilibrium of a reshove. There are none to a range of the reader's own. */
export function callsOfReshove({ table }: CalculatorSpot, question: Question, solution?: Solution) {
  const range = solution?.reply?.given[1]?.range;
  const isEdited = table.players[question.villain]?.ranges?.reshovers !== undefined;
  if (!solution || range === undefined || isEdited) return undefined;
  return rangeView({ ...solution.context, attributes: { range } });
}

/** The attributes of `<icm-call>` or `<icm-bet>`; undefined where no one showdown belongs to the decision. */
export function showdownAttributes(
  icm: Icm,
  spot: CalculatorSpot,
  question: Question,
  { solution, advice }: { solution?: Solution; advice?: Advice },
): Patch | undefined {
  const { method, hand } = question;
  if (!hasRanges(method)) return decisionAttributes(icm, spot, question);
  const isReshoved = method === 'reshoved';
  const range = isReshoved ? reshovedRange(spot, question, solution) : advice?.shovedRange();
  if (range === undefined || (!isReshoved && advice?.measure === 'chips')) return undefined;
  // The ranges average over the suits, so the equity beside them does too.
  const mine = isReshoved ? hand : handClassOf({ icm }, hand);
  const hands = mine && range.trim() ? `${mine} vs ${range}` : '';
  return { ...priceAttributes(icm, spot, question), hands };
}

export const showdownVerdict = async (
  context: Context,
  { method }: Question,
): Promise<PricedCall> =>
  method === 'bet' ? { ...(await betVerdict(context)), price: [] } : callVerdict(context);
