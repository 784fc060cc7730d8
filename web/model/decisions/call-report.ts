// Facing a bet.

import type { CallDecisionResult, HandInput, HeadWorth } from '../../engine/index.js';
import { withModelNote } from '../bounties.js';
import type { Context } from '../context.js';
import { sentences } from '../sentences.js';
import { key, named, type TableModel, tableOf } from '../table.js';
import { chipsAndPrizes, handIn, outcomeTables, titleOf, verdictOf } from './hand.js';
import {
  chosenReport,
  type Headline,
  meanChips,
  pressureRows,
  type Report,
  wordsOf,
} from './report.js';

export const callOutcomes = ['fold', 'win', 'tie', 'lose'] as const;

/** A call in a tournament, for the tables and the tree alike. */
export async function callIn(context: Context) {
  const { hand, source, notices } = await handIn(context);
  const call = await context.run('callDecision', hand);
  const title = titleOf(context, hand, wordsOf(context).call);
  return { hand, call, title, source, notices: [...notices, ...call.notices] };
}

/** Without a chance to win there is no verdict, so the price leads. */
function priceHeadline(context: Context, call: CallDecisionResult): Headline {
  const { format } = context;
  const { call: words, potOdds, head } = wordsOf(context);
  const without = call.requiredEquityWithoutBounties;
  const needs = call.outcomes.lose > call.outcomes.win ? words.atMost : potOdds.needs;
  return {
    text:
      call.requiredEquity === null
        ? words.noRequired
        : format.sentence(needs, { required: format.chance(call.requiredEquity) }),
    detail: sentences(
      context,
      format.sentence(words.inChips, { required: format.chance(call.chipRequiredEquity) }),
      typeof without === 'number' &&
        format.sentence(head.wouldNeed, { required: format.chance(without) }),
    ),
  };
}

function headTable(
  context: Context,
  { villain, bounties }: HandInput,
  head: HeadWorth,
): TableModel {
  const { format } = context;
  const { terms, head: words } = wordsOf(context);
  const { isAtStake, cash, chips, bigBlinds } = head;
  const prize = (value: number) => format.prize(value, { withUnit: true });
  const table = tableOf(
    format.sentence(words.title, { villain }),
    [terms.figure, terms.value],
    [
      [named('bounty', words.whole), prize(bounties?.[villain] ?? 0)],
      isAtStake && [named('head-cash', words.cash), prize(cash)],
      isAtStake && [named('head-in-chips', words.chips), meanChips(context, chips)],
      isAtStake &&
        bigBlinds !== null && [
          named('head-in-big-blinds', words.bigBlinds),
          key(`${format.ratio(bigBlinds)} BB`),
        ],
    ],
  );
  return isAtStake ? table : { ...table, note: format.sentence(words.notAtStake, { villain }) };
}

export async function callReport(context: Context): Promise<Report> {
  const { format } = context;
  const { terms, call: words } = wordsOf(context);
  const { hand, call, title, source, notices } = await callIn(context);
  const verdict = verdictOf(context, call, words.says);
  const figures = tableOf(title, chipsAndPrizes(context), [
    [
      named('required-equity', terms.requiredEquity),
      key(format.chance(call.chipRequiredEquity)),
      key(format.chance(call.requiredEquity)),
    ],
    call.head && [
      named('required-equity-without-bounties', wordsOf(context).head.without),
      '',
      format.chance(call.requiredEquityWithoutBounties ?? null),
    ],
    [
      named('lost', { text: words.lost, detail: words.lostMeaning }),
      format.chips(call.chipsLost),
      format.prize(call.prizeLost),
    ],
    [
      named('gained', { text: words.gained, detail: words.gainedMeaning }),
      format.chips(call.chipsGained),
      format.prize(call.prizeGained),
    ],
    verdict && [
      named('expected', words.expected),
      meanChips(context, call.callChips ?? null),
      format.prize(call.callEquity ?? null),
    ],
    verdict && [named('ev', { text: terms.ev, detail: words.againstFold }), ...verdict.evs],
  ]);
  const { own, everyone } = outcomeTables(context, hand, call, callOutcomes);
  return chosenReport(context, {
    title,
    headline: verdict?.headline ?? priceHeadline(context, call),
    tables: [
      figures,
      ...(call.head ? [headTable(context, hand, call.head)] : []),
      { ...own, note: withModelNote(context, source) },
      tableOf(words.pressure, [terms.figure, terms.value], pressureRows(context, call)),
    ],
    more: everyone,
    notices,
  });
}
