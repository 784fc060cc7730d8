// What the picture of a table shows: each seat in order of action, the blinds and the hero's cards.

import { IcmError } from '../../engine/index.js';
import { seatWords } from '../../locales/seats.js';
import { hasBounties } from '../bounties.js';
import { type Holding, holdingOf } from '../cards/holding.js';
import type { Context } from '../context.js';
import { missing, reading, readOption } from '../inputs.js';
import { seatOf, splitNames } from '../names.js';
import { dealtInOf, MOST_SEATS, positionAmong } from '../ranges/positions.js';
import { editableRoles } from './roles.js';

export type Deed = 'all-in' | 'raise' | 'folded' | 'busted' | 'waiting';

export interface SeatPicture {
  name: string;
  /** Empty at a table without blinds. */
  position: string;
  /** In chips, in big blinds, or both. */
  stacks: string[];
  head?: string;
  role?: 'hero' | 'villain';
  hasButton: boolean;
  deed: Deed;
  /** What the seat has done, or else has posted. */
  tag?: string;
  /** All of the above, in words. */
  text: string;
}

export interface TablePicture {
  seats: SeatPicture[];
  /** The seat that is drawn nearest the reader. */
  bottom: number;
  /** The blinds, and then any antes. */
  stakes: string[];
  cards: Holding;
}

export function stacksIn({ values }: Context): number[] {
  const stacks = Array.from(values.stacks ?? missing('stacks'));
  if (stacks.length <= MOST_SEATS) return stacks;
  const details = { value: stacks.length, limit: MOST_SEATS };
  throw new IcmError({ code: 'list-too-long', field: 'stacks', details });
}

/** The seats that an attribute lists between commas, by name or else by position. */
export function seatsListed(context: Context, field: string): number[] {
  const { attributes, names, positions } = context;
  const { length } = stacksIn(context);
  return splitNames(attributes[field] ?? '')
    .filter(Boolean)
    .map((name) => seatOf(name, names, length, field, positions));
}

export const openerIn = ({ values }: Context) =>
  values.raiseTo === undefined ? undefined : (values.opener ?? values.villain);

function deedsOf(context: Context, stacks: number[]): Deed[] {
  const { hero = 0, villain } = context.values;
  const allIn = seatsListed(context, 'all-in');
  const folded =
    context.attributes.folded === undefined ? undefined : seatsListed(context, 'folded');
  return stacks.map((stack, seat) => {
    if (stack === 0) return 'busted';
    if (allIn.includes(seat)) return 'all-in';
    if (folded?.includes(seat)) return 'folded';
    if (seat === openerIn(context)) return 'raise';
    return !folded && seat < hero && seat !== villain ? 'folded' : 'waiting';
  });
}

function stackTexts(context: Context, stacks: number[]): string[][] {
  const { icm, format, attributes, values } = context;
  const unit = readOption(attributes, 'stacks-in', ['chips', 'bb', 'both']);
  if (unit === 'chips') return stacks.map((stack) => [format.chips(stack)]);
  const bigBlind = values.bigBlind || missing('bigBlind');
  return icm.toBigBlinds({ amounts: stacks, bigBlind }).amounts.map((depth, seat) => {
    const inBigBlinds = `${format.chips(depth, { digits: 1, trim: true })} BB`;
    return unit === 'bb' ? [inBigBlinds] : [format.chips(stacks[seat] ?? 0), inBigBlinds];
  });
}

/** Beside stacks in big blinds, what is posted is in big blinds too. */
function betText({ icm, format, attributes, values: { bigBlind } }: Context, chips: number) {
  if (attributes['stacks-in']?.trim() !== 'bb' || !bigBlind) {
    return format.chips(chips, { digits: 3, trim: true });
  }
  return format.chips(icm.toBigBlinds({ amounts: [chips], bigBlind }).amounts[0] ?? 0);
}

function stakesOf({ format, language, values }: Context): string[] {
  const words = seatWords[language];
  const { smallBlind = 0, bigBlind, ante, bigBlindAnte } = values;
  const exact = (chips: number) => format.chips(chips, { digits: 3, trim: true });
  return [
    bigBlind && format.sentence(words.blinds, { small: exact(smallBlind), big: exact(bigBlind) }),
    ante && format.sentence(words.ante, { amount: exact(ante) }),
    bigBlindAnte && format.sentence(words.bigBlindAnte, { amount: exact(bigBlindAnte) }),
  ].flatMap((text) => text || []);
}

export function tablePicture(context: Context): TablePicture {
  const { icm, format, language, attributes, values, spot } = context;
  const words = seatWords[language];
  const stacks = stacksIn(context);
  const dealtIn = dealtInOf(stacks);
  const hasPositions = Boolean(values.bigBlind) || editableRoles(attributes).includes('button');
  const deeds = deedsOf(context, stacks);
  const say = (sentence: string, amount: string | undefined) =>
    amount && format.sentence(sentence, { amount });

  const seats = stackTexts(context, stacks).map((texts, seat): SeatPicture => {
    const turn = hasPositions && dealtIn.length > 1 ? dealtIn.indexOf(seat) : -1;
    const deed = deeds[seat] ?? 'waiting';
    const bet = spot.bets?.[seat];
    const posted = bet ? betText(context, bet) : undefined;
    const done = {
      'all-in': words.allIn,
      raise: say(words.raise, betText(context, values.raiseTo ?? 0)),
      folded: words.folded,
      busted: words.busted,
      waiting: undefined,
    }[deed];
    const bounty = { digits: 2, trim: true, withUnit: true };
    const picture = {
      name: format.name(seat),
      position: turn < 0 ? '' : positionAmong(dealtIn.length, turn),
      stacks: texts,
      head: hasBounties(context) ? format.prize(spot.bounties?.[seat] ?? 0, bounty) : undefined,
      role: (['hero', 'villain'] as const).find((role) => values[role] === seat),
      // Heads-up, the small blind has the button.
      hasButton: turn === Math.max(0, dealtIn.length - 3),
      deed,
      tag: done ?? posted,
    };
    const phrases = [
      `${picture.position} ${picture.name}`.trim(),
      picture.role && words[picture.role],
      picture.hasButton && words.button,
      say(words.stack, texts.join(' = ')),
      say(words.head, picture.head),
      deed !== 'raise' && deed !== 'all-in' && say(words.posted, posted),
      done,
    ];
    return { ...picture, text: phrases.filter(Boolean).join(language === 'ja' ? '、' : ', ') };
  });

  const cards = attributes.cards?.trim() ?? values.hands?.[0] ?? '';
  return {
    seats,
    bottom: seatsListed(context, 'bottom')[0] ?? values.hero ?? stacks.length - 1,
    stakes: stakesOf(context),
    cards: reading(attributes.cards ? 'cards' : 'hands', () => holdingOf(icm, cards)),
  };
}
