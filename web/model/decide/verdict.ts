// The answer to a decision: the play, what it gains and the reason in one sentence.

import { IcmError, type Notice } from '../../engine/index.js';
import { decideWords } from '../../locales/decide.js';
import type { Term } from '../../locales/glossary.js';
import { attempt } from '../attempt.js';
import type { Context } from '../context.js';
import { gainText, type Measure } from '../ranges/choices.js';
import { type Fact, HANDS } from '../ranges/view.js';
import { sentences } from '../sentences.js';
import type { Advice } from './advice.js';
import { depthRemark } from './look-ahead.js';
import { reasonFor } from './reason.js';

export type Play = 'call' | 'shove' | 'bet' | 'fold' | 'even';

/** `term` is the glossary's entry for the name. */
export type Figure = Fact & { term?: Term };

export interface Verdict {
  /** Absent until the hero's hand or chances are known. */
  play?: Play;
  /** What the play gains over the other. */
  gain?: Fact;
  reason: string;
  facts: Figure[];
  /** What a bounty or the hands to come do to it. */
  remark?: string;
  notices?: Notice[];
}

/** Every part of the view asks about the same cards, at every keystroke. */
let lastRead: { hand: string; handClass?: string } | undefined;

/** The one of the grid's hands that a text stands for. */
export function handClassOf({ icm }: Pick<Context, 'icm'>, hand: string): string | undefined {
  if (HANDS.includes(hand)) return hand;
  if (hand !== lastRead?.hand) {
    const range = attempt(() => icm.parseRange(hand));
    const hands = range instanceof IcmError ? [] : HANDS.filter((each) => range.frequencies[each]);
    lastRead = { hand, handClass: hands.length === 1 ? hands[0] : undefined };
  }
  return lastRead.handClass;
}

/** Chips in big blinds where there are any, and prizes with their unit or else their scale. */
export function gainOf(context: Context, gain: number, played: Play, measure: Measure): Fact {
  const { icm, format, language, values, spot, attributes } = context;
  const words = decideWords[language];
  const play = words.others[gain < 0 ? played : 'fold'];
  const size = Math.abs(gain);
  if (measure === 'prizes') {
    const first = attributes['prize-unit'] ? undefined : spot.payouts?.[0];
    const name = format.sentence(words.over.prizes, {
      play,
      ...(first !== undefined && { first }),
    });
    return { name, value: gainText(context, size, 'prizes') };
  }
  const { bigBlind } = values;
  const [inBigBlinds = 0] = bigBlind ? icm.toBigBlinds({ amounts: [size], bigBlind }).amounts : [];
  const value = bigBlind
    ? `${gainText(context, inBigBlinds, 'chips')} BB`
    : gainText(context, size, 'chips');
  return { name: format.sentence(words.over.chips, { play }), value };
}

/** The equilibrium mixes a hand, or plays one that loses a trace, only where it hardly matters. */
function isToss({ decision }: Advice, frequency: number, gain: number): boolean {
  if (gain === 0) return true;
  return !decision?.locked && frequency !== (gain > 0 ? 1 : 0);
}

/** Why the verdict is not the one that the hand's equity and the price alone would give. */
function exceptionFor({ language }: Context, advice: Advice, gain: number, priced?: PricedCall) {
  if (priced?.isEnough === undefined || priced.isEnough === gain > 0) return undefined;
  const { why } = decideWords[language];
  return advice.hasCallersBehind ? why.othersBehind : why.averaged;
}

/** `call` is the call against the shover alone, which knows nothing of the hands to come. */
export function rangeVerdict(
  context: Context,
  advice: Advice,
  cards: string,
  call?: PricedCall,
): Verdict {
  const { format, language } = context;
  const words = decideWords[language];
  const { view, play, measure, decision } = advice;
  const hand = handClassOf(context, cards);
  const priced = context.values.futureHands ? undefined : call;
  const facts = [...advice.facts, ...(priced?.price ?? [])];
  const remark = depthRemark(context, advice, hand) ?? priced?.remark;
  const share = format.chance(advice.share);
  if (decision?.forced) return { reason: words.gaps['no-choice'], facts };
  if (!hand || !view.choices)
    return { reason: format.sentence(words.why.pick[play], { share }), facts, remark };

  const chipGain = view.choices.chipGains[hand] ?? 0;
  const gain = measure === 'chips' ? chipGain : (view.choices.gains[hand] ?? 0);
  const isClose = isToss(advice, view.choices.frequencies[hand] ?? 0, gain);
  const bountyGain = view.choices.bountyGains?.[hand] ?? 0;
  const reason =
    decision?.locked && !isClose
      ? format.sentence(words.why.edited, { hand })
      : reasonFor({ hand, play, gain, chipGain, bountyGain, isClose }, language);
  // Like the gain, it is that of the better play over the other.
  const part = gainText(context, gain < 0 ? -bountyGain : bountyGain, 'prizes');
  const ofBounties = bountyGain !== 0 && format.sentence(words.ofBounties, { part });
  return {
    play: isClose ? 'even' : gain > 0 ? play : 'fold',
    gain: gainOf(context, gain, play, measure),
    reason: sentences(context, reason, !isClose && exceptionFor(context, advice, gain, priced)),
    facts,
    remark: sentences(context, ofBounties, remark) || undefined,
  };
}

export interface PricedCall extends Verdict {
  /** The hand's equity beside what the call needs, which a verdict from ranges shows too. */
  price: Figure[];
  /** Whether that equity is more than is needed. */
  isEnough?: boolean;
}
