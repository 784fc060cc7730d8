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
  isClose: boolean;
  /** Without the bounties that it can win, the all-in would lose. */
  needsBounties: boolean;
}

function causeOf({ gain, chipGain, needsBounties }: Weighed) {
  if (gain < 0) return chipGain > 0 ? 'onlyInChips' : 'no';
  if (needsBounties) return 'forBounties';
  return chipGain < 0 ? 'onlyInPrizes' : 'yes';
}

export function reasonFor(weighed: Weighed, language: Language): string {
  const words = reasonWords[language];
  const { hand, play, isClose } = weighed;
  return fill(isClose ? words.close : words[play][causeOf(weighed)], { hand });
}
