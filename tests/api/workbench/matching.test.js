import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf, icm, itemsIn, THREE } from './support.js';

const { analyse, taggingOf } = await import('../../../web/model/workbench/analysis.ts');

/** Each number as "printed: state, what the first choice's tag says". */
async function standings(text, ...spots) {
  return (await itemsIn(draftOf(text, ...spots))).map(({ mention, state, options: [first] }) => {
    if (state === 'unplaced') return `${mention.printed}: unplaced`;
    const { own, right, agrees } = taggingOf(mention, first);
    const meaning = Object.entries(own).map(([name, value]) => value || name);
    return `${mention.printed}: ${state} ${meaning.join(' ')}${agrees ? '' : ` is ${right}`}`;
  });
}

const YEN = { stacks: '5000 3000 2000', payouts: '500000 300000 200000', names: '佐藤,鈴木,高橋' };

test('a figure is found however its digits are written', async () => {
  expect(
    await standings(
      '佐藤さんの取り分は383,929円、つまり３８．４万円です。鈴木さんの取り分は32万7,500円。\n' +
        '佐藤さんが2位になる確率は３３．９％（0.3393）、3位は16.1パーセントです。',
      YEN,
    ),
  ).toEqual([
    '383,929: sure equity 佐藤',
    '３８．４万: sure equity 佐藤',
    '32万7,500: sure equity 鈴木',
    '３３．９％: sure place-probability 佐藤 2',
    '0.3393: sure place-probability 佐藤 2',
    '16.1: sure place-probability 佐藤 3 percent',
  ]);
});

test('the chance of cashing is found, and a slip in it is flagged', async () => {
  // By hand: with two paid, C cashes 0.2 + 0.5 × 2/5 + 0.3 × 2/7 = 48.57%, and A 0.5 + 0.33929.
  const text = 'Cがインマネする確率は48.6%です。\n\nAの入賞率は89.3%です。';
  expect(await standings(text, { ...THREE, payouts: '65 35', bounties: '5 5 5' })).toEqual([
    '48.6%: sure prize-equity(payouts=1x2) C',
    '89.3%: near prize-equity(payouts=1x2) A is 83.9%',
  ]);
});

test('a short number that equals a figure by chance is not a clear match', async () => {
  const spot = {
    stacks: '450000 300000 150000 100000',
    payouts: '300000 180000 120000',
    names: 'タカ,自分,ミホ,ケン',
    'small-blind': '5000',
    'big-blind': '10000',
  };
  // By a separate sum, 自分 needs 74.4% with the blinds left out, and 74.2% with them.
  // ミホ is not last in 68.0% of the finishing orders. A call of hers needs as much, but the words mean neither.
  const text =
    'タカさんのオールインに対する自分の必要勝率は74.4%です。\n\nミホさんの出席率は68%でした。';
  expect(await standings(text, spot)).toEqual([
    expect.stringContaining('74.4%: sure required-equity 自分 タカ'),
    expect.stringMatching(/^68%: (several|unplaced)/),
  ]);
});

test('dates, places, hands, addresses and code are not numbers to place', async () => {
  const text =
    '2024年3月16日、3位、4人で A5o と 76s、9♠9♥。https://example.com/38.39 `38.39` [a](b/38.39)';
  expect(await standings(text, THREE)).toEqual([]);
});

test('the heads of a table’s rows and columns tell equal figures apart', async () => {
  const level = { stacks: '2500 2500 2500 2500', payouts: '50 30 20' };
  const rows = [
    ['', '取り分', '2位の確率 (%)'],
    ['B', '25.0', '25.0'],
    ['D', '25.0', '25.0'],
  ];
  const tables = [
    rows
      .map((row) => row.join('\t'))
      .join('\n')
      .replace(/^/, '名前'),
    [rows[0], ['--', '--', '--'], ...rows.slice(1)].map((row) => `|${row.join('|')}|`).join('\n'),
    `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`,
  ];
  for (const table of tables) {
    const found = (await standings(table, level)).map((line) => line.replace(/.*?: \w+ /, ''));
    expect(found).toEqual([
      'equity B',
      'place-probability B 2 percent',
      'equity D',
      'place-probability D 2 percent',
    ]);
  }
});

