// The verdict on a call or a bet whose chances at showdown are known.

import type { BetDecisionInput, CallDecisionResult } from '../../engine/index.js';
import { decideWords } from '../../locales/decide.js';
import type { Context } from '../context.js';
import { callIn } from '../decisions/call-report.js';
import { equityIn } from '../decisions/chances.js';
import { handIn } from '../decisions/hand.js';
import { type Figure, gainOf, type PricedCall, type Verdict } from './verdict.js';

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
