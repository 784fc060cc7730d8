import { loadIcm } from 'icm-lab';
import { expect, test } from 'vitest';
import { Format } from '../../web/model/format.ts';
import { positionOf } from '../../web/model/review/hands.ts';
import { whyOf } from '../../web/model/review/sentences.ts';
import { call, fold, shove, typed } from './support/typed-hands.js';

const icm = await loadIcm();
const payouts = [50, 30, 20];
const BUBBLE = [1500, 200, 1400, 1300];

// biome-ignore format: a row for each spot
test.each([
  [typed([1500, 1500, 1500, 1500], 0, 'AhAd', [fold(0)]), /^AA is among the \d\d% of hands that go all-in from here at 15 BB effective\.$/],
  [typed(BUBBLE, 2, 'AhAd', [fold(2)]), /^Every hand goes all-in from here at 13 BB effective, and so does AA\.$/],
  [typed(BUBBLE, 3, '7h2d', [shove(0), call(3)]), /^72o is too weak to call an all-in from CO \(\d+% of hands\)\.$/],
  [typed(BUBBLE, 3, 'AhTd', [shove(0), call(3)]), /wins chips, but losing them costs more/],
  [typed([1500, 1400, 1300, 3000], 3, 'Th7h', [shove(2), fold(3)], { bounties: [5, 5, 400, 5] }), /only because of the bounty/],
])('the sentence names what decides the play: %#', async (hand, sentence) => {
  const [decision] = (await icm.reviewHands({ hands: [hand], payouts })).decisions;
  const said = (language) => whyOf(decision, hand, new Format(icm, { language }), language);
  expect(said('en')).toMatch(sentence);
  expect(said('ja')).toMatch(new RegExp(`^[^{]*${decision.startingHand}[^{]*。$`));
});

test('with nobody in the small blind, the seat before the big blind is the button', () => {
  const hand = typed(BUBBLE, 0, '', [], { smallBlind: 0 });
  expect([0, 1, 2, 3].map((seat) => positionOf(hand, seat))).toEqual(['HJ', 'CO', 'BTN', 'BB']);
});
