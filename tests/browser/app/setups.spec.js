import { expect, test } from './support.js';

const choose = (page, preset) => page.getByLabel('Preset').selectOption(preset);

test('a satellite shows each chance to qualify, with the stacks listed at other tables', async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste('stacks', '3000 1000');
  await choose(page, '2 seats');
  await expect(page.getByText('a seat for everyone listed')).toBeVisible();
  await app.box('Stacks at the other tables').fill('1k');
  // The leader misses with the chance 2 × 1/5 × 1/4, and the other two share the rest of two seats.
  await expect(app.answer).toHaveText(['90.0%', '55.0%']);
  await expect(page.locator('.worth')).toHaveText(['90.0%', '55.0%']);

  await app.paste('prizes', '5万円 5万円');
  await app.button('BB').click();
  await page.reload();
  await expect(app.box('Stacks at the other tables')).toHaveValue('5');
  await expect(app.answer).toHaveText(['90.0%', '55.0%']);
  await expect(page.locator('.answer')).toContainText('45,000');

  await app.go('calculator/compare');
  await expect(page.locator('.digest')).toContainText(/15 \/ 5 BB.*50,000 × 2/s);
  await app.box('A: What if').fill('5');
  // Three level stacks have two thirds of a seat each.
  await expect(app.answer).toHaveText(['−11,667円', '+5,833円']);
});

test('a big tournament is set up from its clock, and says what is an estimate', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Big tournament').click();
  await app.box('Players left').fill('120');
  await app.box('Average stack').fill('20');
  await expect(page.locator('.answer')).toContainText('no chips are left for the other tables');
  await app.box('Average stack').fill('3000');
  await app.box('Entrants').fill('70');
  await expect(page.locator('.others')).toContainText('more players left than entrants');
  await app.box('Entrants').fill('700');
  await app.box('Places paid').fill('105');
  const results = page.locator('.results');
  await expect(results).toContainText('Estimate: the other 116');
  await expect(page.locator('.answer .tag')).toHaveText('Estimate');
  await expect(results).toContainText('run to place 3');

  await app.button('Estimate the prizes').click();
  await expect(results).toContainText('Estimate: the prizes');
  // B has the average stack, and so a little more than one 120th of the pool.
  await expect(app.answer.nth(1)).toHaveText(/^0\.8[4-9]%$/);
  await app.button('Undo').click();
  await expect(app.box('Prize for 1st')).toHaveValue('50');

  await app.button('It is a satellite for 105 seats').click();
  await expect(page.locator('.answer')).toContainText(/chance to qualify.*105 seats/);
  // An average stack does better than 105 in 120, since many of the others are short.
  await expect(app.answer.nth(1)).toHaveText(/^9\d\.\d%$/);
});

test('ranked points seat six players, and one undo brings the table back', async ({
  app,
  page,
}) => {
  await app.open();
  await choose(page, 'Ranked, 35/21/7/−6/−19/−28 pt');
  await expect(app.answer).toHaveCount(6);
  await expect(app.box('Points for 6th')).toHaveValue('-28');
  await expect(page.getByText(/as in a poker app’s ranked games/)).toBeVisible();
  await app.button('Undo').click();
  await expect(app.answer).toHaveCount(4);
});

test('a named ladder outlasts a reload, and its deletion can be undone', async ({ app, page }) => {
  const name = '<b>金曜</b>';
  await app.open();
  await app.paste('prizes', '6万円 4万円');
  await app.button('Save or delete my ladders').click();
  await app.box('A name for these prizes').fill(name);
  await page.keyboard.press('Enter');
  await choose(page, '2 players, 100%');
  await page.reload();

  await app.button('Save or delete my ladders').click();
  await app.button(`Delete ${name}`).click();
  await expect(page.getByRole('option', { name })).toHaveCount(0);
  await app.button('Undo').click();
  await choose(page, name);
  await expect(app.box('Prize for 2nd')).toHaveValue('40,000');
  await expect(app.answer.first()).toContainText('円');
});

test.describe('on a phone in Japanese', () => {
  test.use({ hasTouch: true, isMobile: true, locale: 'ja' });

  test('万 and a minus sign are typed from keys above the number pad', async ({ app, page }) => {
    await app.open();
    await expect(app.answer.nth(1)).toHaveText('29,488円');
    await app.box('Aのスタック').tap();
    await expect(app.button('マイナス')).toBeHidden();
    await page.keyboard.type('1');
    await app.button('万').tap();
    await page.keyboard.type('5');
    await app.button('千').tap();
    await expect(app.box('Aのスタック')).toBeFocused();

    await app.box('3位の賞金').tap();
    await expect(app.box('3位の賞金')).toHaveAttribute('inputmode', 'decimal');
    await app.button('マイナス').tap();
    await page.keyboard.type('2');
    await page.reload();
    await expect(app.box('Aのスタック')).toHaveValue('15,000');
    await expect(app.box('3位の賞金')).toHaveValue('-2');
  });
});
