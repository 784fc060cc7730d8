// Why a play is best, as the decision view, the trainer and a review all say it.
import { fill } from '../../locales/fill.js';
import { reasonWords } from '../../locales/reasons.js';
import type { Language } from '../../locales/types.js';

/** One hand's all-in, weighed against folding. */
interface Weighed {
  hand: string;
  /** What going all-in is called here. */
  play: 'call' | 'shove';
  gain: number;
  chipGain: number;
  /** The part of `gain` that comes from bounties. */
  bountyGain: number;
  isClose: boolean;
}

function causeOf({ gain, chipGain, bountyGain }: Weighed) {
  if (gain < 0) return chipGain > 0 ? 'onlyInChips' : 'no';
  // Chips won add to the bounty part too, so only an all-in that loses chips is played for a head.
  if (chipGain >= 0) return 'yes';
  return bountyGain > gain ? 'forBounties' : 'onlyInPrizes';
}

export function reasonFor(weighed: Weighed, language: Language): string {
  const words = reasonWords[language];
  const { hand, play, isClose } = weighed;
  return fill(isClose ? words.close : words[play][causeOf(weighed)], { hand });
}
