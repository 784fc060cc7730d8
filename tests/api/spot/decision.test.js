import './support.js';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decisionAt } from '../../../web/model/decide/addresses.ts';
import { findOut, verdictOf } from '../../../web/model/decide/findings.ts';
import { changedHands } from '../../../web/model/decide/look-ahead.ts';
import { questionOf } from '../../../web/model/decide/question.ts';
import { readSpot } from '../../../web/model/spot/attributes.ts';
import { after, icm, spotOf, tap } from './support.js';

const TABLE = {
  stacks: [2000, 1800, 1600, 1400, 1200],
  payouts: [50, 30, 20],
  smallBlind: 100,
  bigBlind: 200,
};
const FIVE = spotOf({
  stacks: TABLE.stacks.join(' '),
  hero: 'D',
  villain: 'B',
  'all-in': '',
  hands: 'KQs',
});

const questionIn = (fields) => questionOf(icm, readSpot(icm, fields));

async function decided(fields) {
  const question = questionIn(fields);
  const findings = await findOut(icm, readSpot(icm, fields), question, 'en');
  return {
    ...findings,
    verdict: verdictOf(question, findings),
    gains: findings.advice?.view.choices.gains,
  };
}

describe('an address that names a method opens on that method’s numbers', () => {
  const pair = { ...TABLE, hero: 3, villain: 1 };
  const solved = async (seat, against, more) => {
    const { decisions } = await icm.solvePushFold({ ...TABLE, ...more });
    return decisions.find((each) => each.seat === seat && String(each.against) === String(against));
  };
  const callers = [{ seat: 4, range: '77+,ATs+,AJo+' }];
  const locks = [{ seat: 1, frequencies: 'TT+' }];

  test.each([
    ['call-range', { range: '22+,AT+' }, () => icm.callRange({ ...pair, range: '22+,AT+' })],
    [
      'call-range',
      { range: 'TT+', villain: 'E' },
      () => icm.callRange({ ...pair, villain: 4, range: 'TT+' }),
    ],
    ['shove-range', { 'chip-ev': 'true' }, () => icm.shoveRange({ ...TABLE, hero: 3, callers })],
    ['reshove-range', {}, () => icm.reshoveRange({ ...TABLE, hero: 3, opener: 1, raiseTo: 400 })],
    ['push-fold', { locks: 'CO: TT+' }, () => solved(3, [1], { locks })],
    ['push-fold', { villain: 'E', 'chip-ev': 'true' }, () => solved(3, [], { chipEv: true })],
    ['push-fold', { situation: 'BB vs HJ & BTN' }, () => solved(4, [0, 2])],
  ])('%s with %o', async (address, fields, expected) => {
    const { gains } = await decided(decisionAt(icm, address, { ...FIVE, ...fields }));
    expect(gains).toEqual((await expected()).gains);
  });
});

test('a verdict goes by the sign of the hand’s gain, and prints its size', async () => {
  const fields = after(FIVE, tap('all-in', 1));
  for (const [hands, play] of [
    ['AhAd', 'call'],
    ['7c2d', 'fold'],
  ]) {
    const { verdict, gains } = await decided({ ...fields, hands });
    const gain = gains[hands === 'AhAd' ? 'AA' : '72o'];
    expect(verdict).toMatchObject({ play, gain: { value: `+${Math.abs(gain).toFixed(2)}` } });
  }
});

describe('with bounties', () => {
  const PKO = spotOf({
    ...{ stacks: '1000 3000 2000 4000', knockout: 'progressive', bounties: '20/15/25/40' },
    ...{ 'big-blind-ante': '200', hero: 'D', 'all-in': 'A', hands: 'K7o' },
  });

  test('a call has its price with and without the head, and the head in big blinds', async () => {
    const { verdict } = await decided(PKO);
    // tests/data/README.md works out this call for a head.
    expect(verdict.facts.at(-1)).toMatchObject({ name: 'Needed', value: '31.5%' });
    expect(verdict.remark).toMatch(/worth 2\.5 BB.*need 38\.2%/);
    expect(verdict.reason).toContain('only because of the bounty');
  });

  test('the bounty part is what the bounties add to the gain, against the same range', async () => {
    for (const [hands, sign] of [
      ['AA', 1],
      ['32o', -1],
    ]) {
      const given = { ...PKO, stacks: '2500 3000 2000 4000', opponents: 'ranges', hands };
      const { verdict, gains } = await decided(given);
      const plain = await decided({ ...given, knockout: '', bounties: '' });
      expect(Math.sign(gains[hands])).toBe(sign);
      const [, value] = /^Bounties account for (\S+) of the gain/.exec(verdict.remark);
      const added = gains[hands] - plain.gains[hands];
      expect(Number(value.replace('−', '-'))).toBeCloseTo(sign * added, 2);
      expect(plain.verdict.remark).toBeUndefined();
    }
  });

  test('a head that the hero does not cover is never the reason', async () => {
    for (const hands of ['K7o', 'Q2o', 'J5s', 'T7o']) {
      const { verdict } = await decided({ ...PKO, stacks: '4000 3000 2000 1000', hands });
      expect(verdict.remark).toContain('cannot win their bounty');
      expect(verdict.reason).not.toContain('bounty');
    }
  });
});

