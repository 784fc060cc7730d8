import { readFile } from 'node:fs/promises';
import { expect, test } from '../support/fixtures.js';
import { button, cell, expectAccessible, phone, watchInputs } from './support.js';

test.use(phone);

async function middleOf(page, hand) {
  const { x, y, width, height } = await cell(page, hand).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a grid shows a range, its share and a hand’s weight', async ({ page, article }) => {
  await article(`
    <icm-range id="en" range="QQ+,AKs:0.5" label="Opens"></icm-range>
    <icm-range id="ja" lang="ja" selected="AhKd">AK</icm-range>
    <icm-range id="bad" range="QQ+,AZs"></icm-range>`);
  const range = page.locator('#en');
  await expect(range.getByRole('gridcell')).toHaveCount(169);
  await expect(range.getByRole('row').nth(1)).toContainText('AKoKKKQs');
  await expect(range.locator('[part=share]')).toContainText('1.5% (20 of 1,326 combos)');
  await expect(cell(range, 'QQ')).toHaveAccessibleName('QQ In the range');
  await expect(cell(range, 'JJ')).toHaveAccessibleName('JJ Not in the range');
  await cell(range, 'AKs').tap();
  await expect(range.locator('[part=detail]')).toContainText('Frequency 50%');
  await expect(page.locator('#ja [part=detail]')).toContainText('AKo レンジ内');
  await expect(page.locator('#bad').getByRole('alert')).toContainText('AZs');
  await expectAccessible(page);
});

test('a mouse paints, a finger erases, and single combos survive', async ({ page, article }) => {
  await article('<icm-range editable range="7h6h"></icm-range>');
  const inputs = await watchInputs(page);
  const [aces, tens, queens] = [
    await middleOf(page, 'AA'),
    await middleOf(page, 'TT'),
    await middleOf(page, 'QQ'),
  ];
  await page.mouse.move(aces.x, aces.y);
  await page.mouse.down();
  await page.mouse.move(tens.x, tens.y);
  await page.mouse.up();
  expect(await inputs()).toEqual({ range: 'TT+,7h6h' });

  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', tens);
  await touch('touchMove', queens);
  await touch('touchEnd');
  await expect(page.getByRole('textbox')).toHaveValue('KK+,7h6h');
  await expect(page.locator('icm-range')).toHaveJSProperty('value', 'KK+,7h6h');
});

