// A remark for stacks that are too deep, in big blinds, for a verdict of all-in or fold.
import { type Icm, IcmError } from '../../engine/index.js';
import type { AppWords } from '../../locales/app.js';
import { attempt } from '../attempt.js';
import type { Question } from '../decide/question.js';
import { optionalAmount } from '../inputs.js';
import type { CalculatorSpot } from './attributes.js';
import { shown } from './numbers.js';

/** With everyone deeper than this, the blinds are likely those of another spot. */
const DEEPEST_TABLE = 50;
/** Beyond this, the first player in has better plays than all-in and fold. */
const DEEPEST_SHOVE = 20;

export function depthWarning(
  icm: Icm,
  { fields, table, tournament }: CalculatorSpot,
  { method, hero, allIn }: Question,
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

  const isFirstIn = allIn.length === 0 && (method === 'push-fold' || method === 'shove-range');
  if (!isFirstIn) return undefined;
  const [own = 0, ...behind] = stacks.slice(table.dealtIn.indexOf(hero));
  const effective = depthOf(Math.min(own, Math.max(0, ...behind)));
  return effective > DEEPEST_SHOVE ? words.deepShove(shown(effective)) : undefined;
}