test('a bare list of the stacks or the prizes is read in its order', async () => {
  const text =
    'ショートが飛んで、スタックは4,000、2,000、2,000になりました。賞金は40、40、20です。';
  expect(await standings(text, { stacks: '4000 2000 2000', payouts: '40 40 20' })).toEqual([
    '4,000: sure stack A',
    '2,000: sure stack B',
    '2,000: sure stack C',
    '40: sure payout 1',
    '40: sure payout 2',
    '20: sure payout 3',
  ]);
  // These are the prizes' numbers too.
  expect(await standings('優勝確率はそれぞれ50%、30%、20%です。', THREE)).toEqual([
    '50%: sure place-probability A 1',
    '30%: sure place-probability B 1',
    '20%: sure place-probability C 1',
  ]);
});

test('where the words do not say which figure is meant, the author chooses', async () => {
  const level = { stacks: '2500 2500 2500 2500', payouts: '50 30 20' };
  const [{ state, options }] = await itemsIn(draftOf('The required equity is 65.2%.', level));
  expect(state).toBe('several');
  expect(new Set(options.map(({ candidate: { own } }) => own.hero + own.villain)).size).toBe(12);
});

test('a slip is flagged with the right value, written as the author writes', async () => {
  expect(
    await standings('Aの取り分は38.93点、Bの取り分は３２．７６点。参加費は1,200円。', THREE),
  ).toEqual([
    '38.93: near equity A is 38.39',
    '３２．７６: near equity B is ３２．７５',
    '1,200: unplaced',
  ]);
});

test('a figure that is written of the wrong player or place is flagged', async () => {
  expect(
    await standings(
      'Bの賞金期待値は、28.86です。Aが2位になる確率は16.1%です。\n\n' +
        "C's equity is 32.75.\n\n" +
        '|名前|賞金期待値|\n|--|--|\n|A|38.39|\n|B|28.86|\n|C|32.75|',
      THREE,
    ),
  ).toEqual([
    '28.86: near equity B is 32.75',
    '16.1%: near place-probability A 2 is 33.9%',
    '32.75: near equity C is 28.86',
    '38.39: sure equity A',
    '28.86: near equity B is 32.75',
    '32.75: near equity C is 28.86',
  ]);
  // By hand: B risks 32.75 - 20 to gain 41 - 32.75, and A risks 38.39 - 29.5 to gain 46 - 38.39.
  expect(
    await standings('BのAに対するBFは1.55です。AのBに対するバブルファクターは1.55です。', THREE),
  ).toEqual(['1.55: sure bubble-factor B A', '1.55: near bubble-factor A B is 1.17']);
});

test('a player who is only named nearby makes no figure a slip', async () => {
  const text =
    'Aの賞金期待値は38.39で2番手は32.75です。Bより少ない賞金期待値は28.86です。\n\n' +
    'Aのオールインを受ける人の賞金期待値は32.75です。\n\nAの相手の賞金期待値は28.86です。';
  expect(await standings(text, THREE)).toEqual([
    '38.39: sure equity A',
    '32.75: sure equity B',
    '28.86: sure equity C',
    '32.75: sure equity B',
    '28.86: sure equity C',
  ]);
});

test('a number that is far from any figure is offered the one that its words suggest', async () => {
  const [{ state, mention, options }] = await itemsIn(draftOf('Aの取り分は45.12点です。', THREE));
  expect([state, taggingOf(mention, options[0]).right]).toEqual(['unplaced', '38.39']);
});

test('a figure that is rounded to thousands is no slip', async () => {
  const [{ state, options }] = await itemsIn(draftOf('佐藤さんの取り分は約384,000円です。', YEN));
  expect([state, options[0].likeness]).toEqual(['unplaced', 'rounded']);
});

