// The best reply to given ranges.

import type { HandInput } from '../../engine/index.js';
import { type AsyncOptions, type BestReply, IcmError } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import { hasBounties } from '../bounties.js';
import type { Context } from '../context.js';
import { wordsOf } from '../decisions/report.js';
import { missing } from '../inputs.js';
import { nameOf, seatOf } from '../names.js';
import { sentences } from '../sentences.js';
import {
  choicesView,
  isChipEv,
  type Measure,
  measureIn,
  postingOf,
  pushFoldSpotIn,
  toWholePercent,
} from './choices.js';
import type { RuleReport } from './rule.js';
import { ruleReport } from './rule.js';
import type { Fact } from './view.js';
import { type RangeView, readRange } from './view.js';

export interface SeatRange {
  seat: number;
  range: string;
}

export interface GivenRange {
  /** Whose it is, and what they do with it. */
  label: string;
  range: string;
}

export interface ReplyModel {
  /** The ranges that are replied to. */
  given: GivenRange[];
  measure: Measure;
  /** Of the hands that gain by that measure. */
  share: number;
  /** What else there is to say beside the range. */
  facts: Fact[];
  viewBy(measure: Measure): RangeView;
  ruleBy(measure: Measure): RuleReport | undefined;
}

/** Splits `B: QQ+ | C: AK:0.5` into who and what. */
export function splitEntries(text: string, field: string): [who: string, range: string][] {
  const entries = text.split(/[|｜]/).filter((entry) => entry.trim());
  return entries.map((entry) => {
    const [, who, range = ''] = /^([^:：]*)[:：](.*)$/s.exec(entry) ?? [];
    if (who !== undefined) return [who.trim(), range.trim()];
    throw new IcmError({
      code: 'not-an-option',
      field,
      details: { value: entry.trim(), options: 'B: QQ+ | C: 22+' },
    });
  });
}

/** A name that holds a separator gives way to its seat's letter, or to `#2` if that is a name too. */
export function callerName(names: readonly string[], seat: number): string {
  if (!/[:：|｜]/.test(names[seat] ?? '')) return nameOf(names, seat);
  const letter = nameOf([], seat);
  return seatOf(letter, names, names.length, 'callers') === seat ? letter : `#${seat + 1}`;
}

export function callerSeat(
  who: string,
  names: readonly string[],
  players: number,
  positions?: readonly string[],
): number {
  const seat = Number(/^#(\d+)$/.exec(who)?.[1]) - 1;
  const isNumbered = seat >= 0 && seat < players && !names.includes(who);
  return isNumbered ? seat : seatOf(who, names, players, 'callers', positions);
}

export const readCallers = (
  text: string,
  names: readonly string[],
  players: number,
  positions?: readonly string[],
): SeatRange[] =>
  splitEntries(text, 'callers').map(([who, range]) => ({
    seat: callerSeat(who, names, players, positions),
    range,
  }));

export const writeCallers = (names: readonly string[], callers: readonly SeatRange[]) =>
  callers.map(({ seat, range }) => `${callerName(names, seat)}: ${range}`).join(' | ');

/** The seats behind the hero, or all the others if the hero is last. */
export function seatsToCall(players: number, hero: number): number[] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  return seats.filter((seat) => (hero === players - 1 ? seat !== hero : seat > hero));
}

/** From `callers`; else `range` goes to the villain, or to every seat behind the hero. */
export function callersIn({ attributes, values, names, positions }: Context): SeatRange[] {
  const players = (values.stacks ?? missing('stacks')).length;
  const hero = values.hero ?? missing('hero');
  if (attributes.callers?.trim()) return readCallers(attributes.callers, names, players, positions);
  const range = attributes.range ?? (attributes.editable === undefined ? missing('callers') : '');
  if (values.villain !== undefined) return [{ seat: values.villain, range }];
  return seatsToCall(players, hero).map((seat) => ({ seat, range }));
}

export const labelOf = (
  { format, language }: Context,
  role: 'shoverRange' | 'callerRange' | 'openerRange',
  seat: number,
) => format.sentence(rangeWords[language][role], { seat });

export const callersGiven = (context: Context, callers: SeatRange[]): GivenRange[] =>
  callers.map(({ seat, range }) => ({ label: labelOf(context, 'callerRange', seat), range }));

/** What a reply is to, and what else there is to say of it. */
interface About {
  title: string;
  action: string;
  note: string;
  given: GivenRange[];
  facts?: Fact[];
}

