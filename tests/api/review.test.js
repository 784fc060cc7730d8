import { describeProblem, loadIcm } from 'icm-lab';
import phe from 'phe';
import { describe, expect, test } from 'vitest';
import { playHands } from './support/played-hands.js';
import { call, fold, raise, shove, typed } from './support/typed-hands.js';
import { FORMATS, writeHand } from './support/written-hands.js';

const icm = await loadIcm();
const payouts = [50, 30, 20];
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const review = (hand, more) => icm.reviewHands({ hands: [hand], payouts, others: 0, ...more });
const judge = async (hand, more) => (await review(hand, more)).decisions[0];
const equities = (stacks, more) => icm.equity({ stacks, payouts, ...more }).equities;

function tableOf({ stacks, smallBlind, bigBlind, ante, bigBlindAnte, bounties }) {
  return { stacks, payouts, smallBlind, bigBlind, ante, bigBlindAnte, bounties };
}

const decisionOf = ({ decisions }, seat, against) =>
  decisions.find((each) => each.seat === seat && `${each.against}` === `${against}`);

/** The whole table's solve gives the same gain, and its target tells what is at stake. */
async function expectAsSolved(decision, table, hero, against, startingHand) {
  const solved = await icm.solvePushFold(table);
  const stake = solved.target / (table.stacks.length === 2 ? 1e-5 : 5e-5);
  const { gains, chipGains, share } = decisionOf(solved, hero, against);
  expect(decision).toMatchObject({ against, startingHand });
  expect(Math.abs(decision.gain - gains[startingHand])).toBeLessThan(4e-4 * stake);
  expect(Math.abs(decision.chipGain - chipGains[startingHand])).toBeLessThan(table.bigBlind / 10);
  expect(Math.abs(decision.share - share)).toBeLessThan(0.02);
  const loss = Math.max(0, decision.played === 'fold' ? decision.gain : -decision.gain);
  // The grades' limits, from docs/histories.md.
  const passed = [2e-4, 1e-3, 5e-3].filter((limit) => loss / stake >= limit).length;
  expect(decision).toMatchObject({ loss, grade: ['fine', 'slight', 'mistake', 'blunder'][passed] });
  expect(decision.lossShare).toBeCloseTo(loss / stake, 12);
}

const FOUR = [1500, 900, 1200, 700];
const TEN = [900, 1500, 700, 1100, 1900, 600, 1300, 800, 1000, 1200];

// biome-ignore format: a row for each spot
test.each([
  ['a missed shove', typed(FOUR, 1, 'AhJd', [fold(1)], { ante: 10 }), [], 'AJo', 'missed-shove'],
  ['a loose call', typed(FOUR, 3, 'Jh4h', [shove(0), call(3)], { bigBlindAnte: 100 }), [0], 'J4s', 'loose-call'],
  ['an overcall into a side pot', typed(FOUR, 2, 'AsAd', [shove(0), call(1), fold(2)]), [0, 1], 'AA', 'missed-call'],
  ['a dead small blind', typed(FOUR, 2, '7h2c', [shove(2)], { smallBlind: 0 }), [], '72o', 'loose-shove'],
  ['a big blind all-in for less', typed([1500, 900, 1200, 70], 1, 'KdKh', [fold(1)]), [3], 'KK', 'missed-shove'],
  ['a seat all-in for its ante', typed([10, 900, 1200, 700], 3, 'AcKc', [shove(2), call(3)], { ante: 20 }), [0, 2], 'AKs', null],
  ['ten seats', typed(TEN, 8, 'QhQs', [shove(6), fold(8)], { ante: 10 }), [6], 'QQ', 'missed-call'],
  ['bounties', typed(FOUR, 2, 'Kh9h', [shove(1), fold(2)], { bounties: [10, 80, 10, 10] }), [1], 'K9s', 'missed-call'],
  ['points that add up to zero', typed(FOUR, 2, 'AhKh', [fold(2)]), [], 'AKs', 'missed-shove', { payouts: [30, 10, -10, -30] }],
  ['other tables', typed(FOUR, 2, 'Ah9h', [fold(2)]), [], 'A9s', 'missed-shove', { otherStacks: Array(20).fill(1000) }],
])('%s is judged as the solver has it', async (_, hand, against, startingHand, kind, more) => {
  const decision = await judge(hand, more);
  await expectAsSolved(decision, { ...tableOf(hand), ...more }, hand.hero, against, startingHand);
  expect(decision.kind).toBe(kind);
});

