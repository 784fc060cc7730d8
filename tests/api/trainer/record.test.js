import '../spot/support.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exampleSheets } from '../../../web/model/spot/sheet.ts';
import { mergeBackup, readBackup, writeBackup } from '../../../web/model/stored/backup.ts';
import { isEmpty, readProgress, removeProgress } from '../../../web/model/stored/progress.ts';
import { Records } from '../../../web/model/stored/records.ts';
import {
  addTrainerProgress,
  readRound,
  readSetup,
  readTrainerProgress,
  writeRound,
} from '../../../web/model/stored/trainer.ts';
import { leakOf, talliesBy, wishFor } from '../../../web/model/trainer/insight.ts';
import { merged } from '../../../web/model/trainer/progress.ts';
import { daysLeft, dueMistakes, isSettled } from '../../../web/model/trainer/schedule.ts';
import { scoreOf } from '../../../web/model/trainer/solved.ts';
import { recordsIn } from '../spot/support.js';
import { day, dealerOf, realMistake, scored } from './support.js';

const sample = (name) => readFileSync(`tests/data/formats/${name}.json`, 'utf8');
const everything = (records) => JSON.parse(writeBackup(records, exampleSheets())).data;

describe('a mistake of real play', () => {
  /** The days on which it is asked, for a learner who comes daily and earns these grades. */
  function daysAsked(grades) {
    const mistake = realMistake();
    const days = [];
    for (let number = 1; number < 200; number++) {
      if (dueMistakes([mistake], day(number)).length === 0) continue;
      mistake.tries.push({ at: day(number), grade: grades[days.length] ?? 'fine', isVaried: true });
      days.push(number);
    }
    return { days, isMastered: isSettled(mistake) };
  }

  test('is due from the next morning, and not on the same day', () => {
    const mistake = realMistake({ at: day(1, 22) });
    expect(dueMistakes([mistake], day(1, 23))).toEqual([]);
    expect(dueMistakes([mistake], day(2, 7))).toEqual([mistake]);
  });

  test('comes back at longer and longer gaps, until three right answers master it', () => {
    const { days, isMastered } = daysAsked([]);
    expect(days).toHaveLength(3);
    expect(days[2] - days[1]).toBeGreaterThan(days[1] - days[0]);
    expect(isMastered).toBe(true);
  });

  test('comes back the day after another miss, and then takes longer to master', () => {
    const { days, isMastered } = daysAsked(['fine', 'blunder']);
    expect(days[2]).toBe(days[1] + 1);
    expect(days.length).toBeGreaterThanOrEqual(5);
    expect(isMastered).toBe(true);
  });

  test('is not mastered by replays, or by many answers in one day', () => {
    const tries = [2, 9, 30, 90].map((number) => ({ at: day(number), grade: 'fine' }));
    expect(daysLeft(realMistake({ tries }), day(2))).toBe(0);
    const crammed = [8, 9, 10, 11].map((hour) => ({
      ...tries[0],
      at: day(2, hour),
      isVaried: true,
    }));
    expect(isSettled(realMistake({ tries: crammed }))).toBe(false);
  });
});

describe('the leak', () => {
  const times = (count, more) => Array.from({ length: count }, () => scored(more));
  const miss = { grade: 'mistake', lossShare: 0.003 };
  const leakIn = (...answers) => leakOf({ answers: answers.flat(), mistakes: [] });

  test('is calling too wide when covered, if that is where the calls go wrong', () => {
    const leak = leakIn(
      times(4, miss),
      times(1, {}),
      times(6, { isCovered: false }),
      times(5, { grade: 'slight', lossShare: 0.0005, kind: 'shove', side: 'tight' }),
    );
    expect(leak).toMatchObject({ kind: 'call', side: 'wide', condition: 'covered' });
    expect(leak.tally).toMatchObject({ count: 5, fine: 1, loss: 0.012 });
  });

  test('names no condition where the misses are everywhere', () => {
    const leak = leakIn(times(3, miss), times(3, { ...miss, isCovered: false }));
    expect(leak).toMatchObject({ kind: 'call', side: 'wide' });
    expect(leak.condition).toBeUndefined();
  });

  test('of one format leads to a round of that format', () => {
    const leak = leakIn(times(3, { ...miss, format: 'satellite' }), times(6, { format: 'bubble' }));
    expect(wishFor(leak)).toEqual({ kind: 'call', format: 'satellite' });
  });

  test('needs three misses, and goes once it is mended', () => {
    expect(leakIn(times(2, miss), times(5, {}))).toBeUndefined();
    expect(leakIn(times(9, miss), times(100, {}))).toBeUndefined();
  });
});

test('progress is the mean loss of each round, or of each day', () => {
  const answers = [
    scored({ at: day(1, 9), round: 1, lossShare: 0.004, grade: 'mistake' }),
    scored({ at: day(1, 10), round: 1 }),
    scored({ at: day(1, 20), round: 2, lossShare: 0.005, grade: 'blunder' }),
    scored({ at: day(3), round: 3 }),
  ];
  const means = (period) => talliesBy(answers, period).map(({ meanLoss }) => meanLoss);
  expect(means('round')).toEqual([0.002, 0.005, 0]);
  expect(means('day')).toEqual([expect.closeTo(0.003, 12), 0]);
});

