// The facts of a spot that a question needs, as a list.

import { hasBounties, skillText, USUAL_BOUNTY_SHARE } from '../bounties.js';
import type { Context } from '../context.js';
import { type InputName, inputNames, kindOf, pointers, usualOf } from '../inputs.js';
export const MOST_ENTRIES = 12;

/** Short texts, each of which stays on one line. */
function entriesOf(input: InputName, context: Context): string[] {
  const { spot, format, attributes, words } = context;
  const value = spot[input as keyof typeof spot];
  const exactly = { digits: 6, trim: true };
  const bySeat = (print: (entry: number) => string) =>
    Array.from(value as ArrayLike<number>, (entry, seat) => ({ entry, seat }))
      .filter(({ entry }) => entry !== usualOf(input) || input === 'stacks')
      .slice(0, MOST_ENTRIES + 1)
      .map(({ entry, seat }) => `${format.name(seat)} ${print(entry)}`);
  switch (kindOf(input)) {
    case 'ChipsList':
      return bySeat((chips) => format.chips(chips, exactly));
    case 'PrizeList':
      return bySeat((prize) => format.prize(prize, { ...exactly, withUnit: true }));
    case 'WeightList':
      return bySeat((skill) => skillText(context, skill));
    case 'Ladder':
      return tiersOf(Array.from(value as ArrayLike<number>)).map(({ from, to, prize }) => {
        const places = format.place(from) + (to > from ? `–${format.place(to)}` : '');
        return `${places} ${format.prize(prize, { ...exactly, withUnit: true })}`;
      });
    case 'Seat': {
      const name = format.name(value as number);
      const bettor = /^bet-|fold-rate/.test(attributes.ask ?? '') ? 'hero' : 'villain';
      const isAllIn = input === bettor && spot.amount === undefined;
      return [isAllIn ? format.sentence(words.quiz.allIn, { name }) : name];
    }
    case 'Chance':
      return [format.chance(value as number, { digits: 2, trim: true })];
    case 'Chips':
    case 'Prize':
    case 'Number':
    case 'Count':
      return [format.number(value as number, exactly)];
    case 'Outcomes':
      return (spot.outcomes ?? []).map(({ value: gain, probability }) => {
        const chance = format.chance(probability, { digits: 2, trim: true });
        return `${format.number(gain, { ...exactly, isChange: true })} (${chance})`;
      });
    case 'Hands':
      return [(value as string[]).join(' vs ')];
    default:
      return [String(value)];
  }
}

function tiersOf(payouts: number[]) {
  const tiers: { from: number; to: number; prize: number }[] = [];
  for (const [place, prize] of payouts.entries()) {
    const last = tiers.at(-1);
    if (last?.prize === prize) last.to = place;
    else if (tiers.length > MOST_ENTRIES) break;
    else tiers.push({ from: place, to: place, prize });
  }
  return tiers;
}

export function givensOf(asked: Context) {
  // Outs and heads mean nothing until the reader knows what the engine takes for granted.
  const implied = {
    ...(asked.spot.outs !== undefined && { cardsToCome: 1 }),
    ...(hasBounties(asked) && { bountyShare: USUAL_BOUNTY_SHARE }),
  };
  // Once it is posted, the big blind is only a unit, in which a head's worth may be asked.
  const unlisted = [
    ...pointers,
    'tableAntes',
    ...(hasBounties(asked) ? [] : ['bigBlind', 'bountyShare']),
  ];
  const context = { ...asked, spot: { ...implied, ...asked.spot } };
  return inputNames
    .filter((input) => input in context.spot && !unlisted.includes(input))
    .map((input) => ({ input, entries: entriesOf(input, context) }))
    .filter(({ entries }) => entries.length > 0);
}
