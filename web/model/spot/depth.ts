// How deep a decision is, and a remark where that is too deep for a verdict of all-in or fold.
import { type Icm, IcmError } from '../../engine/index.js';
import type { AppWords } from '../../locales/app.js';
import { attempt } from '../attempt.js';
import type { Question } from '../decide/question.js';
import { optionalAmount } from '../inputs.js';
import type { CalculatorSpot } from './attributes.js';
import { shown } from './numbers.js';
import type { Table } from './table.js';

/** With everyone deeper than this, the blinds are likely those of another spot. */
const DEEPEST_TABLE = 50;
/** Beyond this, the first player in has better plays than all-in and fold. */
const DEEPEST_SHOVE = 20;

/** The smaller of the hero's stack and the deepest that they face, or that is still to act. */
export function effectiveStackOf({ players, dealtIn }: Table, { hero, allIn, opener }: Question) {
  const stackOf = (seat: number) => players[seat]?.stack ?? 0;
  const faced = opener === undefined ? allIn : [opener];
  const opponents = faced.length > 0 ? faced : dealtIn.slice(dealtIn.indexOf(hero) + 1);
  return Math.min(stackOf(hero), Math.max(0, ...opponents.map(stackOf)));
}

export function depthWarning(
  icm: Icm,
  { fields, table, tournament }: CalculatorSpot,
  question: Question,
  { blinds: words }: AppWords,
): string | undefined {
  function depthOf(stack: number): number {
    const depth = attempt(() => {
      const bigBlind = optionalAmount(icm, fields, 'big-blind');
      return bigBlind && icm.toBigBlinds({ amounts: [stack], bigBlind }).amounts[0];
    });
    return depth instanceof IcmError ? 0 : Math.floor(depth ?? 0);
  }

  const stacks = table.dealtIn.map((seat) => tournament.stacks[seat] ?? 0);
  const shortest = depthOf(Math.min(...stacks.filter(Boolean)));
  if (shortest > DEEPEST_TABLE) return words.deep(shown(shortest));

  const { method, allIn } = question;
  const isFirstIn = allIn.length === 0 && (method === 'push-fold' || method === 'shove-range');
  if (!isFirstIn) return undefined;
  const effective = depthOf(effectiveStackOf(table, question));
  return effective > DEEPEST_SHOVE ? words.deepShove(shown(effective)) : undefined;
}
