// How long the call after an aborted one waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { loadIcm } from 'icm-lab';
import { raceAsync } from './measure.js';

/** A figure has no slices, so only ending its worker stops it. */
const long = { of: 'hand-equity', player: 0, hands: ['random', 'random'] };

export default async function run({ target }) {
  const icm = await loadIcm();
  const { whole } = await raceAsync({ whole: () => icm.async.figure(long) }, 1);
  const controller = new AbortController();
  const { signal } = controller;
  for (let queued = 0; queued < 5; queued++) icm.async.figure(long, { signal }).catch(() => {});
  await sleep(50);
  controller.abort();
  const { next } = await raceAsync(
    { next: () => icm.async.equity({ stacks: [3, 1], payouts: [8] }) },
    1,
  );
  target(
    'After five long calls are aborted, the next waits under a fifth of one',
    `${next.toFixed(0)} ms, against ${whole.toFixed(0)} ms`,
    next < whole / 5,
  );
}