test('of random histories, just the all-ins and folds that face nothing else are judged', async () => {
  const played = playHands(3, 200).filter(({ players }) => players.length <= 5);
  const text = played.map((hand) => writeHand(hand, FORMATS.PokerStars)).join('');
  const { hands } = await icm.parseHands(text);
  const { decisions, skipped, totalLoss } = await icm.reviewHands({ hands, payouts, others: 0 });

  const expected = played.flatMap(({ players, actions, hero, ante }, hand) => {
    const left = new Set(players.keys());
    const against = [];
    for (const { player, kind, to, allIn, street } of actions) {
      const most = Math.max(
        ...[...left].map((seat) => (seat === player ? 0 : players[seat].stack)),
      );
      const isPost = /ante|blind/.test(kind);
      const isAllIn = allIn || (!isPost && to >= most - ante);
      if (street !== 'preflop' || kind === 'check' || !(isPost || isAllIn || kind === 'fold'))
        break;
      if (player === hero && !isPost) {
        const isShort = Math.min(players[hero].stack, most) <= 20 * 200 && against.length < 3;
        const play = kind === 'fold' ? 'fold' : 'all-in';
        return isShort ? [{ hand, played: play, against: against.sort() }] : [];
      }
      if (kind === 'fold') left.delete(player);
      else if (isAllIn) against.push(player);
    }
    return [];
  });
  expect(expected.length).toBeGreaterThan(15);
  expect(decisions).toMatchObject(expected);
  expect(decisions.length + skipped.length).toBe(played.length);
  expect(totalLoss).toBeCloseTo(sum(decisions.map(({ loss }) => loss)), 12);
  for (const decision of decisions) {
    const hand = hands[decision.hand];
    await expectAsSolved(
      decision,
      tableOf(hand),
      hand.hero,
      decision.against,
      decision.startingHand,
    );
  }
});

describe('the value of each play', () => {
  test('heads-up, it follows from the chips and the equity against the shove', async () => {
    const hand = typed([1000, 1400], 1, 'Kd8d', [shove(0), fold(1)]);
    const { foldValue, allInValue, chipGain } = await judge(hand, { payouts: [65, 35] });
    const { frequencies } = (await icm.solvePushFold(tableOf(hand))).decisions[0];
    const hands = ['Kd8d', icm.formatRange({ frequencies }).text];
    const chips = 400 + 2000 * icm.handEquity({ hands }).players[0].equity;
    expect(foldValue).toBeCloseTo(35 + (30 * 1300) / 2400, 4);
    expect(allInValue).toBeCloseTo(35 + (30 * chips) / 2400, 2);
    expect(chipGain).toBeCloseTo(chips - 1300, 0);
  });

  test('a fold first in is worth the equity of a seat that folds every hand', async () => {
    const hand = typed(FOUR, 0, 'Td9d', [fold(0)]);
    const locks = [{ seat: 0, frequencies: {} }];
    const solved = await icm.solvePushFold({ ...tableOf(hand), locks });
    expect((await judge(hand)).foldValue).toBeCloseTo(solved.equities[0], 2);
  });

  test('a fold behind two all-ins is worth what their showdown leaves', async () => {
    const hand = typed([900, 700, 1200], 2, '7c2d', [shove(0), call(1), fold(2)]);
    const solved = await icm.solvePushFold(tableOf(hand));
    const hands = [decisionOf(solved, 0, []), decisionOf(solved, 1, [0])].map(
      ({ frequencies }) => icm.formatRange({ frequencies }).text,
    );
    const { win, tie } = icm.handEquity({ hands, deadCards: '7c2d' }).players[0];
    const expected =
      win * equities([1700, 0, 1100])[2] +
      tie * equities([950, 750, 1100])[2] +
      (1 - win - tie) * equities([200, 1500, 1100])[2];
    expect(Math.abs((await judge(hand)).foldValue - expected)).toBeLessThan(0.02);
  });
});

