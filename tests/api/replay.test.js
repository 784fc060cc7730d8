// The field that a count of the players left gives each hand, and the bets that its hero faced.
import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';
import { playHands } from './support/played-hands.js';
import { call, fold, raise, shove, typed } from './support/typed-hands.js';
import { FORMATS, writeHand } from './support/written-hands.js';

const icm = await loadIcm();
const STACKS = [1500, 900, 1200, 2400];
const replayed = async (input) => (await icm.replayHands(input)).hands;

describe('a count of the players left', () => {
  // Ten entries of 1,500 make 15,000 chips, of which this table has 6,000.
  const inPlay = { entrants: 10, startingStack: 1500 };
  const hand = (stacks, more) => typed(stacks, 0, '', [], more);
  const bust = hand(STACKS, { knockouts: [{ seat: 1, by: [3] }] });
  const after = hand([1500, 1200, 3300]);
  const fieldsOf = async (hands, more) =>
    (await replayed({ hands, ...inPlay, ...more })).map((each) => [each.others, each.otherChips]);

  test('falls as players bust at this table, and follows a printed place', async () => {
    const moved = hand([1500, 1200, 3300, 2000]);
    const placed = { ...moved, places: [null, 6, null, null] };
    expect(await fieldsOf([bust, after, moved, placed], { playersLeft: 9 })).toEqual([
      [9 - 4, 9000],
      [8 - 3, 9000],
      [8 - 4, 7000],
      [6 - 4, 7000],
    ]);
  });

  test('leaves no other tables once all the chips are at this one', async () => {
    const last = hand([5000, 4000, 3000, 2000, 1000]);
    expect(await fieldsOf([bust, last], { playersLeft: 9 })).toEqual([
      [5, 9000],
      [0, 0],
    ]);
  });

  test('is of the first hand reviewed, and of the first hand of each change', async () => {
    const more = { from: 1, playersLeft: 9, changes: [{ from: 2, playersLeft: 5 }] };
    const [, ...counted] = await fieldsOf([bust, bust, after], more);
    expect(counted.map(([others]) => others)).toEqual([9 - 4, 5 - 3]);
  });

  test("gives each of the others this table's mean head, and a review the same field", async () => {
    const hands = [hand(STACKS, { bounties: [10, 20, 30, 40] })];
    const review = (field) => icm.reviewHands({ hands, payouts: [50, 30, 20], ...field });
    const counted = await review({ playersLeft: 9, ...inPlay });
    expect(counted).toEqual(await review({ others: 5, otherChips: 9000, otherBounties: 5 * 25 }));
  });

  test.each([
    [{ playersLeft: 3 }, 'fewer-left-than-seated', 'playersLeft'],
    [{ playersLeft: 100_001 }, 'out-of-range', 'playersLeft'],
    [{ entrants: undefined }, 'missing-input', 'entrants'],
    [{ startingStack: 600 }, 'no-chips-for-others', 'startingStack'],
    [{ playersLeft: 5 }, 'no-players-for-others', 'playersLeft'],
    [{ others: 5 }, 'field-given-twice', 'playersLeft'],
  ])('refuses %j', async (change, code, field) => {
    const hands = [bust, hand([1500, 1200, 3300, 2000])];
    const refused = replayed({ hands, playersLeft: 9, ...inPlay, ...change });
    await expect(refused).rejects.toMatchObject({ code, field });
  });
});

describe('the bets that the hero faced', () => {
  const none = { allIn: [], opener: null, raiseTo: null, bets: [], gap: null };

  // biome-ignore format: a row for each hand
  test.each([
    ['nothing', 1, [fold(0), shove(1)], {}],
    ['two all-ins', 3, [shove(0), call(1), fold(3)], { allIn: [0, 1] }],
    ['a raise', 2, [raise(0, 250), fold(2)], { opener: 0, raiseTo: 250 }],
    ['a raise of a whole stack', 2, [raise(1, 900), fold(2)], { allIn: [1] }],
    ['a raise that covers all who are left', 2, [call(2), raise(3, 1200), fold(2)], { allIn: [3], bets: [0, 0, 100, 0], gap: 'other-bets' }],
    ['a limp and a raise', 2, [call(0), raise(1, 300), fold(2)], { opener: 1, raiseTo: 300, gap: 'other-action' }],
    ['a raise and an all-in', 2, [raise(0, 200), shove(1), fold(2)], { allIn: [1], gap: 'other-action' }],
    ['an all-in over their own raise', 0, [raise(0, 200), shove(2), fold(0)], { allIn: [2], opener: 0, raiseTo: 200 }],
    ['an all-in over their limp', 0, [call(0), shove(2), fold(0)], { allIn: [2], bets: [100, 0, 0, 0], gap: 'other-bets' }],
    ['a walk', 3, [fold(0), fold(1), fold(2)], { gap: 'no-decision' }],
    ['a hand that was watched', null, [shove(0)], { gap: 'no-hero' }],
  ])('%s', async (_, hero, actions, expected) => {
    const [{ faced }] = await replayed({ hands: [typed(STACKS, hero, '', actions)] });
    expect(faced).toEqual({ ...none, ...expected });
  });

  test('in random hands, are those of the players whom a review names', async () => {
    const text = playHands(3, 600).map((hand) => writeHand(hand, FORMATS.PokerStars));
    const { hands } = await icm.parseHands(text.join(''));
    const input = { hands, payouts: [50, 30, 20], others: 0, maxBigBlinds: 0.01 };
    const [{ skipped }, replay] = await Promise.all([icm.reviewHands(input), replayed(input)]);
    const spots = skipped.filter(({ spot }) => spot);
    for (const { hand, spot } of spots) {
      const { allIn, opener, raiseTo, gap } = replay[hand].faced;
      expect(spot.kind === 'reshove' ? [opener] : allIn, `hand ${hand}`).toEqual(spot.against);
      expect([null, 'other-bets']).toContain(gap);
      if (opener !== null) expect(raiseTo).toBe(spot.bets[opener]);
    }
    expect(new Set(spots.map(({ spot }) => spot.kind)).size).toBe(3);
  });
});

test("a typed hand's own inputs, such as skills, count in its review", async () => {
  const hands = [typed([1000, 1000], 0, '', [], { skills: [3, 1] })];
  const { timeline } = await icm.reviewHands({ hands, payouts: [100] });
  // Three quarters of the weighted chips.
  expect(timeline[0].before).toBeCloseTo(75, 9);
});
