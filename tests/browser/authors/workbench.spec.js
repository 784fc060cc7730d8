import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { axeFaults } from '../support/axe.js';
import { expect, saved, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const button = (page, name) => page.getByRole('button', { name }).first();
const press = (page, name) => button(page, name).click();
const textBox = (page) => page.locator('#article-text');

async function expectAccessible(page) {
  await expect(page.locator('.workbench')).toHaveAttribute('aria-busy', 'false');
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  // The order of the headings and the heads of tables are the article's.
  const skipRules = ['heading-order', 'empty-table-header'];
  expect(await axeFaults(page, { skipRules })).toEqual([]);
}

/** Saves the page, and opens it from the disk. */
async function openSaved(page, name, testInfo) {
  const file = testInfo.outputPath('article.html');
  writeFileSync(file, await saved(page, button(page, name)));
  await page.goto(pathToFileURL(file).href);
}

test.describe('in Japanese on a phone', () => {
  test.use({ locale: 'ja' });

  test('a post with 80 figures becomes a live one that passes the check', async ({
    page,
    dist,
    blog,
  }, testInfo) => {
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    await page.goto(`${dist}site/builder.html#article`);
    await textBox(page).fill(readFileSync('tests/data/articles/bubble.ja.md', 'utf8'));
    await press(page, '次へ：場面');
    // The second proposal moves under the pointer, and must be left for the author to read.
    await button(page, 'この場面を使う').dblclick();
    await expectAccessible(page);
    await press(page, 'この場面を使う');
    await press(page, '次へ：数値');
    await press(page, /^一致した\d+個を連動させる/);
    await press(page, /順に確かめる/);
    await expectAccessible(page);
    // The second click must not answer for the next number, which the author has not seen.
    await button(page, '135,541に直す').dblclick();
    await press(page, '元に戻す');
    await press(page, '135,451: 間違いの疑い');
    // The right values, and the 73.9% below, agree with a separate sum over every finishing order.
    for (const right of ['135,541', '2.39', '57.9%']) await press(page, `${right}に直す`);
    while (await page.locator('.sheet').isVisible()) await page.locator('.choice.first').click();

    await press(page, '次へ：表やクイズ');
    await page.getByRole('button', { name: 'ここに追加' }).nth(4).click();
    await press(page, '計算クイズ');
    await page.reload();
    await page.getByRole('button', { name: 'ここに追加' }).nth(4).click();
    await expect(page.locator('dialog [part=choice]')).toHaveCount(4);
    await expectAccessible(page);
    await press(page, '追加する');
    await press(page, '次へ：公開');
    await page.goBack();
    await press(page, '次へ：公開');
    await page.reload();
    await press(page, '記事をコピー');
    await expectAccessible(page);
    const code = await page.evaluate(() => navigator.clipboard.readText());
    expect(code).toContain(`src="${dist}site/icm-lab.js"`);
    expect(code).toMatch(/## 問題のハンド/);
    expect(code).toMatch(/<icm-quiz[^>]*>.*slot="fallback"/s);
    blog.write(code, 'post.md');
    expect(blog.run('check', 'post.md').stdout).toMatch(/printed figures: 8\d, problems: 0/);

    // The zip is the one file of the site that is not stored for use offline.
    await page.route('**/*.zip', (route) => route.abort());
    await openSaved(page, 'ページを保存', testInfo);
    expect(complaints).toEqual([]);
    expect(blog.run('check', testInfo.outputPath('article.html')).stdout).toMatch(
      /printed figures: 8\d, problems: 0/,
    );
    await expect(page.locator('[slot=fallback]').first()).toHaveAttribute('style', /margin/);
    await expect(page.getByRole('button', { name: '73.9%' })).toBeVisible();
    // A name in a narrow column stays on one line, as it does in the preview.
    await expect(page.getByRole('cell', { name: '佐藤' }).first()).toHaveCSS(
      'word-break',
      'keep-all',
    );
    // With 佐藤's stack cut to 220,000 of 800,000, 鈴木 has 38.75% of the chips.
    await page.getByRole('textbox', { name: /佐藤/ }).first().fill('220000');
    await expect(page.getByRole('row').nth(2)).toContainText('39%');
  });
});

test('pasted markup runs neither in the single file’s workbench nor in what it writes', async ({
  page,
}, testInfo) => {
  await page.addInitScript(() => {
    window.ran = () => console.log('ran');
  });
  const heard = [];
  page.on('console', (message) => message.text() === 'ran' && heard.push(message.text()));
  page.on('pageerror', (error) => heard.push(error.message));
  await page.goto(`${pathToFileURL(resolve('dist/icm-lab.html'))}#/more`);
  await page.locator('a.signpost[href="?builder"]').click();
  const zip = unzipSync(await saved(page, page.getByRole('link', { name: /scripts \(zip\)/ })));
  expect(Buffer.from(zip['icm-lab.js']).equals(readFileSync('dist/icm-lab.js'))).toBe(true);

  await page.getByRole('link', { name: 'Whole article' }).click();
  await textBox(page).fill(`<style>h1 { display: none }</style><script>ran()</script>
    <p>The stacks are 5000, 3000 and 2000. The prizes are 50, 30 and 20.<img src=x onerror="ran()"></p>
    <p>A’s equity is 38.39. <a href="javascript:ran()">More</a></p><iframe srcdoc="<script>parent.ran()</script>"></iframe>`);
  await press(page, 'Next: spots');
  await press(page, 'Use this spot');
  await press(page, 'Next: numbers');
  await press(page, 'Make the matches live');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await press(page, 'Publish');
  await expect(page.getByText('handlers of its own (4)')).toBeVisible();
  await page.getByText('More').click();
  const code = page.getByRole('textbox', { name: 'The article’s code' });
  await expect(code).not.toHaveValue(/ran\(\)/);
  await page.getByLabel('Keep them in the copied code').check();
  await expect(code).toHaveValue(/<script>ran\(\)/);

  await openSaved(page, 'Save the page', testInfo);
  await page.getByRole('textbox', { name: /1st/ }).fill('150');
  // A wins half the time, so 100 more for first place adds 50.
  await expect(page.getByText('88.39')).toBeVisible();
  await page.getByText('More').click();
  expect(heard).toEqual([]);
});

test('an unfinished addition keeps its words, and follows a change to its spot', async ({
  page,
  dist,
}) => {
  const dialog = page.getByRole('dialog');
  const toStep = (name) => press(page.getByRole('list', { name: 'Steps' }), name);
  const question = dialog.getByRole('textbox', { name: 'Question', exact: true });
  await page.goto(`${dist}site/builder.html#article`);
  await textBox(page).fill('The stacks are 5000, 3000 and 2000. The prizes are 50, 30 and 20.');
  await press(page, 'Next: spots');
  await press(page, 'Use this spot');
  await toStep('Add');
  await press(page, 'Add here');
  await dialog.locator('.usual button').last().click();
  await question.fill('Who is ahead?');
  await dialog.locator('.usual button').first().click();
  await page.keyboard.press('Escape');

  await toStep('Spots');
  await page.getByRole('textbox', { name: /Payouts|Prizes/ }).fill('150 30 20');
  await toStep('Add');
  await press(page, 'Add here');
  // A wins half the time, so 100 more for first place adds 50.
  await expect(dialog.locator('.preview')).toContainText('88.39');
  await dialog.locator('.usual button').last().click();
  await expect(question).toHaveValue('Who is ahead?');
  await dialog.locator('.usual button').first().click();
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.locator('.addition')).toContainText('88.39');
});

test('a draft outlives its tab, and two tabs keep each other’s work', async ({
  page,
  context,
  dist,
}) => {
  const open = async () => {
    const tab = await context.newPage();
    await tab.goto(`${dist}site/builder.html#article`);
    return tab;
  };
  await page.goto(`${dist}site/builder.html#article`);
  await textBox(page).fill('First');
  await page.close();
  const [one, other] = [await open(), await open()];
  await expect(textBox(other)).toHaveValue('First');
  await textBox(one).fill('From one tab');
  await expect(button(other, 'From one tab')).toBeVisible();
  await textBox(other).fill('From the other');
  await expect(other.getByRole('alert')).toContainText('Both are kept');
  await one.reload();
  await expect(textBox(one)).toHaveValue('From one tab');
  await press(one, 'Delete this draft');
  await press(one, 'Undo');
  await expect(one.locator('.list b')).toHaveText(['From one tab', 'From the other']);
  await expectAccessible(one);
});

test('each copy of the site writes snippets that point at itself', async ({ page, dist }) => {
  await page.route(`${dist}copy/**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('/copy/', '/site/') }),
    }),
  );
  for (const folder of ['site', 'copy']) {
    await page.goto(`${dist}${folder}/builder.html`);
    await expect(page.getByRole('textbox', { name: 'Snippet' })).toHaveValue(
      new RegExp(`src="${dist}${folder}/icm-lab.js"`),
    );
  }
  await page.goto(`${dist}site/builder.html`);
  const zip = await saved(page, page.getByRole('link', { name: /scripts \(zip\)/ }));
  expect(Object.keys(unzipSync(zip))).toContain('icm-lab-extras.js');
});
