// Inputs for every method, which between them bring out every field of its result.

import { readFileSync } from 'node:fs';
import { call as calls, raise, shove, typed } from './typed-hands.js';

const history = (name) => readFileSync(`tests/data/histories/${name}.txt`, 'utf8');
const table = { stacks: [4000, 3000, 2000, 1000], payouts: [50, 30, 20] };
const call = { ...table, hero: 1, villain: 0, win: 0.55 };
const blinds = { smallBlind: 100, bigBlind: 200 };
const knockout = { bounties: [10, 10, 10, 10], bountyShare: 0.5, otherBounties: 0 };
const headsUp = { stacks: [2000, 1000], payouts: [65, 35], ...blinds };
const question = { ...table, player: 0, ask: 'equity' };
const amounts = { amounts: [400], bigBlind: 200 };
const stakes = { gains: { AA: 5, '72o': -1 }, atStake: 100 };

export const sampleCalls = {
  adjustDeal: [{ ...table, player: 0, extra: 1 }],
  atStake: [headsUp],
  betDecision: [{ ...call, callRate: 0.2 }],
  bubbleFactors: [table],
  callDecision: [call, { ...call, ...blinds, ...knockout }],
  callRange: [{ ...headsUp, hero: 1, villain: 0, range: 'TT+' }],
  // 40 is A's share of the chips, a typical mistake.
  checkAnswer: [{ ...question, given: 40 }],
  compare: [call, { ...call, ...blinds, ...knockout }].map((baseline) => ({
    baseline,
    scenario: { ...baseline, payouts: [65, 35] },
  })),
  deal: [table],
  drill: ['call-or-fold', 'push-fold'].map((skill) => ({ skill, level: 3, seed: 1 })),
  edgeHand: [{ ...stakes, seed: 1 }],
  equity: [table],
  equityTable: [table],
  estimateOthers: [{ stacks: [5000], playersLeft: 3, averageStack: 4000 }],
  estimatePayouts: [{ entrants: 9, placesPaid: 3 }],
  expectedValue: [{ outcomes: [{ value: 1, probability: 1 }] }],
  figure: [{ ...table, player: 0, of: 'equity' }],
  figures: [{}],
  meanBounty: [{ bounties: [10, 20], players: 3 }],
  skillFromReturn: [{ payouts: [50, 30, 20], players: 9, roi: 0.1 }],
  spotAtTable: [{ ...table, ...blinds }],
  tableOf: [{ ...table, ...knockout, skills: [1, 1, 2, 1], seats: [1, 0] }],
  wholeHeads: [{ bounties: [10], bountyShare: 0.5 }],
  fillField: [{ stacks: [5000], others: 2, otherChips: 4000 }],
  formatRange: [{ frequencies: { AA: 1 } }],
  gradePlay: [{ gain: 1, played: 'fold', atStake: 100 }],
  gradeRange: [{ ...stakes, range: '72o' }],
  handEquity: [{ hands: ['top 50%', 'top 50%', 'top 50%'] }],
  outs: [{ hands: ['9h8h', 'KsJd'], board: 'Kh7h2c' }],
  outsProbability: [{ outs: 9, cardsToCome: 1 }],
  parseCards: ['AhKh'],
  parseHands: [`${history('pokerstars')}${history('summaries')}\nPoker Hand #TM1:`],
  parseNumber: ['1.5'],
  parseOutcomes: ['+7 1/6, -1 5/6'],
  parsePayouts: ['50 30 20'],
  parseRange: ['AhKh'],
  parseStacks: ['5000 3000'],
  payoutsFromPercentages: [{ percentages: [65, 35], prizePool: 1000 }],
  payoutsToPercentages: [{ payouts: [650, 350] }],
  placeProbabilities: [{ stacks: table.stacks }],
  postBlinds: [{ stacks: table.stacks, ...blinds }],
  potOdds: [{ pot: 150, call: 50, equity: 0.3 }],
  quiz: [question],
  randomSpot: [{ format: 'bounties', kind: 'reshove', seed: 1 }],
  requiredEquity: [{ bubbleFactor: 1.5, potOdds: 0.4 }],
  replayHands: [
    { hands: [typed([900, 900], 1, '', [{ player: 0, kind: 'raise', to: 200 }, shove(1)])] },
  ],
  reviewHands: [
    {
      hands: [
        typed([900, 900], 0, '7h2d', [shove(0), calls(1)], {
          shown: ['', 'AsAd'],
          board: 'KcQc9d5s3h',
        }),
        typed([900, 1000], 1, 'AhKd', [raise(0, 200), shove(1)]),
      ],
      payouts: [65, 35],
      others: 0,
    },
  ],
  combineFigures: [{ left: { value: 1 }, operator: '/', right: { value: 4, unit: 'chips' } }],
  round: [{ value: 1.875, digits: 2 }],
  shoveRange: [{ ...headsUp, hero: 0, callers: [{ seat: 1, range: 'TT+' }] }],
  reshoveRange: [{ ...headsUp, opener: 0, hero: 1, raiseTo: 400 }],
  solvePushFold: [{ ...headsUp, futureHands: 1 }],
  stackCurve: [table],
  toBigBlinds: [amounts],
  toChips: [amounts],
  variedStacks: [{ stacks: table.stacks, seed: 1 }],
  writtenQuiz: [{ choices: 2, right: [0], given: 1 }],
};
