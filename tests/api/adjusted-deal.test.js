import * as fc from 'fast-check';
import { loadIcm } from 'icm-lab';
import { expect, test } from 'vitest';

const icm = await loadIcm();
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
// A chip chop pays each 20,000 and shares 40,000 by chips: 40,000, 32,000 and 28,000.
const chop = {
  stacks: [5000, 3000, 2000],
  payouts: [50_000, 30_000, 20_000],
  split: 'chipChop',
  unit: 1000,
  player: 0,
};

// The others pay in whole units: equally, or by what they have above 20,000 (B and C, 3 to 2).
test.each([
  [{ extra: 5000 }, [45_000, 29_000, 26_000]],
  [{ extra: -5000 }, [35_000, 35_000, 30_000]],
  [{ extra: 5000, funding: 'equal' }, [45_000, 29_000, 26_000]],
  [{ extra: 6000, funding: 'equal' }, [46_000, 29_000, 25_000]],
  [{ extra: 1500 }, [41_500, 31_000, 27_500]],
  [{ extra: 1500, unit: undefined }, [41_500, 31_100, 27_400]],
  [{ extra: 20_000 }, [60_000, 20_000, 20_000]],
  [{ extra: 4000, player: 2, leftToPlayFor: 10_000 }, [32_000, 28_000, 30_000]],
])('the others fund %j', async (terms, amounts) => {
  expect((await icm.adjustDeal({ ...chop, ...terms })).amounts).toEqual(amounts);
});

test.each([
  [{ extra: 20_001 }, { least: -20_000, most: 20_000 }],
  [{ extra: 16_001, funding: 'equal' }, { most: 16_000 }],
  [{ extra: -8001, player: 2 }, { least: -8000 }],
  [
    { extra: 1, stacks: [5000, 0, 0] },
    { least: 0, most: 0 },
  ],
])('nobody is taken under the prize that they have already won: %j', async (terms, details) => {
  const refusal = { code: 'out-of-range', field: 'extra', details };
  await expect(icm.adjustDeal({ ...chop, ...terms })).rejects.toMatchObject(refusal);
});

test('a busted player keeps their prize, and cannot be the one adjusted', async () => {
  const deal = { ...chop, stacks: [5000, 0, 5000], extra: 3000 };
  expect((await icm.adjustDeal(deal)).amounts).toEqual([43_000, 20_000, 37_000]);
  const refusal = { code: 'seat-is-busted' };
  await expect(icm.adjustDeal({ ...deal, player: 1 })).rejects.toMatchObject(refusal);
});

test('any adjustment adds up, and leaves each funder within a unit of their part', async () => {
  const deals = fc.record({
    stacks: fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 2, maxLength: 7 }),
    unit: fc.constantFrom(1, 100, 1000),
    split: fc.constantFrom('icm', 'chipChop', 'even'),
    percent: fc.integer({ min: -100, max: 100 }),
  });
  const property = fc.asyncProperty(deals, async ({ percent, ...terms }) => {
    const deal = { ...terms, payouts: [61_300, 40_000, 25_000, 15_000, 9000], player: 0 };
    const before = icm.deal(deal)[terms.split];
    const guaranteed = deal.payouts[before.length - 1] ?? 0;
    const [own, ...rooms] = before.map((amount) => amount - guaranteed);
    const extra = Math.trunc((percent * (percent < 0 ? own : sum(rooms))) / 100);
    const { amounts } = await icm.adjustDeal({ ...deal, extra });
    expect(sum(amounts)).toBe(sum(before));
    expect(amounts[0]).toBe(before[0] + extra);
    expect(Math.min(...amounts)).toBeGreaterThanOrEqual(guaranteed);
    for (const [at, room] of rooms.entries()) {
      const part = extra * (sum(rooms) > 0 ? room / sum(rooms) : 1 / rooms.length);
      expect(Math.abs(before[at + 1] - part - amounts[at + 1])).toBeLessThanOrEqual(deal.unit);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 200 });
});