test('the trainer’s own mistakes never crowd out those of real play', () => {
  const own = Array.from({ length: 300 }, (_, id) =>
    realMistake({ id: String(id), isReal: false, at: day(2) + id }),
  );
  const { mistakes } = merged(
    { answers: [], mistakes: [realMistake()] },
    { answers: [], mistakes: own },
  );
  // The newest 200 of the trainer's own are kept.
  expect(mistakes.map(({ id }) => id).slice(0, 2)).toEqual(['hand-1', '100']);
});

describe('stored progress', () => {
  const stored = JSON.parse(sample('trainer-v1'));
  const { trainer } = stored.export.data;

  function opened(texts) {
    const storage = { getItem: (key) => texts[key], setItem: (key, text) => (texts[key] = text) };
    return new Records(
      () => storage,
      (trouble) => expect.fail(trouble),
    );
  }

  test('opens whole, and its mistakes cost what they did', async () => {
    const texts = Object.entries(stored.storage).map(([key, value]) => [
      key,
      JSON.stringify(value),
    ]);
    const records = opened(Object.fromEntries(texts));
    expect(readTrainerProgress(records)).toEqual(trainer);
    expect(readRound(records)).toEqual(stored.storage['icm-lab:round'].data);
    expect(readSetup(records)).toEqual(stored.storage['icm-lab:round-setup'].data);
    expect(trainer.mistakes.map(({ isReal }) => isReal)).toContain(true);
    for (const mistake of trainer.mistakes) {
      const { lossShare } = await scoreOf(await dealerOf(1).solve(mistake.fields), mistake);
      expect(Math.abs(lossShare - mistake.lossShare)).toBeLessThan(2e-4);
    }
  });

  test('of release 0.1.0 is untouched by training, and its export stays version 1', () => {
    const records = recordsIn();
    const released = JSON.parse(sample('export-v1')).data;
    mergeBackup(records, readBackup(sample('export-v1')).data);
    expect(everything(records).trainer).toBeUndefined();
    addTrainerProgress(records, trainer);
    const { version, data } = JSON.parse(writeBackup(records, exampleSheets()));
    expect(version).toBe(1);
    expect(data).toMatchObject({ lessons: released.lessons, drills: released.drills, trainer });
  });

  test('is imported once, taken back by an undo, and cleared with the rest', () => {
    const records = recordsIn();
    const { data } = readBackup(JSON.stringify(stored.export));
    mergeBackup(records, data).takeBack();
    expect(everything(records).trainer).toBeUndefined();
    mergeBackup(records, data);
    mergeBackup(records, data).takeBack();
    expect(everything(records).trainer).toEqual(trainer);
    removeProgress(records, readProgress(records));
    expect(isEmpty(readProgress(records))).toBe(true);
  });

  test('keeps a try that was made between an import and its undo', () => {
    const records = recordsIn();
    const { takeBack } = mergeBackup(records, readBackup(JSON.stringify(stored.export)).data);
    const tries = [{ at: day(9), grade: 'fine', isVaried: true }];
    const tried = { ...trainer.mistakes[0], tries };
    addTrainerProgress(records, { answers: [], mistakes: [tried] });
    takeBack();
    expect(readTrainerProgress(records)).toEqual({ answers: [], mistakes: [tried] });
  });

  test.each([{ grade: 'superb' }, { lossShare: -1 }, { fields: { stacks: 5 } }, { tries: null }])(
    'with a mistake that has %j is refused',
    (change) => {
      const file = structuredClone(stored.export);
      Object.assign(file.data.trainer.mistakes[0], change);
      expect(readBackup(JSON.stringify(file))).toBe('corrupt');
    },
  );
});

describe('an export of a round', () => {
  const answer = { ...scored(), played: 'fold' };
  const roundOf = (at, answered) => ({
    at,
    wish: {},
    items: [0, 1, 2].map((index) => ({ ask: 'hand', ...(index < answered && { answer }) })),
    turn: answered,
  });
  function holding(round) {
    const records = recordsIn();
    writeRound(records, round);
    return records;
  }
  const exported = roundOf(day(2), 1);
  const importInto = (records) =>
    mergeBackup(records, readBackup(writeBackup(holding(exported), exampleSheets())).data);

  test('leaves out a finished one', () => {
    expect(everything(holding(roundOf(day(2), 3)))).not.toHaveProperty('round');
  });

  test.each([
    ['no round', undefined],
    ['an earlier, finished round', roundOf(day(1), 3)],
    ['less of the same round', roundOf(day(2), 0)],
  ])('resumes in a browser with %s, until that is undone', (_, own) => {
    const records = holding(own);
    const { takeBack } = importInto(records);
    expect(readRound(records)).toEqual(exported);
    takeBack();
    expect(readRound(records)).toEqual(own);
  });

  test.each([
    ['another round under way', roundOf(day(1), 1)],
    ['a later round', roundOf(day(3), 3)],
    ['more of the same round', roundOf(day(2), 2)],
  ])('does not replace %s', (_, own) => {
    const records = holding(own);
    importInto(records);
    expect(readRound(records)).toEqual(own);
  });

  test('outlasts the undoing of its import once it has been played on', () => {
    const records = recordsIn();
    const { takeBack } = importInto(records);
    writeRound(records, roundOf(day(2), 2));
    takeBack();
    expect(readRound(records)).toEqual(roundOf(day(2), 2));
  });
});
