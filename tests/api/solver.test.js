import { describeProblem, IcmError, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const blinds = { smallBlind: 0.5, bigBlind: 1 };
const headsUp = { stacks: [10, 10], ...blinds, chipEv: true };
const bubble = { stacks: [12, 20, 6, 9], payouts: [50, 30, 20], ...blinds };
const nine = { ...bubble, stacks: [15, 22, 9, 13, 7, 30, 11, 18, 5], ante: 0.125 };
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe('solvePushFold', () => {
  // From `headsUp` in tests/data/models.json, where the small blind has 0.4977315 of the 20.
  test('heads-up at 10 bb has the known value and ranges', async () => {
    const { decisions, equities, exploitability } = await icm.solvePushFold(headsUp);
    const [push, call] = decisions;
    expect(equities[0] - 10).toBeCloseTo(-0.0454, 4);
    expect(push).toMatchObject({ seat: 0, against: [], frequencies: { AA: 1, '72o': 0 } });
    expect(push.share).toBeCloseTo(0.583, 2);
    expect(call.combos / 1326).toBeCloseTo(0.374, 2);
    expect(Object.keys(call.gains)).toHaveLength(169);
    expect(exploitability).toBeLessThan(1e-5 * 20);
  });

  test('nine seats reach the target with clean ranges that agree with their gains', async () => {
    const result = await icm.solvePushFold(nine);
    expect(result).toMatchObject({ converged: true, notices: [] });
    expect(result.exploitability).toBeLessThan(5e-5 * 100);
    expect(sum(result.equities)).toBeCloseTo(100, 6);
    // Eight seats can be first in, and there are C(9, 2) calls and C(9, 3) overcalls.
    expect(result.decisions).toHaveLength(8 + 36 + 84);
    const plays = result.decisions.flatMap(({ frequencies, gains }) =>
      Object.keys(gains).map((hand) => ({ frequency: frequencies[hand], gain: gains[hand] })),
    );
    const isNoise = ({ frequency }) => frequency % 1 > 0 && Math.abs(frequency - 0.5) > 0.481;
    const loss = ({ frequency, gain }) => Math.max(gain, 0) - frequency * gain;
    expect(plays.filter(isNoise)).toEqual([]);
    expect(plays.filter((play) => loss(play) > 0.1)).toEqual([]);
  });

  test('ranges stream in, and watching them does not change the result', async () => {
    const reports = [];
    const watched = await icm.async.solvePushFold(nine, { onProgress: (at) => reports.push(at) });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((left, right) => left - right));
    expect(reports.find(({ partial }) => partial).partial.decisions[0].frequencies.AA).toBe(1);
    expect(reports.at(-1)).toEqual({ fraction: 1, partial: watched });
    expect(JSON.stringify(watched)).toBe(JSON.stringify(await icm.solvePushFold(nine)));
  });

  test('a solve can be cancelled, and the next one works', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const inBigField = { ...nine, otherStacks: Array.from({ length: 5000 }, (_, at) => at + 1) };
    await expect(icm.solvePushFold(inBigField, options)).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect((await icm.solvePushFold(headsUp)).converged).toBe(true);
  });

  test('far from the money, a big field plays almost as for chips', async () => {
    const inChips = await icm.solvePushFold(headsUp);
    const inField = await icm.solvePushFold({
      ...headsUp,
      chipEv: false,
      payouts: [5000, 3000, 2000],
      otherStacks: Array(2000).fill(30),
    });
    expect(inField.decisions[1].share).toBeCloseTo(inChips.decisions[1].share, 2);
  });

  test('against a locked shove, the call is the one that callRange gives', async () => {
    const frequencies = { AA: 1, KK: 1, AKo: 0.3, '76s': 1 };
    const solved = await icm.solvePushFold({ ...bubble, locks: [{ seat: 1, frequencies }] });
    const reply = await icm.callRange({ ...bubble, hero: 3, villain: 1, range: frequencies });
    const call = solved.decisions.find(({ seat, against }) => seat === 3 && `${against}` === '1');
    expect(solved.decisions[1]).toMatchObject({ locked: true, frequencies });
    expect(call.frequencies).toEqual(reply.frequencies);
  });
});

