import './support.js';
import { expect, test } from 'vitest';
import { appWords } from '../../../web/locales/app.ts';
import { questionOf } from '../../../web/model/decide/question.ts';
import { readSpot } from '../../../web/model/spot/attributes.ts';
import { depthWarning } from '../../../web/model/spot/depth.ts';
import { icm, spotOf } from './support.js';

// The big blind is 200, and B acts second of four.
test.each([
  ['the hero is the shorter', '1000 / 8400 / 20000 / 1000', '', /effective stack is 42 BB/],
  ['those behind are shorter', '1000 / 8400 / 1000 / 6000', '', /effective stack is 30 BB/],
  ['only one who has folded is as deep', '20000 / 8400 / 4000 / 1000', '', /^$/],
  ['the hero faces an all-in', '1000 / 8400 / 20000 / 1000', 'A', /^$/],
  ['everyone is very deep', '12000 / 30000 / 30000 / 30000', 'A', /shortest stack has 60 BB/],
])('a verdict says when stacks are too deep for it: %s', (_, stacks, allIn, expected) => {
  const spot = readSpot(icm, spotOf({ stacks, 'all-in': allIn }));
  expect(depthWarning(icm, spot, questionOf(icm, spot), appWords.en) ?? '').toMatch(expected);
});

test('heads in money ask for the pool of a ladder in percent', () => {
  const knockout = { knockout: 'plain', 'usual-bounty': '10000', 'payout-unit': 'percent' };
  const problemsWith = (fields) =>
    readSpot(icm, spotOf({ ...knockout, ...fields })).tournament.problems;
  expect(problemsWith({}).payouts).toMatchObject({ code: 'missing-input', field: 'prizePool' });
  expect(problemsWith({ 'prize-pool': '200000' })).toEqual({});
  expect(problemsWith({ 'usual-bounty': '10' })).toEqual({});
});
