// How a rule of thumb fares against the best reply.

import type { PerHand } from '../../engine/index.js';
import { rangeWords } from '../../locales/ranges.js';
import type { Context } from '../context.js';
import { gainText, type Measure } from './choices.js';
import { HANDS } from './view.js';
export interface RuleReport {
  title: string;
  /** Empty where the rule is right for every hand. */
  failures: { heading: string; hands: string; size: string; worst: string }[];
}

export function ruleReport(
  context: Context,
  rule: PerHand,
  best: PerHand,
  gains: PerHand,
  by: Measure,
) {
  const { icm, format, language } = context;
  const words = rangeWords[language];
  const weight = (range: PerHand, hand: string) => range[hand] ?? 0;
  const failure = (heading: string, excess: (hand: string) => number) => {
    const cost = (hand: string) => Math.abs(weight(gains, hand));
    const hands = HANDS.filter((hand) => excess(hand) > 0 && cost(hand) > 0);
    const [hand] = [...hands].sort((first, second) => cost(second) - cost(first));
    if (!hand) return [];
    const frequencies = Object.fromEntries(hands.map((each) => [each, excess(each)]));
    const { text, share, combos } = icm.formatRange({ frequencies });
    const size = format.sentence(words.brief, { share, combos });
    return {
      heading,
      size,
      hands: text,
      worst: format.sentence(words.rule.worst, {
        hand,
        loss: gainText(context, cost(hand), by, false),
      }),
    };
  };
  return [
    failure(words.rule.loose, (hand) => weight(rule, hand) - weight(best, hand)),
    failure(words.rule.tight, (hand) => weight(best, hand) - weight(rule, hand)),
  ].flat();
}
