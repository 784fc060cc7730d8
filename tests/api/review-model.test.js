import { loadIcm } from 'icm-lab';
import { expect, test } from 'vitest';
import { Format } from '../../web/model/format.ts';
import { positionOf } from '../../web/model/review/hands.ts';
import { whyOf } from '../../web/model/review/sentences.ts';
import { call, fold, shove, typed } from './support/typed-hands.js';

const icm = await loadIcm();
const payouts = [50, 30, 20];
// By a separate solver, the small blind shoves every hand here, and ATo is a losing call.
const BUBBLE = [1500, 200, 1400, 1300];

// biome-ignore format: a row for each spot
test.each([
  [typed([1500, 1500, 1500, 1500], 0, 'AhAd', [fold(0)]), /^With AA, the pots .* At 15 BB effective, \d\d% of hands go all-in\.$/],
  [typed(BUBBLE, 2, 'AhAd', [fold(2)]), /^With AA, the pots .* At 13 BB effective, 100% of hands go all-in\.$/],
  [typed(BUBBLE, 3, '7h2d', [shove(0), call(3)]), /^72o does not win often enough here to call\. You faced CO \(\d+% of hands\)\.$/],
  [typed(BUBBLE, 3, 'AhTd', [shove(0), call(3)]), /wins chips, but losing costs more/],
  [typed([1500, 1400, 1300, 3000], 3, 'Th7h', [shove(2), fold(3)], { bounties: [5, 5, 400, 5] }), /only because of the bounty/],
])('the sentence names what decides the play: %#', async (hand, sentence) => {
  const [decision] = (await icm.reviewHands({ hands: [hand], payouts })).decisions;
  const said = (language) => whyOf(decision, hand, new Format(icm, { language }), language);
  expect(said('en')).toMatch(sentence);
  expect(said('ja')).toMatch(new RegExp(`^[^{]*${decision.startingHand}[^{]*。$`));
});

test.each([
  [1.5, {}, '1.50'],
  [0.000_034_2, {}, '0.000034'],
  [1234.5678, { prizeUnit: '$' }, '$1,235'],
  [12.3, { prizeUnit: '円' }, '12円'],
  [0.26, { prizeUnit: '円' }, '0.26円'],
  [0.0042, { digits: 1 }, '0.0042'],
  [1e-14, {}, '0.00'],
])('a loss of %d keeps two significant digits, unless it is noise', (loss, conventions, text) => {
  expect(new Format(icm, { language: 'en', ...conventions }).gain(loss)).toBe(text);
});

test('with nobody in the small blind, the seat before the big blind is the button', () => {
  const hand = typed(BUBBLE, 0, '', [], { smallBlind: 0 });
  expect([0, 1, 2, 3].map((seat) => positionOf(hand, seat))).toEqual(['HJ', 'CO', 'BTN', 'BB']);
});