export async function replyModel(
  context: Context,
  solve: () => Promise<{ reply: BestReply; about: About }>,
): Promise<ReplyModel> {
  const { attributes, format, language } = context;
  const words = rangeWords[language];
  const chipEv = isChipEv(context);
  const measure = measureIn(context);
  const compared = attributes.compare?.trim();
  const rule = compared ? readRange(context, compared, 'compare') : undefined;
  const { reply, about } = await solve();

  const byMeasure = {
    prizes: reply,
    chips: {
      frequencies: reply.chipFrequencies,
      gains: reply.chipGains,
      share: reply.chipShare,
      combos: reply.chipCombos,
    },
  };
  const sizeOf = (by: Measure) => {
    const { share, combos } = byMeasure[by];
    return {
      name: words.by[by],
      value: format.sentence(words.size, { share, combos: Math.round(combos) }),
    };
  };
  const seats = { hero: context.values.hero ?? 0, villain: context.values.villain ?? 0 };
  return {
    given: about.given,
    measure,
    share: byMeasure[measure].share,
    facts: about.facts ?? [],
    viewBy: (by) =>
      choicesView(context, {
        ...reply,
        title: format.sentence(about.title, seats),
        note: sentences(context, postingOf(context), about.note),
        action: about.action,
        frequencies: toWholePercent(context, byMeasure[by].frequencies),
        sizes: [
          sizeOf(by),
          ...(chipEv ? [] : [sizeOf(by === 'chips' ? 'prizes' : 'chips')]),
          ...(about.facts ?? []),
        ],
        isChipsOnly: (each) =>
          by === 'prizes' && Boolean(reply.chipFrequencies[each]) && !reply.frequencies[each],
        rule: rule?.frequencies,
        notices: [...reply.notices, ...(rule?.notices ?? [])],
      }),
    ruleBy: (by) => {
      if (!rule) return undefined;
      const { frequencies, gains } = byMeasure[by];
      const size = format.sentence(words.brief, { share: rule.share, combos: rule.combos });
      const name = format.sentence(words.rule.title, { text: compared ?? '' });
      return {
        title: format.sentence(words.pair, { name, value: size }),
        failures: ruleReport(context, rule.frequencies, frequencies, gains, by),
      };
    },
  };
}

/** What the shover's head does to the price. A hand that has no one price gets no word. */
async function headNote(context: Context, hero: number, villain: number) {
  if (!hasBounties(context) || isChipEv(context)) return undefined;
  const { format } = context;
  const words = wordsOf(context).head;
  const hand = { ...pushFoldSpotIn(context), hero, villain } as HandInput;
  const call = await context.run('callDecision', hand).catch((error) => {
    if (!(error instanceof IcmError)) throw error;
  });
  if (!call?.head) return undefined;
  const { isAtStake, cash, bigBlinds } = call.head;
  const worth = { villain, cash, ...(bigBlinds !== null && { bigBlinds }) };
  return sentences(
    context,
    format.sentence(isAtStake ? words.worth : words.notAtStake, worth),
    format.sentence(words.price, {
      required: format.chance(call.requiredEquity),
      without: format.chance(call.requiredEquityWithoutBounties ?? null),
    }),
  );
}

export async function callModel(context: Context, options?: AsyncOptions): Promise<ReplyModel> {
  const { values, attributes, language } = context;
  const words = rangeWords[language];
  const players = (values.stacks ?? missing('stacks')).length;
  const hero = values.hero ?? missing('hero');
  const villain = values.villain ?? missing('villain');
  const range = attributes.range ?? missing('range');
  const about = {
    title: words.callTitle,
    action: words.actions.call,
    note: sentences(
      context,
      players > 2 && words.othersFold,
      await headNote(context, hero, villain),
    ),
    given: [{ label: labelOf(context, 'shoverRange', villain), range }],
  };
  const input = { ...pushFoldSpotIn(context), hero, villain, range };
  return replyModel(context, async () => ({
    about,
    reply: await context.run('callRange', input, options),
  }));
}

export async function shoveModel(context: Context, options?: AsyncOptions): Promise<ReplyModel> {
  const { values, language } = context;
  const words = rangeWords[language];
  const callers = callersIn(context);
  const note = sentences(
    context,
    callers.length > 1 && words.noOvercalls,
    callers.length + 1 < (values.stacks?.length ?? 0) && words.othersFold,
  );
  const about = {
    title: words.shoveTitle,
    action: words.actions.shove,
    note,
    given: callersGiven(context, callers),
  };
  const input = { ...pushFoldSpotIn(context), hero: values.hero ?? missing('hero'), callers };
  return replyModel(context, async () => ({
    about,
    reply: await context.run('shoveRange', input, options),
  }));
}