test('a loss may be printed without its sign, and a prize in 万円 or as a percentage', async () => {
  // Level stacks on the bubble: 55% of 38.33 is 21.08, which is 3.92 less than 25.
  const call = { stacks: '1 1 1 1', payouts: '50 30 20', hero: 'A', villain: 'B', win: '55%' };
  expect(await standings('Aがコールすると、平均で3.92点の損です。', call)).toEqual([
    expect.stringMatching(/^3.92: \w+ prize-ev A B absolute$/),
  ]);
  expect(await standings('Aの取り分は38.4万円。', { ...THREE, 'prize-unit': '万円' })).toEqual([
    '38.4万: sure equity A',
  ]);
  // A is first or second with the chance 0.5 + 0.3393.
  const satellite = { stacks: '5000 3000 2000', payouts: '100 100' };
  expect(await standings('A qualifies 83.93% of the time.', satellite)).toEqual([
    '83.93%: sure equity A',
  ]);
});

const proposed = async (text) =>
  (await analyse(icm, draftOf(text))).proposals.map(({ attributes }) => attributes);

test.each([
  ['スタックはAが5,000、Bが3,000、Cが2,000で、順位点は50・30・20とします。', THREE],
  [
    'The stacks are 5,000, 3,000 and 2,000. The prizes are $50, $30 and $20.',
    { ...THREE, 'prize-unit': '$' },
  ],
  [
    '4人とも2,500枚。賞金は優勝5万円、2〜3位が各2万円。',
    { stacks: '2500 2500 2500 2500', payouts: '50000 20000 20000', 'prize-unit': '円' },
  ],
  [
    '■チップ量\n\nBB 佐藤：12万（30BB）\nBTN 鈴木：8万（20BB）\nSB 高橋：4万（10BB）\n\nブラインドは2,000/4,000、BBアンティ4,000。\n\n■プライズ\n\n1位 70%\n2位 30%',
    {
      stacks: '80000 40000 120000',
      names: '鈴木,高橋,佐藤',
      payouts: '70 30',
      'small-blind': '2000',
      'big-blind': '4000',
      'big-blind-ante': '4000',
    },
  ],
  [
    '<table><tr><th>Player<th>Chips<th>Bounty<tr><td>Ann<td>900<td>10<tr><td>Bob<td>600<td>25</table><ul><li>1st: 65<li>2nd: 35</ul>',
    { stacks: '900 600', names: 'Ann,Bob', payouts: '65 35', bounties: '10 25' },
  ],
  [
    'First pays $650 and second pays $350.\nDana had 24 bb, Lee had 11 bb and Raj had 7 bb. Say I have a 58% chance to win.',
    { stacks: '24 11 7', names: 'Dana,Lee,Raj', payouts: '650 350', 'prize-unit': '$', win: '58%' },
  ],
  [
    '賞金は50、30、20。\n\nプレイヤーA：５０００点\nプレイヤーB：３０００点\nプレイヤーC：２０００点\n\n答えは38.39と32.75です。',
    THREE,
  ],
  [
    '|順位|賞金（万円）|\n|--|--|\n|1位|20|\n|2位|12|\n\n|#|名前|チップ|BB|\n|--|--|--|--|\n|1|のぞみ|9,000|45|\n|2|K.Sato|3,000|15|',
    { stacks: '9000 3000', names: 'のぞみ,K.Sato', payouts: '20 12', 'prize-unit': '万円' },
  ],
  [
    '残り4人、上位3人に10万円のシートが出ます。\n\nSB 30BB\nBB 5BB\nCO 12BB\nBTN 8.5BB',
    {
      stacks: '12 8.5 30 5',
      names: 'CO,BTN,SB,BB',
      payouts: '100000 100000 100000',
      'prize-unit': '円',
      'small-blind': '0.5',
      'big-blind': '1',
    },
  ],
  [
    'Four are left and the top 2 win a $900 seat. The stacks are 25BB, 12BB, 8BB and 5BB.',
    { stacks: '25 12 8 5', payouts: '900 900', 'prize-unit': '$' },
  ],
  ['持ち点は5,000点、3,000点、2,000点。\nペイアウト：50% / 30% / 20%', THREE],
  [
    'Aが5000、Bが3000、Cが2000のチップを持っています。1位は50ドル、2位は30ドル、3位は20ドルです。',
    { ...THREE, 'prize-unit': 'ドル' },
  ],
  [
    '残り3人。チップリーダーが5,000、私が3,000、ショートが2,000。\n賞金は50、30、20。',
    { ...THREE, names: 'チップリーダー,私,ショート' },
  ],
  [
    'スタックは5,000、3,000、2,000。賞金は50ドル、30ドル、20ドル。',
    { ...THREE, 'prize-unit': 'ドル' },
  ],
  ['スタックは5,000、3,000、2,000。順位点は50ポイント、30ポイント、20ポイント。', THREE],
  [
    'スタックは5,000、3,000、2,000。順位点は1位40、2位30、3位−20。',
    { ...THREE, payouts: '40 30 -20' },
  ],
  [
    'スタックは5,000、3,000、2,000。\n\n順位点\n1位+40\n2位+10\n3位-20',
    { ...THREE, payouts: '40 10 -20' },
  ],
  ['スタックは5,000、3,000、2,000。賞金は1位-50、2位-30、3位-20。', THREE],
  ['ポットは150、コール額は50です。', { pot: '150', call: '50' }],
  ['<p><icm-table stacks="5000 3000 2000" payouts="50 30 20"></icm-table></p>', THREE],
])('the spot of %s is proposed', async (text, spot) => {
  expect(await proposed(text)).toEqual([spot]);
});

