import { expect, fixture, player, THREE_EQUITIES, THREE_STACKS, test } from './support.js';

/** Fills the site's storage from a page that runs no script. */
async function store(page, site, texts) {
  await page.goto(`${site}THIRD-PARTY-NOTICES.txt`);
  await page.evaluate((texts) => Object.assign(localStorage, texts) && undefined, texts);
}

/** What both samples of version 1 hold. tests/data/README.md works out the figures. */
async function expectSample(app, page) {
  await app.go('calculator/equity');
  await expect(app.answer).toHaveText(['38.39点', '32.75点', '28.86点']);
  await expect(app.box('Stack of 高橋')).toHaveValue('1万5');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.go('lessons');
  await expect(page.getByRole('link', { name: /ICM and the bubble/ })).toContainText(
    '1 of 2 right, 2 not yet answered',
  );
  await app.go('drills');
  await expect(page.locator('icm-drill [part=record]')).toBeVisible();
  expect(await page.locator('icm-drill').evaluate(({ progress }) => progress.answers.length)).toBe(
    2,
  );
  await app.go('saved');
  await page.getByRole('button', { name: /^Sunday bubble/ }).click();
  await expect(app.fact('Needed')).toHaveText('65.2%');
}

test('storage of version 1 opens', async ({ app, page, site }) => {
  const records = Object.entries(fixture('formats/storage-v1.json'));
  const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
  await store(page, site, Object.fromEntries(records.map(([key, value]) => [key, textOf(value)])));
  await app.open();
  await expectSample(app, page);
  await expect(page.locator('.banner')).toHaveCount(0);
  await app.go('saved');
  expect(Object.values(JSON.parse(await app.download('Export')).unread)).toEqual([
    '{"version":1,"da',
  ]);
});

test('a tab’s own record of version 1 opens', async ({ app, page, site }) => {
  const work = fixture('formats/storage-v1.json')['icm-lab:work:mjuohs00a1b2c3'];
  await store(page, site, {});
  await page.evaluate((text) => sessionStorage.setItem('icm-lab:work', text), JSON.stringify(work));
  await app.open();
  await expect(app.answer).toHaveText(['38.39点', '32.75点', '28.86点']);
});

test('an export of version 1 imports, twice over, and exports the same', async ({ app, page }) => {
  await app.open('#/saved');
  const file = page.getByLabel('Import');
  await file.setInputFiles('tests/data/icm.json');
  await expect(page.getByRole('alert')).toContainText('not an ICM Lab export');
  for (const _ of [1, 2]) {
    await file.setInputFiles('tests/data/formats/export-v1.json');
    await page.locator('.toast').getByRole('button', { name: 'Close' }).click();
  }
  expect(JSON.parse(await app.download('Export'))).toEqual(fixture('formats/export-v1.json'));
  await expectSample(app, page);
});

async function expectKnockoutSample(app, page) {
  await app.go('calculator/equity');
  await expect(app.answer).toHaveText(['58.39', '44.75', '36.86']);
  await expect(app.box('Bounty on 高橋')).toHaveValue('2z');
  await app.go('saved');
  await page.getByRole('button', { name: /^Sunday PKO/ }).click();
  await expect(app.fact('Needed')).toHaveText('31.5%');
}

test('storage of version 2 opens', async ({ app, page, site }) => {
  const records = Object.entries(fixture('formats/storage-v2.json'));
  const texts = records.map(([key, value]) => [key, JSON.stringify(value)]);
  await store(page, site, Object.fromEntries(texts));
  await app.open();
  await expectKnockoutSample(app, page);
});

test('an export of version 2 imports, and exports the same', async ({ app, page }) => {
  await app.open('#/saved');
  await page.getByLabel('Import').setInputFiles('tests/data/formats/export-v2.json');
  await page.locator('.toast').getByRole('button', { name: 'Close' }).click();
  expect(JSON.parse(await app.download('Export'))).toEqual(fixture('formats/export-v2.json'));
  await expectKnockoutSample(app, page);
});

test('two tabs keep their own spots and share the rest, through a restart', async ({
  app,
  page,
  context,
  site,
}) => {
  const otherPage = await context.newPage();
  const other = player(otherPage);
  await app.open();
  await otherPage.goto(`${site}#/calculator`);
  await other.box('Stack of A').fill('7777');
  await other.save('From the second');
  await app.paste('stacks', THREE_STACKS);
  await app.save('From the first');

  await Promise.all([page.reload(), otherPage.reload()]);
  await expect(app.answer).toHaveText(THREE_EQUITIES);
  await expect(other.box('Stack of A')).toHaveValue(/7,?777/);

  for (const tab of [app, other]) await tab.go('drills');
  for (const tab of [page, otherPage]) {
    await tab.goto(`${site}#/drills?skill=equity&level=1&seed=${tab === page ? 1 : 2}`);
    await tab.locator('icm-drill [part=choice]').first().click();
  }
  await Promise.all([page.close(), otherPage.close()]);

  const laterPage = await context.newPage();
  const later = player(laterPage);
  await laterPage.goto(site);
  await expect(laterPage).toHaveURL(/#\/drills$/);
  await later.go('calculator/equity');
  await expect(later.answer).toHaveText(THREE_EQUITIES);
  await later.go('saved');
  await expect(laterPage.locator('.entry', { hasText: /From the/ })).toHaveCount(2);
  await expect(laterPage.getByRole('region', { name: 'Recent work' })).toContainText('7,777');
  const { answers } = JSON.parse((await later.stored())['icm-lab:drills']).data;
  expect(answers.map(({ seed }) => seed)).toEqual([1, 2]);
});

test('corrupt and newer records get a message, and are never destroyed', async ({
  app,
  page,
  site,
}) => {
  const newer = '{"version":2,"data":"from the future"}';
  const corrupt = '{"version":1,"da';
  await store(page, site, { 'icm-lab:settings': newer, 'icm-lab:drills': corrupt });
  await app.open('#/drills?skill=equity&level=1&seed=1');
  await expect(page.locator('.banner')).toHaveText([/newer version/, /damaged/]);
  await page.locator('icm-drill [part=choice]').first().click();
  await app.go('settings');
  await app.button('Dark').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const stored = await app.stored();
  expect(stored['icm-lab:settings']).toBe(newer);
  expect(Object.values(stored)).toContain(corrupt);
  expect(JSON.parse(stored['icm-lab:drills']).data.answers).toHaveLength(1);
});

test('full storage gets a message, and keeps what it had', async ({ app, page }) => {
  await app.open();
  await app.save('Kept');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await app.save('One too many');
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await app.open('#/saved');
  await page.reload();
  await expect(page.locator('.entry b')).toHaveText(['Kept']);
});

test('blocked storage gets a message, and the calculator works on', async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await app.open();
  await expect(page.getByRole('alert')).toContainText('does not let the site store');
  await app.paste('stacks', THREE_STACKS);
  await expect(app.answer).toHaveText(THREE_EQUITIES);
});
