// The answer to a decision: the play, what it gains and the reason in one sentence.

import {
  type BetDecisionInput,
  type CallDecisionResult,
  IcmError,
  type Notice,
} from '../../engine/index.js';
import { decideWords } from '../../locales/decide.js';
import type { Term } from '../../locales/glossary.js';
import { attempt } from '../attempt.js';
import type { Context } from '../context.js';
import { callIn } from '../decisions/call-report.js';
import { equityIn } from '../decisions/chances.js';
import { handIn } from '../decisions/hand.js';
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
function gainOf(context: Context, gain: number, played: Play, measure: Measure): Fact {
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
  const needsBounties = chipGain < 0 && advice.canWinHead;
  const reason =
    decision?.locked && !isClose
      ? format.sentence(words.why.edited, { hand })
      : reasonFor({ hand, play, gain, chipGain, isClose, needsBounties }, language);
  return {
    play: isClose ? 'even' : gain > 0 ? play : 'fold',
    gain: gainOf(context, gain, play, measure),
    reason: sentences(context, reason, !isClose && exceptionFor(context, advice, gain, priced)),
    facts,
    remark,
  };
}

export interface PricedCall extends Verdict {
  /** The hand's equity beside what the call needs, which a verdict from ranges shows too. */
  price: Figure[];
  /** Whether that equity is more than is needed. */
  isEnough?: boolean;
}

function headRemark({ format, language }: Context, call: CallDecisionResult) {
  if (!call.head) return undefined;
  const words = decideWords[language].head;
  const { isAtStake, cash, bigBlinds } = call.head;
  const worth =
    bigBlinds === null
      ? format.prize(cash, { withUnit: true })
      : `${format.chips(bigBlinds, { digits: 1, trim: true })} BB`;
  const without = format.chance(call.requiredEquityWithoutBounties ?? null);
  return format.sentence(isAtStake ? words.worth : words.outOfReach, { worth, without });
}

export async function callVerdict(context: Context): Promise<PricedCall> {
  const { format, language } = context;
  const words = decideWords[language];
  const { hand, call, notices } = await callIn(context);
  const { win, tie } = hand;
  const { equity } = await equityIn({ ...context, spot: { win, tie } });
  const { requiredEquity: required, verdict, prizeEv = 0 } = call;
  const details = { required: format.chance(required), equity: format.chance(equity ?? null) };
  const own: Figure = { name: words.facts.equity, value: details.equity, term: 'hand-equity' };
  const price: Figure[] = [
    ...(equity === undefined ? [] : [own]),
    { name: words.facts.required, value: details.required, term: 'required-equity' },
  ];
  const facts: Figure[] = [
    ...price,
    { name: words.facts.inChips, value: format.chance(call.chipRequiredEquity), term: 'chip-ev' },
  ];
  const known = { price, facts, notices, remark: headRemark(context, call) };
  const isPriced = required !== null && call.outcomes.win > call.outcomes.lose;
  if (!verdict || equity === undefined) {
    return {
      ...known,
      reason: format.sentence(isPriced ? words.why.needs : words.why.noPrice, details),
    };
  }

  const { prizes, chips } = verdict;
  const byPrice =
    prizes === 'call'
      ? words.why.enough
      : chips === 'call'
        ? words.why.enoughForChips
        : words.why.short;
  // A split pot is not worth half a win in prizes, so at the margin the price alone can mislead.
  const isEnough = isPriced ? equity > required : undefined;
  const isExplained = prizes !== 'even' && isEnough === (prizes === 'call');
  return {
    ...known,
    isEnough,
    play: prizes,
    gain: gainOf(context, prizes === 'even' ? 0 : prizeEv, 'call', 'prizes'),
    reason: format.sentence(isExplained ? byPrice : words.why.averaged, details),
  };
}

export async function betVerdict(context: Context): Promise<Verdict> {
  const { format, language } = context;
  const words = decideWords[language];
  const { callRate } = context.spot;
  const { hand, notices: ofCards } = await handIn(context);
  if (hand.win === undefined) return { reason: words.why.awaitsChances, facts: [] };
  const bet = await context.run('betDecision', { ...hand, callRate } as BetDecisionInput);
  const rate = format.chance(bet.breakEvenFoldRate);
  const facts = [
    { name: words.facts.foldsNeeded, value: rate },
    { name: words.facts.inChips, value: format.chance(bet.chipBreakEvenFoldRate) },
  ];
  const needs = format.sentence(words.why.folds[bet.foldsNeeded.prizes], { rate });
  const notices = [...ofCards, ...bet.notices];
  if (!bet.verdict) return { reason: needs, facts, notices, remark: words.why.awaitsCallRate };
  const played = hand.amount === undefined ? 'shove' : 'bet';
  const { prizes } = bet.verdict;
  return {
    play: prizes === 'bet' ? played : prizes,
    gain: gainOf(context, prizes === 'even' ? 0 : (bet.prizeEv ?? 0), played, 'prizes'),
    reason: needs,
    notices,
    facts: [{ name: words.facts.callRate, value: format.chance(callRate ?? null) }, ...facts],
  };
}
