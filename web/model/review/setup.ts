// What no history tells and the player confirms: the prizes and the field, as they were typed.
import {
  type Icm,
  IcmError,
  type PlayedHand,
  type ReplayInput,
  type ReviewInput,
} from '../../engine/index.js';
import { attempt } from '../attempt.js';
import { USUAL_BOUNTY_SHARE } from '../bounties.js';
import { readAmount, reading } from '../inputs.js';
import { prizesOf, prizeUnitIn } from '../spot/ladder.js';
import { written, writtenIfAny, writtenList } from '../spot/numbers.js';
import { lastTableFrom, type PlayedTournament } from './tournaments.js';

const MOST_PLAYERS = 100_000;

/** How many players were left in the whole tournament at one hand. */
export interface Stage {
  /** An index into the hands. The first stage's is where the review starts. */
  from: number;
  left: string;
}

export interface Setup {
  payouts: string;
  /** What percentages are of. */
  pool: string;
  unit: string;
  /** In rising order of `from`. */
  stages: Stage[];
  /** Their product is the chips in play, which only other tables need. */
  entrants: string;
  startingStack: string;
  /** Every player's head, where the hands show none. */
  bounty: string;
  /** The part of a head that is paid at once. */
  bountyShare: number;
}

export type SetupBox = Exclude<keyof Setup, 'stages' | 'unit' | 'bountyShare'> | `left-${number}`;

/** A box that must be filled in. */
export type Lack = 'no-payouts' | 'no-count' | 'no-chips' | 'no-pool';

export interface SetupReading {
  /** Undefined while there are problems. */
  input?: ReviewInput;
  /** The part of `input` that the hands can contradict, once its own boxes can be read. */
  field?: ReplayInput;
  problems: Map<SetupBox, IcmError | Lack>;
  /** The ladder as it was written, once it can be read. */
  ladder?: ReturnType<Icm['parsePayouts']>;
  unit: string;
  hasOtherTables: boolean;
}

export const seatedAt = ({ stacks, waiting }: PlayedHand) => stacks.length + waiting.length;

export const showsHeads = (hands: PlayedHand[]) => hands.some(({ bounties }) => bounties.length);

/** The lowest place that a hand prints, which is how many were left as it began; 0 for none. */
const placedAt = ({ places }: PlayedHand) => Math.max(0, ...places.map((place) => place ?? 0));

/** From where the table's chips stop changing, unless a finishing place shows other tables even then. */
export function finalTableOf(hands: PlayedHand[]): Stage | undefined {
  const from = lastTableFrom(hands);
  // One hand alone has no change to show.
  if (from > 0 && from === hands.length - 1) return undefined;
  if (hands.slice(from).some((hand) => placedAt(hand) > seatedAt(hand))) return undefined;
  return { from, left: String(seatedAt(hands[from] as PlayedHand)) };
}

/** The table is offered as the whole field only if nothing in the files says otherwise. */
export function proposedSetup(tournament: PlayedTournament): Setup {
  const { hands, payouts, entrants, title } = tournament;
  const finalTable = finalTableOf(hands);
  const placed = placedAt(hands[0] as PlayedHand);
  const seats = Math.max(...hands.map((hand) => hand.tableSize || seatedAt(hand)));
  const isOneTable = finalTable?.from === 0 && Math.max(entrants ?? 0, payouts.length) <= seats;
  const shownShare = hands.find(({ bountyShare }) => bountyShare !== null)?.bountyShare;
  return {
    payouts: writtenList(payouts),
    pool: '',
    unit: prizeUnitIn(title) ?? '',
    stages: [isOneTable ? finalTable : { from: 0, left: placed > 0 ? String(placed) : '' }],
    entrants: writtenIfAny(entrants),
    startingStack: '',
    bounty: '',
    bountyShare: shownShare ?? (showsHeads(hands) ? USUAL_BOUNTY_SHARE : 1),
  };
}

class SetupReader {
  readonly problems: SetupReading['problems'] = new Map();

  constructor(
    private readonly icm: Icm,
    private readonly setup: Setup,
  ) {}

  box<Value>(box: SetupBox, read: () => Value): Value | undefined {
    const value = attempt(read);
    if (!(value instanceof IcmError)) return value;
    this.problems.set(box, value);
    return undefined;
  }