test('the editor works by keyboard, slider and text', async ({ page, article }) => {
  await article('<icm-range editable></icm-range>');
  const text = page.getByRole('textbox');
  await expect(text).toBeVisible();
  for (const key of ['Tab', 'ArrowRight', 'Space', 'Shift+ArrowRight', 'Control+End', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(cell(page, '22')).toBeFocused();
  await expect(cell(page, 'AQs')).toHaveAttribute('aria-selected', 'true');
  await expect(text).toHaveValue('22,AQs+');

  await button(page, 'Clear').tap();
  await page.getByRole('slider').focus();
  for (let percent = 0; percent < 3; percent++) await page.keyboard.press('ArrowRight');
  // The top 3% of docs/input.md is 42 combos, and then half of the aces go.
  await expect(text).toHaveValue('88+');
  await page.getByRole('combobox').selectOption('50%');
  await cell(page, 'AA').tap();
  await expect(page.locator('[part=share]')).toContainText('39 of 1,326');

  await text.fill('ｑｑ＋');
  await expect(page.locator('[part=share]')).toContainText('18 of 1,326');
  await text.fill('QQ+, AZ');
  await expect(page.getByRole('alert')).toContainText('AZ');
  await expect(page.locator('icm-range')).toHaveJSProperty('value', 'ｑｑ＋');
  await expectAccessible(page);
});

// Four equal stacks on the bubble hold 25 each, and a double-up holds 38.33. Against a random hand
// aces win 84.93% and tie 0.54%, for an equity of 85.20%.
const bubble = 'stacks="1000 1000 1000 1000" payouts="50 30 20" hero="B" villain="A"';

test('ICM folds hands that chips call, and a rule of thumb fails', async ({ page, article }) => {
  await article(`
    <icm-spot ${bubble} range="random">
      <icm-call-range selected="AA" compare="QQ+,AK,72o"></icm-call-range>
    </icm-spot>`);
  await expect(page.locator('[part=detail]')).toContainText(/prizes \+7\.69.*chips \+704\s/s);
  await expect(cell(page, 'K9o')).toHaveAccessibleName('K9o Chips would play, ICM folds');
  await expect(cell(page, '32o')).toHaveAccessibleName('32o Fold');
  // By a separate count 77+, AJs+ and AKo gain, and jacks gain most of those that the rule folds.
  await expect(page.locator('[part=rule]')).toContainText(/should fold\s+72o.*gain\s+JJ-77/s);
  await expect(page.locator('[part=rule]')).toContainText('The costliest is JJ');
  await expectAccessible(page);
  await button(page, 'Chips').tap();
  await expect(cell(page, 'K9o')).toHaveAccessibleName('K9o Call');
});

test('the shover’s range can be edited, even after an error', async ({ page, article }) => {
  await article(`<icm-call-range ${bubble} range="random" editable></icm-call-range>`, {
    lang: 'ja',
  });
  const inputs = await watchInputs(page);
  await page.getByText('Aのオールインレンジ').tap();
  await button(page, 'クリア').tap();
  await expect(page.getByRole('alert')).toContainText('レンジが空です');
  await page.getByRole('textbox').fill('KK');
  await expect(page.locator('[part=text]')).toHaveText('AA');
  expect(await inputs()).toMatchObject({ range: 'KK', hero: 'B' });
});

test('a saved picture has the grid and the range that it replies to', async ({ page, article }) => {
  await article(`<icm-call-range ${bubble} range="top 40%" editable export></icm-call-range>`);
  const saving = page.waitForEvent('download');
  await button(page, 'Save SVG').tap();
  const picture = await readFile(await (await saving).path(), 'utf8');
  for (const text of ['>AKs<', '>32o<', 'top 40%', 'Chips would play, ICM folds']) {
    expect(picture).toContain(text);
  }
});

test('a shove that nobody calls wins the blinds and antes', async ({ page, article }) => {
  await article(`
    <icm-spot stacks="10 10 10" small-blind="0.5" big-blind="1" ante="0.25" editable="big-blind">
      <icm-shove-range chip-ev hero="A" callers="B: | C: AA" selected="72o" editable></icm-shove-range>
    </icm-spot>
    <icm-shove-range id="bad" chip-ev stacks="9 9" hero="A" callers="Z: AA"></icm-shove-range>`);
  const inputs = await watchInputs(page);
  await page.getByText('C calls with').tap();
  await button(page, 'Clear').tap();
  // The two blinds and the three antes.
  await expect(page.locator('[part=detail]')).toContainText('In chips +2.25');
  expect((await inputs()).callers).toBe('B:  | C: ');
  await page.getByRole('textbox', { name: 'Big blind' }).fill('2');
  await expect(page.locator('[part=detail]')).toContainText('In chips +3.25');
  await expect(page.locator('#bad').getByRole('alert')).toContainText('Z');
});

test('bets are said to be left out only where no blinds stand for them', async ({
  page,
  article,
}) => {
  await article(`
    <icm-spot stacks="10 10" bets="0.5 1" hero="B" villain="A" range="AA">
      <icm-call-range id="bets" chip-ev></icm-call-range>
      <icm-call-range id="both" chip-ev small-blind="0.5" big-blind="1"></icm-call-range>
    </icm-spot>`);
  await expect(page.locator('#bets')).toContainText('Bets and dead money are not counted');
  await expect(page.locator('#both')).toContainText('Blinds 0.5 (A) and 1 (B)');
  await expect(page.locator('#both')).not.toContainText('not counted');
});
