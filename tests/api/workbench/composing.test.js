import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { accepted, draftOf, itemsIn, published, THREE } from './support.js';

const { correctionOf, taggingOf } = await import('../../../web/model/workbench/analysis.ts');
const { corrected, withSpot, withText } = await import('../../../web/model/workbench/draft.ts');
const { textOf } = await import('../../../web/model/article/tree.ts');
const { articleOf, htmlOf } = await import('../../../web/model/workbench/formats.ts');
const { readArticles, writeArticle } = await import('../../../web/model/stored/articles.ts');
const { Records } = await import('../../../web/model/stored/records.ts');

const untagged = (text) => text.replace(/<\/?icm-[^>]*>|\s/g, '');
const statesIn = async (draft) => (await itemsIn(draft)).map(({ state }) => state);

test('HTML gains tags and nothing else, and passes the check', async () => {
  const html = `<!-- wp:paragraph --><p class=a>A&rsquo;s equity is <b>38.39</b>,
    and A is 2nd with a chance of <b>33.9</b>%.</p><section><h2>B</h2><p>B's equity is 32.75</p></section>`;
  const { text, findings, values } = await published(await accepted(draftOf(html, THREE)));
  expect([findings, values]).toEqual([[], 3]);
  expect(untagged(text)).toBe(untagged(html));
  expect(text.match(/stacks=/g)).toHaveLength(1);
  expect(text).toContain('<b><icm-value of="equity" player="A">38.39</icm-value></b>');
});

test('a paragraph with no end tag does not swallow its spot', async () => {
  const draft = await accepted(draftOf('<p>Hello<p>A’s equity is 38.39<p>Bye', THREE));
  expect(await published(draft)).toMatchObject({ findings: [], values: 1 });
});