describe('what happened', () => {
  const THREE = [400, 1000, 1500, 2000];
  const allIn = (more) => typed(THREE, 1, 'QhQd', [shove(0), shove(1), call(2), fold(3)], more);
  const shown = ['AhKh', '', 'JsTs', ''];

  test('never changes the grade', async () => {
    const boards = ['', '2c3c7d8dQc', '2c3c7d8dAc', 'Ac Kc Jc Jd 2d', 'Kc Qs 9s 2s 2d'];
    const all = await Promise.all(boards.map((board) => judge(allIn({ shown, board }))));
    for (const decision of all) expect({ ...decision, result: null }).toEqual(all[0]);
    // The main pot is 3 × 400 and the big blind, and the side pot is 2 × 600.
    expect(all.slice(1).map(({ result }) => [result.outcome, result.stack])).toEqual([
      ['won', 2500],
      ['split', 1200],
      ['lost', 0],
      ['won', 2500],
    ]);
    expect(all[1].result.value).toBeCloseTo(equities([0, 2500, 500, 1900])[1], 10);
    expect(all[3].result.luck).toBeCloseTo(20 - all[3].allInValue, 10);
  });

  test('is set against the mean over every board, side pot and all', async () => {
    const held = [
      ['Ah', 'Kh'],
      ['Qh', 'Qd'],
      ['Js', 'Ts'],
    ].map((cards) => phe.cardCodes(cards));
    const deck = [...Array(52).keys()].filter((card) => !held.flat().includes(card));
    const counts = new Map();
    const deal = (board, from) => {
      if (board.length < 5) {
        for (let at = from; at < deck.length; at++) deal([...board, deck[at]], at + 1);
        return;
      }
      const ranks = held.map((cards) => phe.evaluateCardCodes([...cards, ...board]));
      const order = ranks.map((rank) => ranks.filter((other) => other < rank).length).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    };
    deal([], 0);
    const mean = { expected: 0, equity: 0 };
    for (const [order, count] of counts) {
      const partOf = (seats, seat) => {
        const winners = seats.filter((one) => seats.every((other) => order[one] <= order[other]));
        return winners.includes(seat) ? 1 / winners.length : 0;
      };
      const won = (seat) => 1300 * partOf([0, 1, 2], seat) + 1200 * partOf([1, 2], seat);
      const stacks = [won(0), won(1), 500 + won(2), 1900];
      const chance = count / sum([...counts.values()]);
      // Of two who go out together, the bigger stack takes third place.
      mean.expected += chance * (stacks[0] + stacks[1] > 0 ? equities(stacks)[1] : 20);
      mean.equity += chance * partOf([0, 1, 2], 1);
    }
    const { result, allInValue } = await judge(allIn({ shown, board: '2c3c7d8dQc' }));
    expect(result.showdown.expected).toBeCloseTo(mean.expected, 9);
    expect(result.showdown.equity).toBeCloseTo(mean.equity, 12);
    expect(result.showdown.matchupLuck).toBeCloseTo(mean.expected - allInValue, 9);
    expect(result.showdown.boardLuck).toBeCloseTo(result.value - mean.expected, 9);
  });

  test('may be told by the winners alone, unless they leave a side pot open', async () => {
    expect((await judge(allIn({ winners: [2] }))).result).toMatchObject({
      outcome: 'lost',
      opponents: [0, 2],
      showdown: null,
    });
    expect((await judge(allIn({ winners: [0] }))).result).toBe(null);
    const steal = await judge(typed(FOUR, 2, 'AhAd', [shove(2), fold(3)]));
    expect(steal.result).toMatchObject({ outcome: 'uncalled', stack: 1300 });
  });
});

test('the timeline keeps the bounties won, and ends on the prize', async () => {
  const knockout = { bounties: [10, 10, 10], winners: [0] };
  const hands = [
    typed([2000, 500, 2500], 0, 'AhAd', [shove(0), call(1), fold(2)], knockout),
    typed([2400, 2600], 1, 'AhAd', [shove(0), call(1)], { bounties: [10, 15], winners: [1] }),
  ];
  const { timeline } = await icm.reviewHands({ hands, payouts: [65, 35] });
  // Half a head in cash, second prize, and 52% of the gap and of the heads left. At first the hero
  // has 40% of the 30 in heads, and in the end 65 and all of them.
  const headsUp = 5 + 35 + (30 + 25) * 0.52;
  expect(timeline.flatMap(({ before, after }) => [before, after])).toEqual(
    [equities([2000, 500, 2500], { payouts: [65, 35] })[0] + 12, headsUp, headsUp, 95].map(
      (value) => expect.closeTo(value, 9),
    ),
  );
});

const DEEP = [5000, 900, 4000, 2001];
const spot = (kind, played, against, bets) => ({ kind, played, against, bets });

// biome-ignore format: a row for each hand
test.each([
  ['not-dealt-in', typed(FOUR, null, '', []), null],
  ['cards-unknown', typed(FOUR, 0, '', [fold(0)]), null],
  ['no-decision', typed(FOUR, 3, 'AhAd', [fold(2)]), null],
  ['no-decision', typed([900, 900, 30], 1, 'AhAd', [call(1)]), null],
  ['facing-call', typed(FOUR, 2, 'AhAd', [call(0), shove(2)]), null],
  ['too-many-in', typed(FOUR, 3, 'AhAd', [shove(0), call(1), call(2), fold(3)]), null],
  ['facing-raise', typed(FOUR, 2, 'AhAd', [raise(0, 220), shove(2)]), spot('reshove', 'all-in', [0], [220, 0, 50, 100])],
  ['not-all-in', typed(FOUR, 0, 'AhAd', [raise(0, 220), shove(2), fold(0)]), spot('call', 'fold', [2], [220, 0, 1200, 100])],
  ['too-deep', typed(DEEP, 2, 'AhAd', [shove(1), call(2)]), spot('call', 'other', [1], [0, 900, 50, 100])],
  ['too-deep', typed(DEEP, 2, 'AhAd', [shove(2)]), spot('shove', 'all-in', [], [0, 0, 50, 100])],
])('a hand is left unjudged as %s', async (code, hand, open) => {
  expect(await review(hand)).toMatchObject({ decisions: [], skipped: [{ hand: 0, code, spot: open }] });
});