  lacks(box: SetupBox, lack: Lack): void {
    if (!this.problems.has(box)) this.problems.set(box, lack);
  }

  /** Undefined for an empty box too. */
  amount(box: SetupBox, text: string, field: string): number | undefined {
    return this.box(box, () => {
      if (!text.trim()) return undefined;
      const value = readAmount(this.icm, text, field);
      if (value >= 0) return value;
      throw new IcmError({ code: 'negative-amount', field, details: { value: text } });
    });
  }

  count(box: SetupBox, text: string): number | undefined {
    const value = this.amount(box, text.replace(/[人名]\s*$/, ''), 'players');
    if (value === undefined || (Number.isInteger(value) && value <= MOST_PLAYERS)) return value;
    const code = Number.isInteger(value) ? 'out-of-range' : 'not-a-whole-number';
    const details = { value: text, least: 2, most: MOST_PLAYERS };
    this.problems.set(box, new IcmError({ code, field: 'players', details }));
    return undefined;
  }

  /** The players left at a stage's first hand. */
  fieldOf({ from, left }: Stage, index: number) {
    const playersLeft = this.count(`left-${index}`, left);
    if (playersLeft === undefined) this.lacks(`left-${index}`, 'no-count');
    return { from, playersLeft };
  }

  chipsInPlay() {
    const entrants = this.count('entrants', this.setup.entrants);
    const startingStack = this.amount('startingStack', this.setup.startingStack, 'stacks');
    if (!entrants) this.lacks('entrants', 'no-chips');
    else if (!startingStack) this.lacks('startingStack', 'no-chips');
    return { entrants, startingStack };
  }
}

/** The box to correct, for an error that `replayHands` finds in a hand. */
export function boxAtFault({ stages }: Setup, { field, details }: IcmError): SetupBox {
  if (field === 'startingStack') return field;
  const stage = stages.findLastIndex(({ from }) => from < Number(details.number));
  return `left-${Math.max(stage, 0)}`;
}

export function readSetup(icm: Icm, setup: Setup, hands: PlayedHand[]): SetupReading {
  const reader = new SetupReader(icm, setup);
  const { problems } = reader;
  const bounty = showsHeads(hands) ? 0 : reader.amount('bounty', setup.bounty, 'bounties');
  const hasHeads = showsHeads(hands) || Boolean(bounty);

  if (!setup.payouts.trim()) reader.lacks('payouts', 'no-payouts');
  const ladder = problems.has('payouts')
    ? undefined
    : reader.box('payouts', () => reading('payouts', () => icm.parsePayouts(setup.payouts)));
  const pool = ladder?.percent ? reader.amount('pool', setup.pool, 'prizePool') : undefined;
  // Heads are money, and cannot be added to percentages.
  if (ladder?.percent && hasHeads && !pool) reader.lacks('pool', 'no-pool');
  const terms = { 'payout-unit': 'percent', ...(pool && { 'prize-pool': written(pool) }) };
  const payouts = ladder?.percent
    ? reader.box('payouts', () => prizesOf(icm, ladder.payouts, terms).payouts)
    : ladder?.payouts;
  const unit = ladder?.percent && !pool ? '%' : (prizeUnitIn(setup.payouts) ?? setup.unit);

  const fields = setup.stages.map((stage, index) => reader.fieldOf(stage, index));
  const hasOtherTables = fields.some(
    ({ from, playersLeft = 0 }) => playersLeft > seatedAt(hands[from] as PlayedHand),
  );
  const chips = hasOtherTables ? reader.chipsInPlay() : {};

  const [first, ...changes] = fields;
  const ofField = ['entrants', 'startingStack', ...fields.map((_, index) => `left-${index}`)];
  const isFieldRead = ![...problems.keys()].some((box) => ofField.includes(box));
  const field = isFieldRead ? { hands, ...first, changes, ...chips } : undefined;
  const read = { field, problems, ladder, unit, hasOtherTables };
  if (problems.size > 0 || !payouts || !field) return read;
  const heads = { bountyShare: setup.bountyShare, ...(bounty && { bounty }) };
  return { ...read, input: { ...field, payouts, ...(hasHeads && heads) } };
}
