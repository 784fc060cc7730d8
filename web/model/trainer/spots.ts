// A question is a spot of the calculator's, so both give the same answer to it.
import { type Icm, IcmError, type Language, type RandomSpot } from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { positionOf } from '../decide/opponents.js';
import { type Question, questionOf } from '../decide/question.js';
import { hasRanges } from '../decide/solve.js';
import { optionalAmount } from '../inputs.js';
import { nameOf } from '../names.js';
import { type CalculatorSpot, readSpot } from '../spot/attributes.js';
import { effectiveStackOf } from '../spot/depth.js';
import { tiersOf, writeTiers } from '../spot/ladder.js';
import { writtenIfAny, writtenList } from '../spot/numbers.js';
import { type Fields, patched } from '../spot/sheet.js';
import { readTable, writeTable } from '../spot/table.js';
import type { Traits } from './progress.js';

const currencies: Record<Language, string> = { ja: '円', en: '$' };

/** In big blinds. A shorter stack is left as it is, so that posting never puts it all-in. */
const SHORTEST_VARIED = 3;

export function fieldsOf(spot: RandomSpot, language: Language): Fields {
  const { format, kind, table, hero, villain, raiseTo } = spot;
  const opponent = villain === null ? '' : nameOf([], villain);
  const ownUnit = format === 'satellite' ? '%' : format === 'points' ? 'pt' : undefined;
  return patched(
    { stacks: writtenList(table.stacks), hero: nameOf([], hero) },
    {
      ...writeTiers(tiersOf(table.payouts)),
      'prize-unit': ownUnit ?? currencies[language],
      'preset-unit': ownUnit && 'true',
      knockout: table.bounties && (table.bountyShare === 1 ? 'plain' : 'progressive'),
      bounties: table.bounties && writtenList(table.bounties),
      'small-blind': writtenIfAny(table.smallBlind),
      'big-blind': writtenIfAny(table.bigBlind),
      ante: writtenIfAny(table.ante),
      'big-blind-ante': writtenIfAny(table.bigBlindAnte),
      [kind === 'reshove' ? 'opener' : 'all-in']: opponent,
      'raise-to': writtenIfAny(raiseTo),
    },
  );
}

export const withCards = (fields: Fields, cards?: string) => patched(fields, { hands: cards });

const bigBlindIn = (icm: Icm, fields: Fields) => optionalAmount(icm, fields, 'big-blind') ?? 0;

/** The same players, prizes and action, with other stacks. */
export async function withVariedStacks(icm: Icm, fields: Fields, seed: number): Promise<Fields> {
  const table = readTable(icm, fields);
  const bigBlind = bigBlindIn(icm, fields);
  const [least] = icm.toChips({ amounts: [SHORTEST_VARIED], bigBlind }).amounts;
  const dealt = table.dealtIn.map((seat) => table.players[seat]?.stack ?? 0);
  const { stacks } = await icm.variedStacks({ stacks: dealt, least, seed });
  const players = table.players.map((player, seat) => ({
    ...player,
    stack: stacks[table.dealtIn.indexOf(seat)] ?? player.stack,
  }));
  return patched(fields, writeTable({ ...table, players }));
}

/** Whether the decision has an answer for every hand. */
export const isDrillable = ({ method, gap }: Question) =>
  !gap && hasRanges(method) && method !== 'reshoved';

export function canDrill(icm: Icm, fields: Fields): boolean {
  const question = attempt(() => questionOf(icm, readSpot(icm, fields)));
  return !(question instanceof IcmError) && isDrillable(question);
}

export function traitsOf(icm: Icm, { table, fields }: CalculatorSpot, question: Question): Traits {
  const { hero, allIn, opener } = question;
  const effective = effectiveStackOf(table, question);
  const bigBlind = bigBlindIn(icm, fields);
  const [bigBlinds = 0] = icm.toBigBlinds({ amounts: [effective], bigBlind }).amounts;
  return {
    kind: opener !== undefined ? 'reshove' : allIn.length > 0 ? 'call' : 'shove',
    position: positionOf(table, hero),
    bigBlinds: icm.round({ value: bigBlinds, digits: 1 }).value,
    isCovered: effective === table.players[hero]?.stack,
  };
}
