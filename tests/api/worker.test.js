// The worker's client, with a thread that the test plays, and then with the real one.
import { loadIcm } from 'icm-lab';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WorkerClient } from '../../web/engine/worker-client.ts';

const threads = vi.hoisted(() => []);

vi.mock('../../web/engine/worker-thread.ts', () => ({
  startThread(_, say) {
    const thread = { say, methods: [], isEnded: false, setBusy() {} };
    thread.post = ({ call }) => call && thread.methods.push(call.method);
    thread.end = () => Object.assign(thread, { isEnded: true });
    threads.push(thread);
    return thread;
  },
}));

describe('after an abort', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** Calls with the ids 1, 2 and so on, to a worker that has started. */
  function makeCalls(...methods) {
    threads.length = 0;
    const client = new WorkerClient('', new ArrayBuffer());
    const calls = methods.map((method) => {
      const controller = new AbortController();
      const outcome = client.call({ method }, controller.signal, () => {});
      return { abort: () => controller.abort(), outcome: outcome.catch(({ name }) => name) };
    });
    threads[0].say({ kind: 'ready' });
    return calls;
  }

  test('a queued call is never started', async () => {
    const [, queued] = makeCalls('first', 'queued', 'last');
    queued.abort();
    threads[0].say({ kind: 'reply', id: 1, reply: {} });
    expect(threads[0].methods).toEqual(['first', 'last']);
    expect(await queued.outcome).toBe('AbortError');
  });

  test('a worker that goes on is ended, and another takes the calls still wanted', async () => {
    const [sliced, endless] = makeCalls('sliced', 'endless', 'last');
    threads[0].say({ kind: 'progress', id: 1, progress: {} });
    endless.abort();
    vi.advanceTimersByTime(100);
    expect(threads[0]).toMatchObject({ isEnded: true, methods: ['sliced', 'endless'] });
    threads[0].say({ kind: 'broken' });
    threads[1].say({ kind: 'ready' });
    threads[1].say({ kind: 'reply', id: 1, reply: { answer: 1 } });
    expect(threads[1].methods).toEqual(['sliced', 'last']);
    expect(await sliced.outcome).toEqual({ answer: 1 });
  });

  test('a worker that is busy with a wanted call is kept', () => {
    const [sliced] = makeCalls('sliced', 'long', 'last');
    threads[0].say({ kind: 'progress', id: 1, progress: {} });
    sliced.abort();
    vi.advanceTimersByTime(5000);
    threads[0].say({ kind: 'reply', id: 2, reply: {} });
    threads[0].say({ kind: 'aborted', id: 1 });
    vi.advanceTimersByTime(5000);
    expect(threads).toMatchObject([{ isEnded: false, methods: ['sliced', 'long', 'last'] }]);
  });
});

describe('the package', async () => {
  const icm = await loadIcm();
  const slow = { hands: ['random', 'random'] };
  const quick = () => icm.async.equity({ stacks: [3, 1], payouts: [8] });

  test.each([
    ['in the worker', slow],
    ['on this thread', { ...slow, cannotBeSent() {} }],
  ])('an onProgress that throws rejects the call, %s', async (_, input) => {
    const mistake = new Error('mine');
    const onProgress = vi.fn(() => {
      throw mistake;
    });
    await expect(icm.async.handEquity(input, { onProgress })).rejects.toBe(mistake);
    expect((await quick()).equities).toEqual([6, 2]);
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  test('hours of aborted work that has no slices do not hold up the next call', async () => {
    await quick();
    const controller = new AbortController();
    onTestFinished(() => controller.abort());
    const figure = { of: 'hand-equity', player: 0, ...slow };
    const calls = Array.from({ length: 2000 }, () =>
      icm.async
        .figure(figure, { signal: AbortSignal.any([controller.signal]) })
        .catch(({ name }) => name),
    );
    controller.abort();
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['AbortError']));
    expect((await quick()).equities).toEqual([6, 2]);
  });
});

describe('work that is long only in a huge field or with wide ranges', async () => {
  const icm = await loadIcm();
  const stacks = Array.from({ length: 20_000 }, (_, seat) => 1000 + seat);
  const hand = { hero: 0, villain: 1, win: 0.4, callRate: 0.3, cannotBeSent() {} };
  const field = { stacks, payouts: stacks.toReversed(), ...hand };
  const ranges = { hands: ['random', 'random', 'random'], cannotBeSent() {} };

  test.each([
    ['betDecision', field],
    ['callDecision', field],
    ['figure', { ...field, of: 'bet-prize-ev' }],
    ['quiz', { ...field, ask: 'required-equity' }],
    ['figure', { ...ranges, of: 'hand-equity' }],
  ])('%s reports progress, and stops part of the way without a worker', async (method, input) => {
    // Every slice seems long, however quick the machine is.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
    onTestFinished(() => clock.mockRestore());
    const controller = new AbortController();
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction) === 2 && controller.abort();
    const call = icm.async[method](input, { signal: controller.signal, onProgress });
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(fractions[1]).toBeLessThan(1);
  });

  test('a bet in slices has the equities of its outcomes, each worked out alone', () => {
    const spot = { ...field, stacks: stacks.slice(0, 2500), bets: undefined, amount: 400 };
    const { equitiesAfter } = icm.betDecision(spot);
    for (const [outcome, won] of Object.entries({ win: 400, tie: 0, lose: -400 })) {
      const after = spot.stacks.with(0, 1000 + won).with(1, 1001 - won);
      const { equities } = icm.equity({ stacks: after, payouts: spot.payouts });
      expect(equitiesAfter[outcome][0]).toBeCloseTo(equities[0], 6);
    }
  });
});
