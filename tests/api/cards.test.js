import { readFileSync } from 'node:fs';
import { describeProblem, IcmError, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const data = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));

function errorOf(run) {
  try {
    run();
  } catch (error) {
    expect(error).toBeInstanceOf(IcmError);
    return error;
  }
  throw new Error('The input was accepted');
}

describe('handEquity', () => {
  test.each(data('hand-equity').cases)('$hands on "$board" is exact', (known) => {
    const { players, boards, exact, samples } = icm.handEquity(known);
    expect({ exact, samples }).toEqual({ exact: true, samples: undefined });
    expect(players.map(({ equity }) => equity)).toEqual(
      known.equity.map((equity) => expect.closeTo(equity, 12)),
    );
    if (known.wins) {
      expect(boards).toBe(known.total);
      expect(players.map(({ win }) => win)).toEqual(known.wins.map((wins) => wins / known.total));
    }
  });

  test('two random hands are even, and exactly so', () => {
    const { players, exact } = icm.handEquity({ hands: ['random', 'any two'] });
    expect(exact).toBe(true);
    expect(players[0]).toEqual(players[1]);
    expect(players[0].equity).toBeCloseTo(0.5, 14);
  }, 60_000);

  test('three wide ranges are sampled, say so, and give the same answer each time', async () => {
    const input = { hands: ['random', 'random', 'random'] };
    const result = icm.handEquity(input);
    expect(result.exact).toBe(false);
    expect(result.samples).toBeGreaterThan(100_000);
    expect(result.notices.map(({ code }) => code)).toEqual(['equity-sampled']);
    for (const { equity, standardError } of result.players) {
      expect(standardError).toBeLessThan(0.001);
      expect(Math.abs(equity - 1 / 3)).toBeLessThan(4 * standardError);
    }
    expect(await icm.async.handEquity(input)).toEqual(result);
  }, 60_000);

  test.each([
    [['top 60%', 'random'], true],
    [['top 50%', 'top 50%', 'random'], false],
  ])('%j start with an estimate, which changes nothing in the result', async (hands, exact) => {
    const partials = [];
    const onProgress = ({ partial }) => partials.push(partial);
    const result = await icm.async.handEquity({ hands }, { onProgress });
    expect(result).toEqual(icm.handEquity({ hands }));
    expect(result.exact).toBe(exact);
    expect(partials.at(-1)).toEqual(result);
    expect(partials[0]).toMatchObject({ exact: false, boards: result.boards, notices: [] });
    for (const [player, { equity, standardError }] of partials[0].players.entries()) {
      expect(standardError).toBeLessThan(0.005);
      expect(Math.abs(equity - result.players[player].equity)).toBeLessThan(4 * standardError);
    }
  });

  test('ranges that cannot be dealt never get an estimate', async () => {
    const input = { hands: Array(10).fill('66+'), deadCards: '6c7c8c9cTcJcQcKcAc' };
    const partials = [];
    const work = icm.async.handEquity(input, { onProgress: (step) => partials.push(step.partial) });
    await expect(work).rejects.toMatchObject({ code: 'ranges-nearly-blocked' });
    expect(partials.filter(Boolean)).toEqual([]);
  });

  test('long work shows progress and can be cancelled', async () => {
    const controller = new AbortController();
    const fractions = [];
    const onProgress = ({ fraction }) => {
      if (fractions.push(fraction) === 3) controller.abort();
    };
    const work = icm.async.handEquity(
      { hands: ['random', 'random'], deadCards: 'AsKh2d' },
      { signal: controller.signal, onProgress },
    );
    await expect(work).rejects.toMatchObject({ name: 'AbortError' });
    expect(fractions[2]).toBeGreaterThan(fractions[0]);
    expect(fractions[2]).toBeLessThan(1);
    expect((await icm.async.handEquity({ hands: ['AsKs', 'AhKh'] })).players[0].equity).toBe(0.5);
  });

  test.each([
    [{ hands: ['AsKs'] }, 'hand-count', 'hands', '1'],
    [{ hands: Array(11).fill('random') }, 'hand-count', 'hands', '11'],
    [{ hands: 'AsKs' }, 'not-a-list', 'hands', 'AsKs'],
    [{ hands: ['AsKs', ' '] }, 'empty-hand', 'hands', 'Hand 2'],
    [{ hands: ['AsKs', 'QQ+,AKz'] }, 'not-a-hand', 'hands', 'Hand 2: “AKz”'],
    [{ hands: ['AsKs', 'AsQd'] }, 'duplicate-card', 'hands', 'Hand 2: The same card, As'],
    [{ hands: ['AsKs', 'QQ'], board: 'Ks2c3c' }, 'duplicate-card', 'hands', 'Ks'],
    [{ hands: ['AA', 'QQ'], board: '2c3c2c' }, 'duplicate-card', 'board', '2c'],
    [
      { hands: ['AA', 'QQ'], board: '2c3c4c', deadCards: '4c' },
      'duplicate-card',
      'deadCards',
      '4c',
    ],
    [{ hands: ['AA', 'QQ'], board: '2c 3x 4c' }, 'not-a-card', 'board', '“3x”'],
    [{ hands: ['AA', 'QQ'], board: '2c3c4c5c6c7c' }, 'board-too-long', 'board', '6'],
    [{ hands: ['KK', 'AA'], board: 'AsAhAd' }, 'range-blocked', 'hands', 'Hand 2'],
    [{ hands: ['AA', 'AA', 'AA'] }, 'ranges-blocked', 'hands', 'block each other'],
    [{ hands: ['AA', 'AA'], deadCards: 'As' }, 'ranges-blocked', 'hands', 'block each other'],
    [{ hands: ['AsKs,AhKh', 'AsKh,AhKs'] }, 'ranges-blocked', 'hands', 'block each other'],
    [{ hands: Array(10).fill('JJ+') }, 'ranges-blocked', 'hands', 'block each other'],
    [{ hands: Array(5).fill(['Ax', 'random']).flat() }, 'ranges-blocked', 'hands', 'entirely'],
  ])('%j is refused', (input, code, field, quoted) => {
    const error = errorOf(() => icm.handEquity(input));
    expect(error).toMatchObject({ code, field, message: expect.stringContaining(quoted) });
  });

  test('dead cards must leave enough to deal', () => {
    const dead = [...'23456789T'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));
    const input = (count) => ({
      hands: Array(10).fill('random'),
      deadCards: dead.slice(0, count).join(' '),
    });
    // Ten hands and a board take 25 of the 52 cards.
    expect(errorOf(() => icm.handEquity(input(28))).code).toBe('too-many-dead-cards');
    expect(icm.handEquity(input(27)).boards).toBe(1);
  }, 60_000);

  test('a notice about a range names its hand, in either language', () => {
    const [notice] = icm.handEquity({ hands: ['AA', '76s+'] }).notices;
    expect(notice.message).toMatch(/^Hand 2: “76s\+”/);
    expect(describeProblem(notice, 'ja')).toMatch(/^2人目のハンド：.*「76s\+」/);
  });
});