test('Markdown stays Markdown, and bold stays bold between Japanese letters', async () => {
  const draft = await accepted(
    draftOf('# 題\n\n- Aの取り分は**38.39**点、2位の確率は***33.9%***です。\n\n**終わり**', THREE),
  );
  const { text, article, findings } = await published(draft);
  expect(findings).toEqual([]);
  expect(text).toMatch(/^# 題\n.*\n\*\*終わり\*\*$/s);
  expect(htmlOf(article).replace(/<\/?icm-value[^>]*>/g, '')).toContain(
    '<li>Aの取り分は<strong>38.39</strong>点、2位の確率は<em><strong>33.9%</strong></em>です。</li>',
  );
});

test('plain text stays text, and a correction changes just its number', async () => {
  const draft = {
    ...draftOf('1 <b> & 2\nA’s equity is 38.93\n\nName\tEquity\nB\t32.75', THREE),
    format: 'text',
  };
  const live = await accepted(draft);
  const { text } = await published(live);
  expect(text).toContain('<p>1 &lt;b&gt; &amp; 2<br>\nA’s equity is 38.93</p>');
  const { mention, options } = (await itemsIn(live)).find(({ state }) => state === 'near');
  const mended = corrected(live, [correctionOf(taggingOf(mention, options[0]))]);
  expect(mended.text).toBe(draft.text.replace('38.93', '38.39'));
  expect((await statesIn(mended)).slice(-2)).toEqual(['sure', 'live']);
});

test('when a spot changes, its numbers are flagged and not rewritten', async () => {
  const live = await accepted(draftOf('<p>A’s equity is 38.39.</p>', THREE));
  const changed = (attributes) =>
    withSpot(live, { ...live.spots[0], attributes: { ...THREE, ...attributes } });
  const other = changed({ payouts: '100' });
  const [{ state, mention, options }] = await itemsIn(other);
  expect([state, taggingOf(mention, options[0]).right]).toEqual(['near', '50.00']);
  expect((await published(other)).text).toBe('<p>A’s equity is 38.39.</p>');
  expect((await published(changed({ names: 'Ann,Bob,Cho' }))).text).toContain(
    'player="Ann">38.39<',
  );
});

test('a wrong figure that came with a tag is reported and not rewritten', async () => {
  const html =
    '<p><icm-value of="equity" player="A" stacks="5 3 2" payouts="50 30 20">38.93</icm-value></p>';
  expect(await published(draftOf(html))).toMatchObject({
    text: html,
    findings: [{ expected: '38.39' }],
  });
});

test('one spot’s inputs never leak into another’s numbers or tables', async () => {
  // A has half of the 30 in heads on top of 38.39. Heads-up, B has 30 and 40% of the 40 more.
  const knockout = { ...THREE, bounties: '10 10 10', isEditable: true };
  const headsUp = { stacks: '6000 4000', payouts: '70 30', isEditable: true };
  const html = [
    'A’s equity is 53.39',
    'B’s equity is 46.00',
    'A’s equity is 53.39',
    'B’s equity is 46.00',
  ]
    .map((line) => `<p>${line}</p>`)
    .join('');
  const additions = [{ id: 'x', at: 0, spot: '1', markup: '<icm-table></icm-table>', form: '' }];
  const draft = { ...(await accepted(draftOf(html, knockout, headsUp))), additions };
  const { text, findings, values, detached } = await published(draft);
  expect([findings, values]).toEqual([[], 4]);
  expect(text).toMatch(/<icm-table>.*54\.00.*46\.00.*<\/icm-table>/);
  expect(detached).toBe(2);
});

test('decisions and additions stay with their words when a revised article is pasted', async () => {
  const before = 'Aの取り分は38.39点。\n\nBの取り分は32.75点。\n\nCの取り分は28.86点。';
  const additions = [
    { id: 'x', at: before.indexOf('B'), spot: '0', markup: '<icm-table></icm-table>', form: '' },
  ];
  const draft = {
    ...(await accepted({ ...draftOf(before, THREE), format: 'markdown' })),
    additions,
  };
  const revised = withText(
    draft,
    '# 新しい題\n\nまず、Bの取り分は32.75点。\n\n最後に、Cの取り分は28.68点。',
    'markdown',
  );
  expect(await statesIn(revised)).toEqual(['live', 'near']);
  expect((await published(revised)).text).toMatch(/32\.75.*<icm-table>.*最後に/s);
});

function recordsWith(entries) {
  const items = new Map(entries);
  const storage = {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  return new Records(() => storage);
}

test('a draft in the first stored form opens whole', async () => {
  const stored = readFileSync('tests/data/formats/workbench-v1.json', 'utf8');
  const [[, { draft }]] = readArticles(recordsWith([['icm-lab:article:a', stored]]));
  expect(await statesIn(draft)).toEqual(['live', 'plain']);
  expect((await published(draft)).text).toMatch(/38\.39<\/icm-value>.*<icm-table>.*The end/s);
});

test('two tabs that write the same draft keep both versions', () => {
  const records = recordsWith([]);
  const { hold } = writeArticle(records, { id: 'a' }, draftOf('first'));
  expect(writeArticle(records, hold, draftOf('in one tab')).isCopy).toBe(false);
  expect(writeArticle(records, hold, draftOf('in the other')).isCopy).toBe(true);
  const texts = readArticles(records).map(([, { draft }]) => draft.text);
  expect(texts.sort()).toEqual(['in one tab', 'in the other']);
});

test('whatever markup surrounds a figure, the words stay and the tags are right', async () => {
  const parts = [
    '\n\n',
    '\n',
    '<p>',
    '</p>',
    '<div>',
    '</div>',
    '<b>',
    '</b>',
    '<br>',
    '**',
    '- ',
    '> ',
    '# ',
    '<table><tr><td>',
    '</table>',
    '<section>',
    '</section>',
    '&amp;',
    '😀',
    '\t',
    ' Aの取り分は38.39点。',
    ' Cの取り分は28.86点。',
  ];
  const texts = fc.array(fc.constantFrom(...parts), { minLength: 4, maxLength: 14 });
  const wordsOf = (article) => textOf(parse(htmlOf(article))).replace(/\s/g, '');
  const cache = new Map();
  const holds = async (pieces, format) => {
    const text = `${pieces.join('')}\n\nBの取り分は32.75点。`;
    const draft = await accepted({ ...draftOf(text, THREE), format }, cache);
    const { article, findings, values } = await published(draft, cache);
    expect(findings).toEqual([]);
    expect(values).toBe(draft.decisions.length);
    expect(wordsOf(article)).toBe(wordsOf(articleOf(text, format)));
  };
  await fc.assert(fc.asyncProperty(texts, fc.constantFrom('text', 'markdown', 'html'), holds), {
    seed: 1,
    numRuns: 150,
  });
});

test('a chance of cashing is written as a tag that passes the check', async () => {
  // By hand: 0.2 + 0.5 × 2/5 + 0.3 × 2/7.
  const spot = { ...THREE, payouts: '65 35', 'prize-unit': '円' };
  const draft = await accepted(draftOf('Cがインマネする確率は48.6%です。', spot));
  expect(await published(draft)).toMatchObject({ values: 1, findings: [] });
});
