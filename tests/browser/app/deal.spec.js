// A deal at a live table. tests/data/README.md works out the equities.
import { decode } from 'fast-png';
import { expect, THREE_STACKS, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Whether any of these elements is cut off, or reaches past the side of the screen. */
const isClipped = (locator) =>
  locator.evaluateAll((all) =>
    all.some((each) => {
      const { left, right } = each.getBoundingClientRect();
      return each.scrollWidth > each.clientWidth + 1 || left < 0 || right > innerWidth;
    }),
  );

test.describe('in Japanese', () => {
  test.use({ locale: 'ja-JP', hasTouch: true, isMobile: true });

  test('five players read eight-digit yen three taps from a cold start', async ({ app, page }) => {
    await app.open('');
    await page.getByRole('button', { name: /ディールする/ }).tap();
    await app.button('5').tap();
    // An iPhone's number pad has digits alone, and the rest comes from the keys above it.
    for (const digits of [...Array(5).fill('50'), '3000', '1800', '1200', '900', '700']) {
      await page.keyboard.type(digits);
      await app.button('万').tap();
      await app.button('次の欄へ').tap();
    }
    // Level stacks each have a fifth of 76,000,000.
    const amounts = Array(5).fill('15,200,000円');
    await expect(app.answer).toHaveText(amounts);
    await expect(page.locator('icm-deal td').first()).toBeVisible();
    expect(await isClipped(page.locator('.answer b, icm-deal .scroller'))).toBe(false);

    await app.button('全画面でみんなに見せる').click();
    const board = page.getByRole('dialog').locator('b');
    await expect(board).toHaveText(amounts);
    expect(await isClipped(board)).toBe(false);
    await expect(board.last()).toBeInViewport({ ratio: 1 });
    const size = await board.first().evaluate((b) => parseFloat(getComputedStyle(b).fontSize));
    expect(size).toBeGreaterThan(36);

    await page.goBack();
    await expect(board).toHaveCount(0);
    await expect(app.answer).toHaveText(amounts);
  });
});

test('a new deal names a bad box, keeps its text, and drops the old spot', async ({
  app,
  page,
}) => {
  await app.open('#/calculator/deal');
  await page.getByRole('button', { name: /Edit/ }).click();
  await page.getByRole('combobox', { name: 'Bounties' }).selectOption('Total knockout');
  await app.button('New deal').click();
  const box = (name) => page.getByRole('dialog').getByRole('textbox', { name });
  const typed = { 'Stack of A': '5000', 'Stack of B': '1万5', 'Stack of C': '2000' };
  const prizes = { 'Prize for 1st': '50', 'Prize for 3rd': '20' };
  for (const [name, text] of Object.entries({ ...typed, ...prizes })) await box(name).fill(text);
  await app.button('Split the prizes').click();
  await expect(page.getByRole('alert').last()).toContainText('1万5');
  await expect(box('Stack of B')).toBeFocused();

  await page.reload();
  await app.button('New deal').click();
  await box('Stack of B').fill('3000');
  await app.button('Split the prizes').click();
  await expect(box('Prize for 2nd')).toBeFocused();
  await page.keyboard.type('30');
  await app.button('Split the prizes').click();
  await expect(app.answer).toHaveText(['$38.39', '$32.75', '$28.86']);
});

test('a new deal keeps the unit and the cents typed, and doubts rising prizes', async ({
  app,
  page,
}) => {
  await app.open('#/calculator/deal');
  await app.button('New deal').click();
  await app.button('2').click();
  for (const text of ['0', '5', '€100.50', '€200']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('alert')).toContainText('already out');
  await page.getByRole('dialog').getByLabel('Stack of A').fill('5');
  await app.button('Split the prizes').click();
  await expect(app.answer).toHaveText(['€150.25', '€150.25']);
  await expect(page.locator('.answer')).toContainText('Place 2 pays 200');
});

test('an adjustment follows its player, a link, a reload, a save and undo', async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste('stacks', 'Ann 5000, Bob 3000, Cy 2000, Dee 1');
  await app.go('calculator/deal');
  await page.getByLabel('Adjust one player').selectOption('Bob');
  await app.box('Extra for them').fill('2');
  await app.button('Equally').click();
  await page.getByRole('button', { name: /Edit/ }).click();
  await app.button('Remove Dee').click();
  // From 38.39, 32.75 and 28.86.
  const adjusted = ['37.39', '34.75', '27.86'];
  await expect(app.answer).toHaveText(adjusted);
  await app.box('Name of player B').fill('Kim');
  await app.button('Copy message').click();
  await expect(page.getByText('Message copied')).toBeVisible();
  expect((await clipboard(page)).split('\n')).toEqual([
    'Deal by ICM',
    'Ann: 37.39 (stack 5,000)',
    'Kim: 34.75 (stack 3,000)',
    'Cy: 27.86 (stack 2,000)',
    'Total 100.00',
    'Kim gets 2 more, which the others pay equally.',
  ]);
  expect((await app.download('Save CSV')).toString()).toContain('"Kim",34.75,2.00\r\n');
  expect(decode(await app.download('Save picture')).width).toBe(1200);

  await app.button('Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await clipboard(page);
  expect(link).toContain('?v=2&');
  await app.save('Agreed');
  await page.reload();
  await expect(app.answer).toHaveText(adjusted);

  // Cy has only 8.86 above third prize.
  await app.box('Extra for them').fill('18');
  await expect(page.getByRole('alert')).toContainText(/18 in “Extra for them”.* 17\.7/);
  await expect(app.button('Copy message')).toHaveCount(0);
  await app.button('Undo the last change').click();
  await expect(app.answer).toHaveText(adjusted);

  await app.button('Even').click();
  await expect(app.answer.nth(1)).toHaveText(/^35\.3/);
  await page.goto(link);
  await expect(app.answer).toHaveText(adjusted);
  await page.getByLabel('Adjust one player').selectOption('Nobody');
  await app.go('saved');
  await page.getByRole('button', { name: /^Agreed/ }).click();
  await expect(app.answer).toHaveText(adjusted);
});

test('a stack that cannot be read is named in the deal, which is not copied', async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste('stacks', THREE_STACKS);
  await app.box('Stack of C').fill('1万5');
  await app.go('calculator/deal');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/Stack of C.*1万5/);
  await expect(page.getByRole('alert')).toBeInViewport();

  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  for (const name of ['Copy message', 'Show it full screen', 'Copy results', 'Copy link']) {
    await app.button(name).click();
  }
  await expect(page.getByText('Nothing was copied')).toBeVisible();
  expect(await clipboard(page)).toBe('untouched');

  await app.button('Correct it').click();
  await expect(app.box('Stack of C')).toBeFocused();
  await page.keyboard.type('5000');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the picture and the message go to the share sheet', async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text, files }) => {
        window.shared = text ?? files[0].type;
      };
    });
    await app.open('#/calculator/deal');
    const shared = () => page.evaluate(() => window.shared);
    await app.button('Send picture').click();
    await expect.poll(shared).toBe('image/png');
    await app.button('Send message').click();
    await expect.poll(shared).toContain('B: 29.49');
  });
});

test.describe('inside another app on Android', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Chrome/130.0 Mobile' });

  test('a file that cannot be saved is shown', async ({ app, page }) => {
    await app.open('#/calculator/deal');
    await app.button('Save picture').click();
    await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
    await page.keyboard.press('Escape');
    await app.button('Save CSV').click();
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/"B",3000,29\.49/);
  });
});
