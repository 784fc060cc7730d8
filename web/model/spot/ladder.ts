// The prizes: a ladder in tiers, as amounts or as percentages of a pool, and their unit.
import { type Icm, IcmError } from '../../engine/index.js';
import type { AppWords } from '../../locales/app.js';
import { attempt } from '../attempt.js';
import { isPoints } from '../format.js';
import { optionalAmount, reading } from '../inputs.js';
import { withoutTail, written, writtenList } from './numbers.js';
import type { Fields, Patch } from './sheet.js';

/** Places in a row that pay the same. */
export interface Tier {
  amount: number;
  places: number;
}

export function tiersOf(payouts: readonly number[]): Tier[] {
  const tiers: Tier[] = [];
  for (const amount of payouts) {
    const last = tiers.at(-1);
    if (last?.amount === amount) last.places++;
    else tiers.push({ amount, places: 1 });
  }
  return tiers;
}

/** Each tier with the first and the last place that it pays, counted from 1. */
export function withPlaces(tiers: readonly Tier[]) {
  let last = 0;
  return tiers.map((tier) => {
    const first = last + 1;
    last += tier.places;
    return { ...tier, first, last };
  });
}

export const payoutsOf = (tiers: readonly Tier[]) =>
  tiers.flatMap(({ amount, places }) => Array<number>(places).fill(amount));

/** The field `tiers` keeps two rows apart while they happen to hold the same amount. */
export function readTiers(icm: Icm, { payouts: text, tiers = '' }: Fields): Tier[] {
  const payouts = text ? reading('payouts', () => icm.parsePayouts(text)).payouts : [];
  const counts = tiers.split(' ').map(Number);
  const isWhole = counts.every((count) => Number.isInteger(count) && count > 0);
  if (!isWhole || counts.reduce((sum, count) => sum + count) !== payouts.length) {
    return tiersOf(payouts);
  }
  let first = 0;
  return counts.flatMap((count) => {
    first += count;
    return tiersOf(payouts.slice(first - count, first));
  });
}

export const writeTiers = (tiers: readonly Tier[]): Patch => ({
  payouts: tiers
    .map(({ amount, places }) => written(amount) + (places > 1 ? `x${places}` : ''))
    .join(' / '),
  tiers: tiers.map(({ places }) => places).join(' '),
});

export const isInPercent = (fields: Fields) => fields['payout-unit'] === 'percent';

/** Percentages of no given pool stay as they are. */
const USUAL_POOL = 100;

/** A ladder as amounts. */
export function prizesOf(icm: Icm, ladder: number[], fields: Fields) {
  if (!isInPercent(fields) || ladder.length === 0) return { payouts: ladder, notices: [] };
  const prizePool = optionalAmount(icm, fields, 'prize-pool') ?? USUAL_POOL;
  return icm.payoutsFromPercentages({ percentages: ladder, prizePool });
}

/** Rewrites both ladders, the spot's and the compared one, and keeps the rows as they are. */
function convertLadders(icm: Icm, fields: Fields, convert: (ladder: number[]) => number[]): Patch {
  const tiers = readTiers(icm, fields);
  const amounts = convert(tiers.map(({ amount }) => amount));
  const compared = fields['scenario-payouts'];
  return {
    ...writeTiers(tiers.map(({ places }, row) => ({ amount: amounts[row] as number, places }))),
    'scenario-payouts': compared && writtenList(convert(icm.parsePayouts(compared).payouts)),
  };
}

function toPercentages(icm: Icm, fields: Fields): Patch {
  const { prizePool } = icm.payoutsToPercentages({ payouts: payoutsOf(readTiers(icm, fields)) });
  const convert = (payouts: number[]) =>
    icm.payoutsToPercentages({ payouts, prizePool }).percentages;
  const isBare = prizePool === USUAL_POOL && !fields['prize-unit'];
  return {
    ...convertLadders(icm, fields, convert),
    'prize-pool': isBare ? '' : written(prizePool),
  };
}

function toAmounts(icm: Icm, fields: Fields): Patch {
  const convert = (ladder: number[]) => prizesOf(icm, ladder, fields).payouts.map(withoutTail);
  return { ...convertLadders(icm, fields, convert), 'prize-pool': '' };
}

/** Every prize stays worth what it was. A ladder that has no percentages is left to say so. */
export function changePayoutUnit(icm: Icm, fields: Fields, inPercent: boolean): Patch {
  if (isInPercent(fields) === inPercent) return {};
  const converted = attempt(() => (inPercent ? toPercentages : toAmounts)(icm, fields));
  return {
    ...(converted instanceof IcmError ? {} : converted),
    'payout-unit': inPercent ? 'percent' : '',
  };
}

/** The words for the ladder and for what it makes a stack worth, in prizes or in points. */
export function ladderWords({ payouts, points, answers, captions }: AppWords, fields: Fields) {
  const { equity, compare, shares } = captions;
  const ofPrizes = { ...payouts, worth: answers.prizeEquity, equity, compare, shares };
  return isPoints(fields['prize-unit']) ? { ...ofPrizes, ...points } : ofPrizes;
}

export const prizeUnits = ['点', '¥', '円', '$', '€', '£', 'pt'];

/** The one unit that the amounts of a pasted ladder are written with, if there is just one. */
export function prizeUnitIn(text: string): string | undefined {
  const marks = text.normalize('NFKC').matchAll(/([¥$€£])\s*\d|[\d千万億]\s*([点円€]|pt)/g);
  const units = new Set(Array.from(marks, ([, before, after]) => before ?? after));
  return units.size === 1 ? [...units][0] : undefined;
}

export const choosePrizeUnit = (unit: string): Patch => ({ 'prize-unit': unit, 'preset-unit': '' });

export interface Ladder {
  payouts: number[];
  percent: boolean;
  unit?: string;
  isPreset?: boolean;
}

/** A unit that the reader chose stays. One that came with a preset, such as seats, goes with it. */
export function replacePayouts(
  fields: Fields,
  { payouts, percent, unit, isPreset }: Ladder,
): Patch {
  const isChosen = prizeUnits.includes(fields['prize-unit'] ?? '') && !fields['preset-unit'];
  return {
    ...writeTiers(tiersOf(payouts)),
    'payout-unit': percent ? 'percent' : '',
    'prize-unit': unit ?? (isChosen ? fields['prize-unit'] : ''),
    'preset-unit': unit && isPreset ? 'true' : '',
    'estimated-payouts': '',
  };
}
