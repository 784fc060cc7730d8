// The reader of hand histories, over its own wasm module.
import en from '../../locales/en/problems/history.js';
import ja from '../../locales/ja/problems/history.js';
import { addSentences } from '../../locales/problems.js';
import { withMessage } from '../errors.js';
import historyModule from '../generated/history.js';
import { actionKinds, type ParsedHands, type PlayedHand, streets } from '../methods/history.js';
import type { AsyncMethod } from '../on-demand.js';
import { Runner } from '../runner.js';

/** The hands as JSON with the number of their actions, and a row of numbers for each action. */
type RawResult = Omit<ParsedHands, 'hands'> & { handsJson: string; actionRows: ArrayBuffer };

function handsOf({ handsJson, actionRows }: RawResult): PlayedHand[] {
  const numbers = new Float64Array(actionRows);
  let at = 0;
  const next = () => numbers[at++] ?? 0;
  const hands = JSON.parse(handsJson);
  for (const hand of hands) {
    // `Array.from` takes several times as long as this loop.
    const count = hand.actions;
    hand.actions = [];
    while (hand.actions.length < count) {
      hand.actions.push({
        player: next(),
        street: streets[next()],
        kind: actionKinds[next()],
        amount: next(),
        to: next(),
        allIn: next() === 1,
      });
    }
  }
  return hands;
}

export async function start() {
  addSentences({ en, ja });
  const history = await Runner.load(historyModule);

  const parseHands: AsyncMethod = async (input, options) => {
    const result = (await history.callAsync<unknown>('parseHands', input, options)) as RawResult;
    const { skipped, summaries, notices } = result;
    return { hands: handsOf(result), skipped: skipped.map(withMessage), summaries, notices };
  };

  return { parseHands };
}
