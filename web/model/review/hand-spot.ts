// A played hand as a spot: the table, and the action up to the hero's decision.
import type {
  FacedBets,
  Icm,
  PlayedHand,
  ReplayedHand,
  Review,
  ReviewInput,
} from '../../engine/index.js';
import { joinNames } from '../names.js';
import { handAttributes, readSpot } from '../spot/attributes.js';
import { chipsPerBigBlind, stackUnitOf } from '../spot/chips.js';
import { chooseSeat, type PasteOptions, replaceStacks } from '../spot/edits.js';
import { chooseShare } from '../spot/knockouts.js';
import { tiersOf, writeTiers } from '../spot/ladder.js';
import { written, writtenIfAny, writtenList } from '../spot/numbers.js';
import { labelsOf, writeSparse } from '../spot/players.js';
import { USUAL_SHOVE } from '../spot/ranges.js';
import { type Fields, type Patch, patched } from '../spot/sheet.js';
import { readTable } from '../spot/table.js';
import { endingFields } from './live.js';

const heroOf = ({ hero, stacks }: PlayedHand) => hero ?? stacks.length - 1;

const labelsIn = ({ names }: Pick<PlayedHand, 'names'>) =>
  labelsOf(names.map((name, id) => ({ id, name: name.trim(), stack: 0, amounts: {} })));

/** The calculator's fields for the players dealt in, which are the attributes of the elements too. */
export function handFields(hand: PlayedHand, { allIn, opener, raiseTo }: FacedBets): Patch {
  const labels = labelsIn(hand);
  return {
    stacks: writtenList(hand.stacks),
    names: joinNames(labels),
    'small-blind': written(hand.smallBlind),
    'big-blind': written(hand.bigBlind),
    ante: writtenIfAny(hand.ante),
    'big-blind-ante': writtenIfAny(hand.bigBlindAnte),
    hero: labels[heroOf(hand)],
    hands: hand.cards,
    'all-in': joinNames(allIn.map((seat) => labels[seat] ?? '')),
    opener: opener === null ? '' : labels[opener],
    'raise-to': writtenIfAny(raiseTo),
  };
}

/** What belonged to the hand that was there before. */
const ofLastHand = [
  ...['opponents', 'win', 'tie', 'board', 'dead-cards', 'locks', 'idle-locks'],
  ...['situation', 'selected', 'amount', ...endingFields],
];

/** Such a pot is priced exactly only from given cards, so the opponent gets a range to start from. */
function otherBetsOf(hand: PlayedHand, { bets, gap }: FacedBets): Patch {
  if (gap !== 'other-bets') return {};
  return {
    bets: writeSparse(bets.map((bet) => bet || undefined)),
    opponents: 'cards',
    hands: `${hand.cards} vs ${USUAL_SHOVE}`,
  };
}

/** A history is in chips, so what stays of a spot in big blinds needs their worth. */
function inTermsOf(icm: Icm, fields: Fields, hand: PlayedHand): Patch {
  const lacksRate = stackUnitOf(fields) === 'bb' && !chipsPerBigBlind(icm, fields);
  return lacksRate ? { 'chips-per-bb': written(hand.bigBlind) } : {};
}

/** Seats the hand at the calculator's table. The prizes stay, and so does all that is a player's own. */
export function withHand(
  icm: Icm,
  fields: Fields,
  hand: PlayedHand,
  faced: FacedBets,
  options: Omit<PasteOptions, 'unit'>,
): Patch {
  const { waiting, bounties, bountyShare } = hand;
  const players = {
    stacks: [...hand.stacks, ...waiting.map(({ stack }) => stack)],
    names: labelsIn({ names: [...hand.names, ...waiting.map(({ name }) => name)] }),
    bounties: bounties.length > 0 ? [...bounties, ...waiting.map(({ bounty }) => bounty)] : [],
    inBigBlinds: false,
    notices: [],
  };
  const terms = inTermsOf(icm, fields, hand);
  const seated = {
    ...terms,
    ...replaceStacks(icm, patched(fields, terms), players, { ...options, unit: 'chips' }),
  };
  const { stacks: _stacks, names: _names, ...action } = handFields(hand, faced);
  return {
    ...seated,
    ...chooseSeat(readTable(icm, patched(fields, seated)), 'hero', heroOf(hand)),
    ...Object.fromEntries(ofLastHand.map((name) => [name, ''])),
    ...action,
    ...otherBetsOf(hand, faced),
    ...(bountyShare !== null && chooseShare(patched(fields, seated), bountyShare)),
    'table-size': waiting.length > 0 ? String(hand.stacks.length) : '',
  };
}

/** One hand of a review. */
export interface ReviewedHand {
  icm: Icm;
  input: ReviewInput;
  result: Pick<Review, 'bountyShare'>;
  hand: PlayedHand;
  replayed: ReplayedHand;
  unit: string;
}

/** The calculator's whole spot, with the prizes and the field that the hand was valued with. */
export function reviewedFields({ icm, input, result, hand, replayed, unit }: ReviewedHand): Fields {
  const start = patched(
    { stacks: writtenList(hand.stacks) },
    { ...writeTiers(tiersOf(Array.from(input.payouts))), 'prize-unit': unit },
  );
  const seated = patched(start, withHand(icm, start, hand, replayed.faced, {}));
  const hasHeads = hand.bounties.length > 0 || Boolean(input.bounty);
  return patched(seated, {
    others: writtenIfAny(replayed.others),
    'other-chips': writtenIfAny(replayed.otherChips),
    ...(hasHeads && chooseShare(seated, result.bountyShare)),
    'usual-bounty': writtenIfAny(input.bounty),
    'other-bounties': writtenIfAny(replayed.otherBounties),
  });
}

/** The attributes of its worksheet, from the `fields` of its spot. */
export const reviewedAttributes = (
  { icm, hand, replayed, unit }: ReviewedHand,
  fields: Fields,
): Patch => ({
  ...handAttributes(readSpot(icm, fields), icm),
  ...handFields(hand, replayed.faced),
  villain: '',
  'prize-unit': unit,
});
