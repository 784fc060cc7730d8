// A hand that is typed in on the calculator's table, and an article's worksheet.
import './support.js';
import { expect, test } from 'vitest';
import { contextOf } from '../../../web/model/context.ts';
import { questionOf } from '../../../web/model/decide/question.ts';
import { liveAttributes } from '../../../web/model/review/live.ts';
import { worksheetLink, worksheetOf } from '../../../web/model/review/worksheet.ts';
import { worksheetText } from '../../../web/model/review/worksheet-text.ts';
import { readSpot } from '../../../web/model/spot/attributes.ts';
import { openLink } from '../../../web/model/spot/links.ts';
import { exampleSheets, patched } from '../../../web/model/spot/sheet.ts';
import { icm } from './support.js';

const payouts = [50, 30, 20];
const TABLE = {
  ...{ stacks: '4000 3000 2000 1000', payouts: '50 30 20' },
  ...{ 'small-blind': '100', 'big-blind': '200' },
};
const CALLED = { ...TABLE, hero: 'C', hands: 'AhJd', 'all-in': 'A', played: 'all-in' };

async function decisionOf(fields) {
  const spot = readSpot(icm, fields);
  const attributes = patched({}, liveAttributes(icm, spot, questionOf(icm, spot)));
  return (await worksheetOf(contextOf(icm, attributes, 'en'))).decision;
}

// C doubles 2,000 and takes the big blind. When D calls, the pots are 3,000 and 2,000.
test.each([
  ['the winner', { winners: 'C' }, 4200],
  [
    'the cards, over a winner given earlier',
    { winners: 'C', shown: 'QdQc', runout: 'Ks8c3h2d6s' },
    0,
  ],
  [
    'the winner, while the board is unfinished',
    { winners: 'C', shown: 'QdQc', runout: 'Ks' },
    4200,
  ],
  ['a caller who shares the main pot', { 'called-by': 'D', winners: 'C,D' }, 3500],
  ['nobody calling', { 'all-in': '' }, 2200],
  ['a fold, whatever else was said', { played: 'fold', winners: 'C' }, undefined],
  ['nothing, once the winner has left the pot', { winners: 'B' }, undefined],
])('a live hand ends by %s', async (_, ending, stack) => {
  expect((await decisionOf(patched(CALLED, ending))).result?.stack).toBe(stack);
});

test('a hand without suits is graded as any of its combos is', async () => {
  const gainOf = async (hands) => (await decisionOf({ ...CALLED, hands })).gain;
  for (const [hand, cards] of [
    ['AJo', 'AcJd'],
    ['AJs', 'AdJd'],
    ['77', '7c7d'],
  ]) {
    expect(await gainOf(hand)).toBe(await gainOf(cards));
  }
});

test('skill, bounties and other tables count in a live hand as they do in the solver', async () => {
  const stacks = [4000, 3000, 2000, 1000];
  const field = { skills: [1, 1, 1.5, 1], bounties: [9, 9, 9, 9], otherStacks: [2500, 2500] };
  const { gain, result } = await decisionOf({
    ...{ ...CALLED, winners: 'A', skills: '1 1 1.5 1', others: '2', 'other-chips': '5000' },
    ...{ knockout: 'progressive', bounties: '9 9 9 9', 'other-bounties': '18' },
  });
  const table = { stacks, payouts, smallBlind: 100, bigBlind: 200, ...field, otherBounties: 18 };
  const { decisions, tolerance } = await icm.solvePushFold(table);
  const { gains } = decisions.find(({ seat, against }) => seat === 2 && String(against) === '0');
  expect(Math.abs(gain - gains.AJo)).toBeLessThan(3 * tolerance);
  expect(result).toMatchObject({ outcome: 'lost', value: 0 });
});

test('far from the money, a small loss is printed with figures that show it', async () => {
  const field = { 'other-stacks': '300x4000', payouts: '5 3 2' };
  const attributes = { ...TABLE, ...field, hero: 'C', cards: 'K9o', played: 'fold' };
  const context = contextOf(icm, attributes, 'en');
  const { worth } = worksheetText(context, await worksheetOf(context));
  expect(worth.margin).toMatch(/^It cost 0\.00+[1-9]\d in prize equity\.$/);
  expect(worth.choices[0].value).not.toBe(worth.choices[1].value);
});

test("an article's worksheet opens its decision in the calculator, without the result", () => {
  const attributes = {
    ...{
      ...TABLE,
      stacks: 'Ai 4000, Bo 3000, Cy 2000, Di 1000',
      calculator: 'https://example.org/',
    },
    ...{ hero: 'Cy', cards: 'AhJd', 'all-in': 'BTN', played: 'call', shown: 'QdQc' },
  };
  const [, link] = worksheetLink(contextOf(icm, attributes, 'en')).split('?');
  const { view, fields } = openLink(icm, ['calculator'], link, exampleSheets());
  expect(view).toBe('decide');
  expect(link).not.toContain('Qd');
  expect(questionOf(icm, readSpot(icm, fields))).toMatchObject({
    method: 'push-fold',
    hero: 2,
    allIn: [1],
    hand: 'AhJd',
  });
});