test('a bet that covers everyone left in is all-in, and the limit is on the effective stack', async () => {
  const covering = typed([5000, 900, 4000, 2000], 2, 'AhAd', [raise(2, 2000)]);
  expect(await judge(covering)).toMatchObject({ played: 'all-in', effectiveBigBlinds: 20 });
  expect(await judge(covering, { maxBigBlinds: 19 })).toBe(undefined);
  const covered = typed([5000, 900, 1000], 2, 'AhAd', [raise(0, 1000), fold(2)]);
  expect(await judge(covered)).toMatchObject({ against: [0], isCall: true });
});

test('the commonest kind of mistake comes before the costliest', async () => {
  const missed = typed(FOUR, 2, 'Ah9d', [fold(2)]);
  const loose = typed(FOUR, 3, '7h2d', [shove(0), call(3)]);
  const { mistakes } = await icm.reviewHands({ hands: [loose, missed, missed], payouts });
  expect(mistakes).toMatchObject([
    { kind: 'missed-shove', count: 2 },
    { kind: 'loose-call', count: 1 },
  ]);
  expect(mistakes[0].loss).toBeLessThan(mistakes[1].loss);
});

describe('the field', () => {
  const first = typed([900, 700, 1200], 1, 'Ah9d', [fold(1)]);
  const joined = typed(FOUR, 2, 'Ah9d', [fold(2)]);

  test.each([
    ['table-chips-change', { hands: [first, joined] }],
    ['more-places-than-seats', { hands: [first], payouts: [40, 30, 20, 10] }],
    ['place-beyond-table', { hands: [{ ...first, places: [null, null, 12] }] }],
  ])('is asked for on %s', async (code, input) => {
    const error = await icm.reviewHands({ payouts, ...input }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, field: 'others' });
    expect(describeProblem(error, 'ja')).toContain('ほかのテーブル');
    expect((await icm.reviewHands({ payouts, ...input, others: 0 })).decisions).not.toEqual([]);
  });

  test('has the waiting players in it, and can change from a given hand on', async () => {
    const waiting = { ...first, waiting: [{ name: 'D', stack: 1500, bounty: 0 }] };
    const { timeline, skipped } = await icm.reviewHands({
      hands: [joined, waiting, joined],
      payouts,
      others: 2,
      otherChips: 3000,
      changes: [{ from: 2, others: 0 }],
      from: 1,
    });
    expect(skipped).toMatchObject([{ hand: 0, code: 'before-start' }]);
    expect(timeline[0].before).toBeCloseTo(equities([900, 700, 1200, 1500, 1500, 1500])[1], 10);
    expect(timeline[1].before).toBeCloseTo(equities(FOUR)[2], 10);
  });
});

// biome-ignore format: a row for each input
test.each([
  ['several-tournaments', { hands: ['1', '2'].map((tournament) => typed(FOUR, 0, '', [], { tournament })) }],
  ['missing-input', { hands: [], others: 5 }],
  ['list-too-long', { hands: [], others: 1e6, otherChips: 1e9 }],
  ['hand-does-not-fit', { hands: [typed(FOUR, 0, 'AhAd', [shove(2), call(1)])] }],
  ['hand-does-not-fit', { hands: [typed(FOUR, 0, 'AhAd', [raise(0, 1600)])] }],
  ['hand-does-not-fit', { hands: [typed(FOUR, 0, 'AhAd', [fold(0)], { stacksAfter: [1, 2, 3, 4] })] }],
  ['duplicate-card', { hands: [typed(FOUR, 0, 'AhAd', [], { board: 'Ah2c3c' })] }],
  ['no-such-seat', { hands: [typed(FOUR, 4, 'AhAd', [])] }],
  ['not-an-option', { hands: [typed(FOUR, 0, 'AhAd', [{ player: 0, kind: 'jam' }])] }],
])('bad input is refused as %s', async (code, input) => {
  await expect(icm.reviewHands({ payouts, ...input })).rejects.toMatchObject({ code });
});

test('the first decisions come before the rest, and the rest can be cancelled', async () => {
  const hands = Array(400).fill(typed(TEN, 4, 'Ah9d', [fold(4)]));
  const controller = new AbortController();
  let first;
  const onProgress = ({ partial }) => {
    first ??= partial;
    if (partial) controller.abort('enough');
  };
  const reviewing = icm.reviewHands({ hands, payouts }, { signal: controller.signal, onProgress });
  await expect(reviewing).rejects.toBe('enough');
  expect(first.decisions.length).toBeLessThan(hands.length);
  expect(first.decisions[0]).toEqual(await judge(hands[0]));
});