test('looking ahead names the hands that change, and what the plain answer was', async () => {
  const table = { ...TABLE, stacks: [1000, 3000, 2000, 4000] };
  const [plain, ahead] = await Promise.all(
    [0, 1].map(
      async (futureHands) => (await icm.solvePushFold({ ...table, futureHands })).decisions[0],
    ),
  );
  const added = Object.keys(ahead.gains).filter(
    (hand) => ahead.frequencies[hand] > 0.5 && plain.frequencies[hand] <= 0.5,
  );
  const hands = added.find((hand) => ahead.frequencies[hand] === 1 && plain.gains[hand] < 0);
  const { verdict, advice, solution } = await decided({
    ...FIVE,
    ...{ stacks: table.stacks.join(' '), hero: 'A', hands, 'future-hands': '1' },
  });
  expect(verdict.play).toBe('shove');
  expect(verdict.remark).toMatch(/1 hand ahead changes this.*folding is better/);
  const { frequencies } = icm.parseRange(changedHands(solution.context, advice)[0].value);
  expect(Object.keys(frequencies).filter((hand) => frequencies[hand])).toEqual(added);
});

test('at random tables, a tapped decision has the play and the gain that the solver gives', async () => {
  const deal = fc.record({
    stacks: fc.array(fc.integer({ min: 500, max: 4000 }), { minLength: 4, maxLength: 5 }),
    button: fc.nat(3),
    shovers: fc.subarray([0, 1]),
    hands: fc.constantFrom('AA', 'AJo', '55', 'KTs', 'Q8o', '65s', '72o'),
  });
  for (const { stacks, button, shovers, hands } of await fc.sample(deal, {
    seed: 15,
    numRuns: 8,
  })) {
    // The seats in order of action. The hero is the third of them.
    const order = stacks.map((_, turn) => (button + 3 + turn) % stacks.length);
    const { verdict } = await decided(
      after(
        { ...FIVE, stacks: stacks.join(' '), hands },
        tap('button', button),
        tap('hero', order[2]),
        ...shovers.map((turn) => tap('all-in', order[turn])),
      ),
    );
    const solved = await icm.solvePushFold({ ...TABLE, stacks: order.map((seat) => stacks[seat]) });
    const gain = solved.decisions.find(
      ({ seat, against }) => seat === 2 && String(against) === String(shovers),
    ).gains[hands];
    expect(verdict.play).toBe(gain < 0 ? 'fold' : shovers.length > 0 ? 'call' : 'shove');
    expect(Number(verdict.gain.value)).toBeCloseTo(Math.abs(gain), 2);
  }
});

test('a raise stays in the pot of a call, whoever made it', async () => {
  const chipPrice = async (...taps) => {
    const { verdict } = await decided({ ...after(FIVE, ...taps), opponents: 'win' });
    return verdict.facts.at(-1).value;
  };
  // The small blind calls 1,300 more, for 1,400 twice, the big blind and the 400 of one who folds.
  expect(await chipPrice(tap('raise', 0), tap('all-in', 1))).toBe('38.2%');
  // Having raised to 400, they call 800 for 1,200 twice.
  expect(await chipPrice(tap('all-in', 4))).toBe('33.3%');
});

test('a player whom the blind puts all-in need not be tapped', async () => {
  const { advice } = await decided({ ...FIVE, stacks: '2000 1800 1600 1400 50', hero: 'B' });
  expect(advice.decision).toMatchObject({ seat: 1, against: [4] });
});

test.each([
  [[tap('raise', 0), tap('all-in', 1)], 'raise-and-all-in'],
  [[tap('raise', 4)], 'acts-later'],
  [[tap('raise', 3)], 'no-reply'],
  [[0, 1, 2].map((seat) => tap('all-in', seat)), 'too-many'],
])('action that the solver has no place for gets no verdict: %#', (taps, gap) => {
  expect(questionIn(after(FIVE, ...taps)).gap).toBe(gap);
});