describe('best replies', () => {
  const lesson = { stacks: [2500, 2500, 2500, 2500], payouts: [50, 30, 20], hero: 0, villain: 1 };

  test('a call without blinds gains what callDecision says for the exact chances', async () => {
    const reply = await icm.async.callRange({ ...lesson, range: '22+,AT+' });
    const [{ win, tie }] = icm.handEquity({ hands: ['JJ', '22+,AT+'] }).players;
    const { prizeEv, chipEv } = icm.callDecision({ ...lesson, win, tie });
    expect(reply.gains.JJ).toBeCloseTo(prizeEv, 3);
    expect(reply.chipGains.JJ).toBeCloseTo(chipEv, 1);
    // A separate count gives jacks 63.9%, between the 50% of chips and the 65.2% of this bubble.
    expect([reply.frequencies.JJ, reply.chipFrequencies.JJ]).toEqual([0, 1]);
    expect(reply.share).toBeLessThan(reply.chipShare);
  });

  test('a shove that nobody calls wins the blinds and antes', async () => {
    const reply = await icm.shoveRange({ ...bubble, ante: 0.25, hero: 0, callers: [] });
    expect(reply.chipGains['32o']).toBeCloseTo(2.5, 5);
    expect(reply.combos).toBe(1326);
  });

  test('a big blind with nothing to call stays in, whatever range it is given', async () => {
    const spot = { ...headsUp, stacks: [1, 10, 10], hero: 0 };
    const reply = await icm.shoveRange({ ...spot, callers: [{ seat: 2, range: 'AA' }] });
    // Aces have 85.2% against any two cards (hand-equity.json), for a pot of 1 + 1 + 0.5.
    expect(reply.gains.AA).toBeCloseTo(0.852 * 2.5 - 1, 3);
    expect(reply.notices).toMatchObject([{ code: 'seat-cannot-fold', details: { seat: 2 } }]);
  });

  test('only a range that singles out suits gets a notice', async () => {
    const noticesOf = async (range) => (await icm.callRange({ ...lesson, range })).notices;
    expect(await noticesOf('AhKh,QQ')).toMatchObject([{ code: 'suits-averaged', field: 'range' }]);
    expect(await noticesOf('AhKh,AsKs,AdKd,AcKc,QQ:0.5')).toEqual([]);
  });
});

const lock = { seat: 1, against: [0], frequencies: { AA: 1 } };
const caller = { seat: 3, range: 'AA' };

test.each([
  ['solvePushFold', { stacks: [10] }, 'wrong-seat-count'],
  ['solvePushFold', { stacks: Array(11).fill(5) }, 'wrong-seat-count'],
  ['solvePushFold', { stacks: [10, 0, 5] }, 'seat-without-chips'],
  ['solvePushFold', { smallBlind: 2 }, 'blinds-out-of-order'],
  ['solvePushFold', { smallBlind: 0, bigBlind: 0 }, 'zero-amount'],
  ['solvePushFold', { payouts: undefined }, 'missing-input'],
  ['solvePushFold', { otherStacks: [5, -1] }, 'negative-amount'],
  ['solvePushFold', { ante: 20 }, 'too-many-all-in'],
  ['solvePushFold', { locks: [{ ...lock, frequencies: { AK: 1 } }] }, 'not-a-class'],
  ['solvePushFold', { locks: [{ ...lock, frequencies: { AA: 2 } }] }, 'not-a-probability'],
  ['solvePushFold', { locks: [{ ...lock, frequencies: [1] }] }, 'not-an-object'],
  ['solvePushFold', { locks: [{ ...lock, frequencies: new Map() }] }, 'missing-input'],
  ['solvePushFold', { locks: [{ ...lock, against: [2] }] }, 'no-such-decision'],
  ['solvePushFold', { locks: [{ ...lock, seat: 3, against: [] }] }, 'no-such-decision'],
  ['solvePushFold', { locks: [{ ...lock, against: [40] }] }, 'no-such-seat'],
  ['solvePushFold', { locks: [lock, lock] }, 'locked-twice'],
  ['callRange', { hero: 1, villain: 1, range: 'AA' }, 'hero-is-villain'],
  ['callRange', { hero: 3, villain: 1, range: {} }, 'shove-range-empty'],
  ['callRange', { hero: 2, villain: 1, range: 'AA', ante: 6 }, 'hero-all-in-by-posting'],
  ['shoveRange', { hero: 3, callers: [] }, 'big-blind-cannot-open'],
  ['shoveRange', { hero: 0, callers: [caller, caller] }, 'seat-named-twice'],
])('%s refuses %j as %s', async (method, change, code) => {
  const error = await icm[method]({ ...bubble, ...change }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(IcmError);
  expect(error.code).toBe(code);
  expect(describeProblem(error, 'ja')).not.toBe(error.message);
});

test('unreadable range text is blamed on its field', async () => {
  const call = icm.callRange({ ...bubble, hero: 3, villain: 1, range: 'AA,XY' });
  await expect(call).rejects.toMatchObject({ name: 'IcmError', field: 'range' });
});
