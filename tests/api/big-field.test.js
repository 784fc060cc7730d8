import { loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

describe('the stacks at other tables', () => {
  const stacks = [52_000, 0, 9000, 31_000];

  test.each([3, 4, 18, 1000, 100_000])('make %i players of the average', (playersLeft) => {
    const { otherStacks } = icm.estimateOthers({ stacks, playersLeft, averageStack: 40_000 });
    expect(otherStacks).toHaveLength(playersLeft - 3);
    expect(otherStacks.every((stack, at) => stack > (otherStacks[at - 1] ?? 0))).toBe(true);
    if (playersLeft > 3) expect(sum([...stacks, ...otherStacks]) / playersLeft).toBeCloseTo(40_000);
  });

  test('have the median and the deviation of a Weibull distribution of shape 1.5', () => {
    const { otherStacks } = icm.estimateOthers({ stacks: [], playersLeft: 5001, averageStack: 1 });
    const deviation = Math.sqrt(sum(otherStacks.map((stack) => (stack - 1) ** 2)) / 5001);
    // From the gamma function: Γ(5/3) = 0.902745 and Γ(7/3) = 1.190639.
    expect(otherStacks[2500]).toBeCloseTo(Math.LN2 ** (2 / 3) / 0.902745, 3);
    expect(deviation).toBeCloseTo(Math.sqrt(1.190639 / 0.902745 ** 2 - 1), 2);
  });

  test.each([
    [{ playersLeft: 2 }, 'too-few-players-left', 'playersLeft'],
    [{ playersLeft: 100_001 }, 'out-of-range', 'playersLeft'],
    [{ averageStack: -1 }, 'negative-amount', 'averageStack'],
    [{ averageStack: 9200 }, 'average-too-low', 'averageStack'],
  ])('%j is refused', (change, code, field) => {
    const input = { stacks, playersLeft: 10, averageStack: 40_000, ...change };
    expect(() => icm.estimateOthers(input)).toThrow(expect.objectContaining({ code, field }));
  });
});

describe('an estimated ladder', () => {
  const ladderOf = async (entrants, placesPaid) =>
    (await icm.estimatePayouts({ entrants, placesPaid })).percentages;

  test.each([
    [2, 1],
    [2, 2],
    [45, 7],
    [70, 11],
    [1000, 150],
    [5000, 5000],
    [100_000, 15_000],
    [100_000, 100_000],
  ])('of %i entrants pays %i places, never rises and adds up', async (entrants, placesPaid) => {
    const ladder = await ladderOf(entrants, placesPaid);
    expect(ladder).toHaveLength(placesPaid);
    expect(ladder.every((prize, at) => prize > 0 && prize <= (ladder[at - 1] ?? 100))).toBe(true);
    expect(icm.payoutsFromPercentages({ percentages: ladder, prizePool: 1 }).notices).toEqual([]);
    expect(new Set(ladder).size).toBeLessThan(60);
  });

  // The formula of docs/model.md gives 49.6, 30.4 and 20.
  test('is near the usual 50/30/20 of nine players', async () => {
    expect((await ladderOf(9, 3)).map(Math.round)).toEqual([50, 30, 20]);
  });

  // It gives 0.18% and 15.5%, before rounding moves a little to first prize.
  test('pays about two buy-ins at the least, and a sixth of the pool to the first', async () => {
    const ladder = await ladderOf(1000, 150);
    expect(Math.round(10 * ladder.at(-1))).toBe(2);
    expect(Math.round(100 / ladder[0])).toBe(6);
  });

  test('cannot pay more places than there are entrants', async () => {
    await expect(ladderOf(9, 10)).rejects.toMatchObject({ field: 'placesPaid' });
  });
});