describe('outs', () => {
  test('hearts that pair the board are no outs against a set', () => {
    const { players, unseen } = icm.outs({ hands: ['AhKh', 'QsQd'], board: '2h7hQc3s' });
    expect(unseen).toBe(44);
    expect(players[0]).toEqual({
      ahead: false,
      tied: false,
      outs: ['Jh', 'Th', '9h', '8h', '6h', '5h', '4h'],
      ties: [],
      falseOuts: ['As', 'Ad', 'Ac', 'Ks', 'Kd', 'Kc', 'Qh', '3h'],
    });
    expect(players[1].ahead).toBe(true);
    // The set wins on the other 44 − 7.
    expect(players[1].outs).toHaveLength(37);
  });

  test('a flush draw with two overcards has 15 outs on the flop, less those that are dead', () => {
    // Nine hearts, three aces and three kings.
    const input = { hands: ['AhKh', '9s9c'], board: 'Qh7h2d' };
    expect(icm.outs(input).players[0].outs).toHaveLength(15);
    const { players, unseen } = icm.outs({ ...input, deadCards: 'As 3c' });
    expect([players[0].outs.length, unseen]).toEqual([14, 43]);
  });

  test('counting every card that improves the hand is a named mistake', () => {
    const asked = { ask: 'outs', hands: ['AhKh', 'QsQd'], board: '2h7hQc3s' };
    expect(icm.quiz(asked).choices).toEqual(expect.arrayContaining([7, 15]));
    expect(icm.checkAnswer({ ...asked, given: 15 }).mistake.name).toBe('every-improvement');
  });

  test('cards that split the pot are listed apart', () => {
    const [wheel] = icm.outs({ hands: ['As5d', '6c5h'], board: '2c3d4hKs' }).players;
    expect(wheel).toMatchObject({ outs: [], ties: ['6s', '6h', '6d'] });
    const [freeroll] = icm.outs({ hands: ['AhKh', 'AsKd'], board: 'Qh7h2c' }).players;
    expect(freeroll).toMatchObject({ ahead: false, tied: true });
    // Any of the nine hearts.
    expect(freeroll.outs).toHaveLength(9);
  });

  test('outs need fixed hands and a flop or a turn', () => {
    const code = (input) => errorOf(() => icm.outs(input)).code;
    expect(code({ hands: ['AhKh', 'QQ'], board: '2c3c4c' })).toBe('outs-need-cards');
    expect(code({ hands: ['AhKh', 'QsQd'] })).toBe('outs-need-board');
    expect(code({ hands: ['AhKh', 'QsQd'], board: '2c3c4c5c6c' })).toBe('outs-need-board');
  });
});
