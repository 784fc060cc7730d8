// What looking ahead costs, and what its shortcuts lose.
import { loadIcm } from 'icm-lab';
import { raceAsync } from './measure.js';
import { megabytesAfter } from './memory.js';

const stacks = [15, 22, 9, 13, 7, 30, 11, 18, 5];

export const tableOf = (seats, futureHands) => ({
  stacks: stacks.slice(-seats),
  payouts: [50, 30, 20],
  ...{ smallBlind: 0.5, bigBlind: 1, ante: 0.125, futureHands },
  // A worker cannot be sent a function, so the solve stays where its memory can be measured.
  staysOnThisThread() {},
});

const TIMED = [
  { seats: 4, depth: 2, most: 1 },
  { seats: 9, depth: 1, most: 3 },
  { seats: 6, depth: 2, most: 10 },
];

/** Each plays for 100. Bigger ones take many minutes without shortcuts. */
const COMPARED = {
  'Three seats at depth 2': { ...tableOf(3, 2), stacks: [3, 10, 12], payouts: [65, 35] },
  'Four seats at depth 2': tableOf(4, 2),
  'Six seats at depth 1': tableOf(6, 1),
  'A five-seat satellite at depth 1': { ...tableOf(5, 1), payouts: [25, 25, 25, 25] },
  'Five seats with bounties at depth 1': {
    ...tableOf(5, 1),
    payouts: [25, 15, 10],
    bounties: [10, 15, 5, 12, 8],
  },
  'Seven seats at depth 1': tableOf(7, 1),
  'Seven seats with bounties and short stacks at depth 1': {
    ...tableOf(7, 1),
    stacks: [2, 12, 7, 30, 4, 18, 9],
    payouts: [25, 15, 10],
    bounties: [7, 7, 7, 7, 7, 7, 8],
  },
};

export default async function run({ target }) {
  const icm = await loadIcm();
  for (const { seats, depth, most } of TIMED) {
    const { plain, ahead } = await raceAsync(
      {
        plain: () => icm.solvePushFold(tableOf(9, 0)),
        ahead: () => icm.solvePushFold(tableOf(seats, depth)),
      },
      5,
    );
    const megabytes = megabytesAfter(`
      const { tableOf } = await import('./tests/bench/future.bench.js');
      await icm.solvePushFold(tableOf(${seats}, ${depth}));`);
    target(
      `${seats} seats at depth ${depth}: at most ${most} plain nine-seat solves, in under 128 MB`,
      `${(ahead / plain).toFixed(2)}, ${ahead.toFixed(0)} ms against ${plain.toFixed(0)}; ${megabytes.toFixed(1)} MB`,
      ahead <= most * plain && megabytes < 128,
    );
  }

  const times = await raceAsync(
    {
      plain: () => icm.solvePushFold(tableOf(9, 0)),
      bounties: () => icm.solvePushFold({ ...tableOf(9, 1), bounties: stacks.map(() => 7) }),
    },
    3,
  );
  console.log(`9 seats with bounties at depth 1: ${(times.bounties / times.plain).toFixed(2)}`);

  for (const [name, table] of Object.entries(COMPARED)) {
    const full = await icm.solvePushFold({ ...table, benchMethod: 'no-shortcuts' });
    const errorOf = ({ equities }) =>
      Math.max(...equities.map((equity, seat) => Math.abs(equity - full.equities[seat])));
    const result = await icm.solvePushFold(table);
    target(
      `${name}: within 0.06% of the pool of the same without shortcuts`,
      `${errorOf(result).toFixed(3)}%, where plain ICM is ${errorOf(result.earlier[0]).toFixed(2)}% away`,
      errorOf(result) <= 0.06,
    );
  }
}
