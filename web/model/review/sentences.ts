// What is said of a review, in the app and by the command.
import type {
  HandToReview,
  Language,
  Play,
  Review,
  ReviewedDecision,
  UnjudgedCode,
} from '../../engine/index.js';
import { fill } from '../../locales/fill.js';
import { reviewWords } from '../../locales/review.js';
import { reasonFor } from '../decide/reason.js';
import type { Format } from '../format.js';
import { sentences } from '../sentences.js';
import { positionOf } from './hands.js';

export const USUAL_MAX_BIG_BLINDS = 20;

/** The costliest first, and otherwise in the order played. */
export const byLoss = (decisions: readonly ReviewedDecision[]) =>
  decisions.toSorted((one, other) => other.loss - one.loss);

export function playName(play: Play, { isCall }: ReviewedDecision, language: Language): string {
  const { fold, call, shove } = reviewWords[language].plays;
  return play === 'fold' ? fold : isCall ? call : shove;
}

/** Why the best play is best, and the ranges that the decision view would show beside that. */
export function whyOf(
  decision: ReviewedDecision,
  hand: HandToReview,
  format: Format,
  language: Language,
): string {
  const words = reviewWords[language];
  const percent = (share = 0) => format.chance(share, { digits: share < 0.1 ? 1 : 0, trim: true });
  const opponents = decision.against.map((seat, turn) => {
    const share = decision.againstShares[turn];
    const details = { position: positionOf(hand, seat), share: percent(share) };
    return fill(share === 0 ? words.opponentWithoutRange : words.opponent, details);
  });
  const play = decision.isCall ? 'call' : 'shove';
  const reason = reasonFor({ ...decision, hand: decision.startingHand, play }, language);
  const ranges = fill(words.ranges[play], {
    share: percent(decision.share),
    stack: format.number(decision.effectiveBigBlinds, { digits: 1, trim: true }),
    against: opponents.join(words.and),
  });
  return sentences({ language }, reason, ranges);
}

/** The commonest kind of mistake, or that there was none. */
export function commonestMistake(review: Review, format: Format, language: Language): string {
  const words = reviewWords[language];
  const [commonest] = review.mistakes;
  if (!commonest) return review.decisions.length > 0 ? words.noMistakes : words.nothingJudged;
  return fill(words.commonest, {
    kind: words.kinds[commonest.kind].toLowerCase(),
    count: commonest.count,
    mistakes: review.decisions.filter(({ kind }) => kind).length,
    loss: format.gain(commonest.loss),
  });
}

export interface UnjudgedGroup {
  code: UnjudgedCode;
  count: number;
  sentence: string;
}

/** Each reason once, the commonest first. */
export function whyNotJudged(
  { skipped }: Pick<Review, 'skipped'>,
  language: Language,
  maxBigBlinds = USUAL_MAX_BIG_BLINDS,
): UnjudgedGroup[] {
  return [...new Set(skipped.map(({ code }) => code))]
    .map((code) => ({
      code,
      count: skipped.filter((hand) => hand.code === code).length,
      sentence: fill(reviewWords[language].unjudged[code], { limit: maxBigBlinds }),
    }))
    .sort((one, other) => other.count - one.count);
}
