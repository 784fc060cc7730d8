import { encodeLink } from '../../../web/model/link.ts';
import { expect, THREE_EQUITIES, THREE_STACKS, test } from './support.js';

test('results follow the typing, and a half-typed value leaves them', async ({ app, page }) => {
  await app.open();
  // tests/data/README.md works out the figures of this example.
  await expect(app.answer.nth(1)).toHaveText('29.49');
  await app.button('Remove D').click();
  await app.box('Stack of A').fill('５千');
  await expect(app.answer).toHaveText(THREE_EQUITIES);

  await app.box('Stack of B').fill('3z');
  await expect(app.box('Stack of A')).toHaveValue('5,000');
  await expect(page.getByRole('alert')).toContainText('3z');
  await expect(app.answer).toHaveText(THREE_EQUITIES);
  await expect(page.locator('icm-table')).toContainText('32.75');
});

test('a digit added to a number that shows separators multiplies it', async ({ app, page }) => {
  await app.open();
  await app.box('Stack of A').focus();
  await page.keyboard.press('End');
  await page.keyboard.type('0');
  await page.keyboard.press('Enter');
  await expect(app.box('Stack of A')).toHaveValue('40,000');
});

test('an IME is neither interrupted nor scolded while it composes', async ({ app, page }) => {
  await app.open();
  await app.button('Remove D').click();
  const ime = await page.context().newCDPSession(page);
  await app.box('Stack of A').focus();
  for (const text of ['５', '５せ', '５せん']) {
    const end = text.length;
    await ime.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
    await expect(app.box('Stack of A')).toHaveValue(text);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await ime.send('Input.insertText', { text: '５千' });
  await expect(app.box('Stack of A')).toHaveValue('５千');
  await expect(app.answer).toHaveText(THREE_EQUITIES);
});

test('the answer stays in view above an on-screen keyboard', async ({ app, page }) => {
  await app.open();
  await app.box('Prize for 3rd').focus();
  await page.setViewportSize({ width: 360, height: 340 });
  await app.box('Prize for 3rd').fill('10');
  await expect(app.box('Prize for 3rd')).toBeInViewport();
  await expect(page.locator('.glance b').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.glance b')).toHaveText(await app.answer.allTextContents());
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeHidden();
});

test('removing a player and replacing the prizes can be undone', async ({ app, page }) => {
  await app.open();
  await app.button('Remove A').click();
  await expect(app.answer).toHaveCount(3);
  await expect(page.locator('.toast')).toContainText('B is now called A.');
  await app.button('Undo').click();
  await expect(app.box('Stack of A')).toHaveValue('4,000');

  await page.getByLabel('Preset').selectOption('2 players, 100%');
  await expect(app.answer).toHaveText(['40.00%', '30.00%', '20.00%', '10.00%']);
  await app.button('Undo the last change').click();
  await expect(app.answer.nth(1)).toHaveText('29.49');
});

test('the hero stays the same player through renames and removals', async ({ app }) => {
  await app.open();
  await app.paste('stacks', '9999 4000 3000 2000 1000');
  await app.go('calculator/decide');
  await app.tapSeat('Me', 'BTN C');
  await app.tapSeat('All-in', 'CO B');
  await app.go('calculator/equity');
  await app.box('Name of player B').fill('Kim');
  await app.box('Name of player C').fill('Kim');
  await app.button('Remove A').click();
  await app.go('calculator/bubble');
  // What is left is the example's table, where the 3,000 calls the 4,000.
  await expect(app.answer.nth(1)).toHaveText('72.9%');
});

test('tiers, a pool, a unit and other tables add up as stated', async ({ app, page }) => {
  await app.open(`#/calculator/equity?${encodeLink({ stacks: '1000 1000', others: '8' })}`);
  await expect(page.getByText('left out until').first()).toBeVisible();
  await app.box('Their chips in all').fill('8k');
  await expect(page.getByText('each of the other 8 holds exactly 1,000').last()).toBeVisible();

  await app.paste('prizes', '1st 40%\n2nd-4th 20%');
  await expect(app.box('Places paid the same from 2nd')).toHaveValue('3');
  await app.box('Prize pool').fill('50万');
  await page.getByLabel('Unit', { exact: true }).selectOption('¥');
  // Ten level stacks each have a tenth of the pool.
  await expect(app.answer).toHaveText(['¥50,000', '¥50,000']);
});

test('big blinds convert both ways, and “bb” among chips is understood', async ({ app, page }) => {
  await app.open();
  await app.box('Stack of D').fill('6bb');
  await page.getByText('Blinds and antes').click();
  await expect(app.box('Stack of D')).toHaveValue('1,200');
  await app.box('Big blind').fill('300');
  await app.button('BB').click();
  await expect(app.box('Stack of A')).toHaveValue('13.3333');
  await expect(app.box('Big blind')).toHaveValue('1');
  await app.button('Chips').click();
  await expect(app.box('Stack of A')).toHaveValue('4,000');
  await expect(app.box('Small blind')).toHaveValue('100');
});

test('every view works on the one spot, and the back button returns', async ({ app, page }) => {
  await app.open();
  await app.go('calculator/bubble');
  // B has 29.49 now, and 40.45 after doubling through A.
  await expect(app.answer).toHaveText(['2.69', '72.9%', '22.9%']);
  await page.getByText('How this pair’s factor').click();
  await expect(page.locator('icm-steps')).toContainText('40.45');
  await app.go('calculator/decide');
  await app.unfold('Opponents');
  await app.button('Win rate').click();
  await app.unfold('Blinds and pot');
  await app.box('Small blind').fill('0');
  await app.box('Big blind').fill('0');
  await expect.poll(app.decided).toEqual(['72.9%', '50.0%', 'Fold']);
  await app.unfold('Worked steps');
  await expect(page.locator('icm-call')).toContainText('40.45');
  await app.tapSeat('All-in', 'CO A');
  await expect(page.locator('icm-bet table').first()).toBeVisible();
  await app.go('calculator/deal');
  await expect(page.locator('icm-deal')).toContainText('29.49');

  await app.go('calculator/equity');
  await app.go('calculator/compare');
  await app.box('What if the prizes were').fill('100');
  // With one prize B has 30, against 29.49.
  await expect(app.answer.nth(1)).toHaveText('+0.51');
  await page.goBack();
  await page.goBack();
  await expect(page.locator('icm-deal')).toBeVisible();
});

test('a ladder pasted in yen gives a deal in whole yen', async ({ app }) => {
  await app.open();
  await app.paste('stacks', '1000 1000 1000');
  await app.paste('prizes', '1位 5万円\n2位 3万円\n3位 2万円');
  await expect(app.answer.first()).toHaveText('33,333円');
  await app.go('calculator/deal');
  await expect(app.answer).toHaveText(['33,334円', '33,333円', '33,333円']);
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('the app is in Japanese until English is chosen', async ({ app, page }) => {
    await app.open();
    await expect(page.locator('icm-table')).toContainText('賞金期待値');
    await app.go('settings');
    await app.button('English').click();
    await app.open();
    await app.paste('stacks', THREE_STACKS);
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('icm-table')).toContainText('Total');
  });
});

test('a ladder that cannot be percentages says so, and can be changed back', async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste('prizes', '+5 +3 0 -8');
  await app.button('% of pool').click();
  await expect(page.getByRole('region', { name: 'Prizes' }).getByRole('alert')).toContainText('8');
  await app.button('Amounts').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
