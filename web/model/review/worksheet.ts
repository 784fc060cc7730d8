// One decision, from the attributes of a worksheet to its review.
import {
  type ActionToReview,
  type HandToReview,
  IcmError,
  type Notice,
  type ReviewedDecision,
  type UnjudgedCode,
} from '../../engine/index.js';
import { holdingOf } from '../cards/holding.js';
import type { Context } from '../context.js';
import { handClassOf } from '../decide/verdict.js';
import { attributeOf, missing, reading, readOption, splitHands } from '../inputs.js';
import { calculatorLink } from '../link.js';
import { joinNames } from '../names.js';
import { openerIn, seatsListed, stacksIn } from '../seats/picture.js';
import { blindFields, tournamentInputs } from '../spot/input-fields.js';
import { patched, picked } from '../spot/sheet.js';
import { withoutPositions } from '../without-positions.js';

/** It has a `decision`, or else the reason why not. */
export interface Worksheet {
  hand: HandToReview;
  decision?: ReviewedDecision;
  unjudged?: UnjudgedCode;
  notices?: Notice[];
}

/** Of the table as the hero saw it. The picture takes the same. */
export const knownAttributes = [
  ...['stacks', 'names', 'bounties', 'prize-unit', ...blindFields],
  ...['hero', 'all-in', 'opener', 'raise-to'],
];

export const heroCardsIn = ({ attributes, values }: Context) =>
  attributes.cards?.trim() || values.hands?.[0] || missing('cards');

function cardsOf({ icm }: Context, text: string, field: string, counts: number[]): string {
  const { cards } = reading(field, () => icm.parseCards(text));
  if (counts.includes(cards.length)) return cards.join('');
  const details = { value: cards.length, options: counts.join(', ') };
  throw new IcmError({ code: 'not-an-option', field, details });
}

/** A grade needs no suits, so `AQo` stands for one of its combos until there is a showdown. */
function heldBy(context: Context): string {
  const text = heroCardsIn(context);
  const hand = handClassOf(context, text);
  const isClass = hand && typeof holdingOf(context.icm, text) === 'string';
  if (!isClass || context.attributes.shown?.trim()) return cardsOf(context, text, 'cards', [2]);
  return `${hand[0]}s${hand[1]}${hand[2] === 's' ? 's' : 'h'}`;
}

/** Throws unless each of the seats that `field` lists is one of `allowed`. */
function seatsAmong(context: Context, field: string, allowed: number[]): number[] {
  const seats = seatsListed(context, field);
  const stranger = seats.find((seat) => !allowed.includes(seat));
  if (stranger === undefined) return allowed.filter((seat) => seats.includes(seat));
  const names = allowed.map((seat) => context.format.name(seat));
  const details = { value: context.format.name(stranger), options: names.join(', ') || '—' };
  throw new IcmError({ code: 'not-an-option', field, details });
}

/** How the hand ended is told by `winners`, or by the cards. Without either, it stops at the hero. */
function endingOf(context: Context, seats: number[], hero: number, allIn: number[]) {
  const { attributes, values } = context;
  const behind = seats.slice(hero + 1);
  const callers = seatsAmong(context, 'called-by', behind);
  const opponents = [...allIn, ...callers];
  const winners = seatsAmong(context, 'winners', [hero, ...opponents]);
  const held = attributes.shown?.trim() ? splitHands(attributes.shown) : [];
  if (held.length > 0 && held.length !== opponents.length) {
    const details = { value: held.length, players: opponents.length };
    throw new IcmError({ code: 'not-one-per-seat', field: 'shown', details });
  }
  if (winners.length + held.length === 0) return { actions: [] };
  const shownBy = (seat: number) => held[opponents.indexOf(seat)] ?? '';
  return {
    actions: behind.map((player): ActionToReview => {
      return callers.includes(player)
        ? { player, kind: 'call', allIn: true }
        : { player, kind: 'fold' };
    }),
    shown: seats.map((seat) => cardsOf(context, shownBy(seat), 'shown', [0, 2])),
    board: cardsOf(context, values.board ?? '', 'board', [0, 3, 4, 5]),
    winners: winners.length > 0 ? winners : undefined,
  };
}

function handIn(context: Context): HandToReview {
  const { attributes, values } = context;
  const stacks = stacksIn(context);
  const seats = stacks.map((_, seat) => seat);
  const hero = values.hero ?? missing('hero');
  const cards = heldBy(context);
  if (!attributes.played?.trim()) missing('played');
  const isFold = readOption(attributes, 'played', ['all-in', 'call', 'fold']) === 'fold';
  const opener = openerIn(context);
  // Only a raise of the hero's own lets a later seat be all-in already.
  const allIn = seatsAmong(
    context,
    'all-in',
    opener === hero ? seats.slice(hero + 1) : seats.slice(0, hero),
  );
  const bets = seats.flatMap((player): ActionToReview[] => {
    if (allIn.includes(player)) return [{ player, kind: 'raise', allIn: true }];
    return player === opener ? [{ player, kind: 'raise', to: values.raiseTo }] : [];
  });
  const play: ActionToReview = { player: hero, kind: isFold ? 'fold' : 'raise', allIn: !isFold };
  const ending =
    isFold || opener !== undefined ? { actions: [] } : endingOf(context, seats, hero, allIn);
  return {
    ...Object.fromEntries(tournamentInputs.map((input) => [input, values[input]])),
    ...ending,
    stacks,
    bounties: values.bounties && Array.from(values.bounties),
    smallBlind: values.smallBlind ?? missing('smallBlind'),
    bigBlind: values.bigBlind ?? missing('bigBlind'),
    ante: values.ante,
    bigBlindAnte: values.bigBlindAnte,
    hero,
    cards,
    actions: [...bets, play, ...ending.actions],
  };
}

export async function worksheetOf(context: Context, signal = context.signal): Promise<Worksheet> {
  const hand = handIn(context);
  const { payouts, bounties, bountyShare, otherStacks, otherBounties } = context.values;
  const input = {
    hands: [hand],
    payouts: payouts ?? (bounties ? [] : missing('payouts')),
    ...(otherStacks?.length ? { otherStacks } : { others: 0 }),
    otherBounties,
    bountyShare,
  };
  const { decisions, skipped, notices } = await context.icm.reviewHands(input, { signal });
  return { hand, decision: decisions[0], unjudged: skipped[0]?.code, notices };
}

/** The address of what was known in the `calculator`, with nothing that came afterwards. */
export function worksheetLink(context: Context): string | undefined {
  const { attributes, format } = context;
  if (attributes.calculator === undefined) return undefined;
  const opener = openerIn(context);
  // The calculator knows players by name alone.
  const known = patched(
    {},
    {
      ...picked({ ...attributes, ...withoutPositions(context) }, [
        ...knownAttributes,
        ...tournamentInputs.map(attributeOf),
      ]),
      'all-in': joinNames(seatsListed(context, 'all-in').map((seat) => format.name(seat))),
      opener: opener === undefined ? '' : format.name(opener),
    },
  );
  const hands = heroCardsIn(context);
  return calculatorLink(attributes.calculator, { ...known, hands, element: 'icm-worksheet' });
}
