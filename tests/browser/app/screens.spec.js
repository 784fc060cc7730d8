// The first screen, the bar, and what every screen owes its reader.
import glossary from '../../../web/locales/en/glossary.ts';
import { expect, test } from './support.js';

test('a newcomer gets a labelled sample and four starts, without scrolling', async ({
  app,
  page,
}) => {
  await app.open('');
  const sample = page.getByRole('region', { name: 'Sample' });
  // The first spot of tests/data/README.md, with prizes ten times as large.
  for (const text of ['Sample', '$383.93', '$327.50', '$288.57', '5,000']) {
    await expect(sample).toContainText(text);
  }
  const starts = page.locator('.starts > *');
  await expect(starts).toHaveText([/Call or fold/, /Review my/, /Make a deal/, /Learn in three/]);
  await expect(starts.last().locator('b')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('navigation')).toHaveCount(1);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(5);
  await expect(page.getByRole('link', { name: /your own article/ })).toHaveAttribute(
    'href',
    'builder.html',
  );

  await app.button('ICM').click();
  await expect(page.getByRole('dialog')).toContainText(glossary.icm.meaning);
  await page.mouse.click(180, 650);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap removes one player, turns one step, and leaves a term’s meaning open', async ({
    app,
    page,
  }) => {
    const doubleTap = async (control) => {
      const { x, y, width, height } = await control.boundingBox();
      const client = await page.context().newCDPSession(page);
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      // Each touch carries its own time, so that a busy machine cannot draw the two apart.
      const start = Date.now() / 1000;
      for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const points = type === 'touchStart' ? touchPoints : [];
        const timestamp = start + step * 0.05;
        await client.send('Input.dispatchTouchEvent', { type, touchPoints: points, timestamp });
      }
    };
    await app.open();
    await doubleTap(app.button('Remove A'));
    await expect(page.locator('.players input.number').first()).toHaveValue('3,000');
    await expect(app.answer).toHaveCount(3);
    await app.button('Remove A').dblclick();
    await expect(app.answer).toHaveCount(2);

    // The removal's offer to undo is still on show, and must not cover Next.
    await app.open('#/lessons/en/three-minutes.html');
    await doubleTap(page.locator('.turn [rel=next]'));
    await expect(page.locator('.reader-head button')).toContainText('2 / 6');

    await app.open('#/home');
    await doubleTap(app.button('Prize equity'));
    await expect(page.getByRole('dialog')).toContainText(glossary.equity.meaning);
  });
});

test('a returning reader lands on their work, and can reach the first screen', async ({
  app,
  page,
  context,
  site,
}) => {
  await app.open('#/calculator/bubble');
  await expect(page.locator('.answer')).toContainText('Sample');
  await app.go('settings');
  const later = await context.newPage();
  await later.goto(site);
  await expect(later.getByRole('heading', { level: 1 })).toHaveText('Who is under pressure?');
  await later.getByRole('link', { name: /first screen/ }).click();
  await expect(later.locator('.starts')).toBeVisible();
});

test('a value that cannot be used takes the old answer’s place, once and in sight', async ({
  app,
  page,
}) => {
  await app.open('#/odds/pot');
  await expect(app.answer.last()).toHaveText('Call');
  await page.getByText('Equity from outs').click();
  await app.box('Outs').fill('99');
  await page.mouse.wheel(0, 500);
  await expect(page.getByRole('alert')).toContainText('99');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(app.answer).toHaveCount(0);
  await expect(app.button('Copy results')).toBeHidden();
});

test('unreadable text stays in sight when its page of players is turned', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', '1000x30');
  await app.box('Stack of A').fill('1z');
  await app.button('Next').click();
  await expect(page.getByRole('alert')).toContainText(/Stack of A.*1z/);
});

test('six Japanese names can be told apart in the answer and the matrix', async ({ app, page }) => {
  await app.open();
  await app.paste(
    'stacks',
    'たかはし 900\nたかぎ 800\nたなか 700\n佐藤 600\n佐々木 500\n佐久間 400',
  );
  await app.paste('prizes', '9000万円 5000万円 3000万円');
  const cutOff = (all) =>
    all.filter(
      (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2,
    );
  await expect(app.answer).toHaveText(Array(6).fill(/円/));
  expect(await page.locator('.figures span').evaluateAll(cutOff)).toEqual([]);

  await app.go('calculator/bubble');
  const names = page.locator('icm-bubble-factors th span[title]');
  await expect(names).toHaveCount(14);
  expect(await names.evaluateAll(cutOff)).toEqual([]);
});

test('a saved spot is listed by its own question and inputs', async ({ app, page }) => {
  await app.open('#/hands/range');
  await app.save('Mine');
  await app.go('saved');
  await expect(page.locator('.entry')).toContainText(/77\+,ATs\+.*What is in this range\?/);
});

test('an import that cannot be stored does not also say that it worked', async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.open('#/saved');
  await page.getByLabel('Import').setInputFiles('tests/data/formats/export-v1.json');
  await expect(page.getByText('could not all be stored')).toBeVisible();
  await expect(page.getByText('Imported')).toHaveCount(0);
});

test('Settings does not blame HTTPS on a secure page, and warns of an empty iPhone app', async ({
  app,
  page,
}) => {
  await app.open('#/settings');
  await expect(page.getByText('Not stored for use offline yet')).not.toContainText('HTTPS');
  await expect(page.getByText(/home screen/)).toContainText('export here first');
});