test('a list is not taken for stacks just because it has a number for each player', async () => {
  for (const text of [
    '残り3人。夕食は1,200円、900円、800円でした。',
    '残り3人の期待値は38、33、29です。',
    '残り3人。50、30、20を分け合います。',
    '残り3人。順位は1、2、3です。',
  ]) {
    expect(await proposed(text)).toEqual([]);
  }
});

test.each([
  '上位10%に10万円のシートが出ます。',
  'The top 10% win a $900 seat.',
  '上位3人に各5万円、3万円、2万円。',
  'The top 3 each cash: $500, $300 and $200.',
  '上位3人に総額30万円のシートが出ます。',
  '上位3人のスタックは各5,000点です。',
  'The top 3 reach $500 or more.',
])('“%s” is no satellite’s ladder', async (sentence) => {
  const spots = await proposed(`${sentence}\n\nスタックは5000、3000、2000、1000です。`);
  expect(spots).toEqual([{ stacks: '5000 3000 2000 1000', payouts: '' }]);
});

test('a proposal is not used until it is confirmed', async () => {
  const text = 'スタックは5000、3000、2000、賞金は50、30、20。Aの取り分は38.39です。';
  expect(await proposed(text)).toEqual([THREE]);
  expect(new Set((await itemsIn(draftOf(text))).map(({ state }) => state))).toEqual(
    new Set(['unplaced']),
  );
});

// A separate sum over every finishing order gives 135,541, 2.39 and 57.9%.
test('in a blog post, the proposed spots place the figures and find its three slips', async () => {
  const text = readFileSync('tests/data/articles/bubble.ja.md', 'utf8');
  const found = await standings(text, ...(await proposed(text)));
  expect(found.filter((line) => /near|unplaced/.test(line))).toEqual([
    '135,451: near equity 高橋 is 135,541',
    '65%: unplaced',
    '2.93: near bubble-factor 高橋 佐藤 is 2.39',
    '58.9%: near required-equity 鈴木 高橋 is 57.9%',
    '15,000: unplaced',
  ]);
  expect(found.filter((line) => /sure/.test(line)).length).toBeGreaterThan(0.9 * found.length - 5);
});
