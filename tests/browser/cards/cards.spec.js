import { expect, test } from '../support/fixtures.js';
import { button, expectAccessible, phone, watchInputs } from './support.js';

test.use(phone);

const cards = (scope, name) => scope.getByRole('img', { name, exact: true });

test('cards have spoken names, follow a spot, and explain a typo', async ({ page, article }) => {
  await article(`
    <p><icm-cards>A♥ 10s</icm-cards> <icm-cards lang="ja" cards="Kd2c"></icm-cards></p>
    <icm-spot hands="9s9h vs QQ+" board="Kh7h2c">
      <icm-cards hand="1"></icm-cards> <icm-cards id="range" hand="2"></icm-cards>
      <icm-cards of="board" row>Kh7h2c</icm-cards> <icm-cards id="third" hand="3"></icm-cards>
    </icm-spot>
    <icm-cards id="typo">AhKz</icm-cards>`);
  await expect(cards(page, 'ace of hearts, 10 of spades')).toBeVisible();
  await expect(cards(page, 'ダイヤのK、クラブの2')).toBeVisible();
  await expect(cards(page, '9 of spades, 9 of hearts')).toBeVisible();
  await expect(page.locator('#range')).toContainText('QQ+');
  await expect(page.locator('#third [part=error]')).toContainText('1 to 2');
  await expect(page.locator('#typo [part=error]')).toContainText('is not a card');
  await page.locator('icm-spot').evaluate((spot) => spot.setAttribute('board', '3d4d5d'));
  await expect(cards(page, '3 of diamonds, 4 of diamonds, 5 of diamonds')).toBeVisible();
  await expectAccessible(page);
});

test('a thumb picks cards at 320 px, and never one that is used', async ({ page, article }) => {
  await article('<icm-card-picker used="Ah 2s2h2d2c"></icm-card-picker>');
  const picker = page.locator('icm-card-picker');
  await picker.evaluate((element) => {
    window.values = [];
    element.addEventListener('change', () => window.values.push(element.value));
  });
  await button(page, 'Card 1: none').tap();
  await expect(button(page, '2')).toBeDisabled();
  await button(page, 'A').tap();
  await expect(button(page, 'ace of hearts')).toBeDisabled();
  const sides = await picker
    .locator('button, input')
    .evaluateAll((targets) =>
      targets.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
    );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  await button(page, 'ace of spades').tap();
  await button(page, 'A').tap();
  await expect(button(page, 'ace of spades')).toBeDisabled();
  await button(page, '10').tap();
  await button(page, '10 of clubs').tap();
  await expect(button(page, 'Card 2: 10 of clubs')).toBeFocused();
  await button(page, 'Card 1: ace of spades').tap();
  await button(page, 'Remove').tap();
  expect(await page.evaluate(() => window.values)).toEqual(['As', 'AsTc', 'Tc']);
});

test('typed cards count only while they can be read', async ({ page, article }) => {
  await article('<icm-card-picker used="Ah"></icm-card-picker>', { lang: 'ja' });
  const box = page.getByRole('textbox');
  await box.fill('ｋ♠ 10d');
  await expect(button(page, '2枚目：ダイヤの10')).toBeVisible();
  for (const [text, complaint] of [
    ['KsAh', 'Ah'],
    ['KsQsJs', '2枚まで'],
    ['Kz', 'Kz'],
  ]) {
    await box.fill(text);
    await expect(page.getByRole('alert')).toContainText(complaint);
    await expect(box).toHaveValue(text);
    await expect(page.locator('icm-card-picker')).toHaveJSProperty('value', 'KsTd');
  }
});

// The expected equities are those of tests/data/hand-equity.json.
test('hand equity says whether it was counted or sampled', async ({ page, article }) => {
  await article(`
    <icm-hand-equity id="exact" hands="9s9h vs AdKc"></icm-hand-equity>
    <icm-hand-equity id="ja" lang="ja" hands="AsKs QhQd" dead-cards="2s3s4s5s6s7s"></icm-hand-equity>
    <icm-hand-equity id="sampled" hands="random vs random vs random"></icm-hand-equity>
    <icm-hand-equity id="twice" hands="AsKs vs AsQd"></icm-hand-equity>`);
  await expect(page.locator('#exact [part=equity]')).toHaveText(['55.7%', '44.3%']);
  await expect(page.locator('#exact')).toContainText('Win 55.5%');
  await expect(page.locator('#exact [part=note]')).toHaveText('Exact. Boards counted: 1,712,304.');
  await expect(page.locator('#ja [part=equity]')).toHaveText(['44.1%', '55.9%']);
  await expect(page.locator('#ja [part=note]')).toContainText('850,668通り');
  await expect(page.locator('#sampled [part=note]')).toContainText('Sampled', { timeout: 20_000 });
  await expect(page.locator('#sampled li').first()).toContainText(/33\.\d%.*standard error 0\.0/s);
  await expect(page.locator('#twice').getByRole('alert')).toContainText('As');
  await expectAccessible(page);
});

test('long work shows an estimate, and can be cancelled and restarted', async ({
  page,
  article,
}) => {
  await article('<icm-hand-equity hands="AhKd vs random vs random"></icm-hand-equity>');
  await expect(page.getByRole('progressbar')).toBeVisible();
  // A million deals with a separate evaluator give 48.2%.
  await expect(page.locator('[part=equity]').first()).toHaveText(/^about 4[78]\.\d%$/);
  await expect(page.getByText(/standard error 0\.\d+ points/)).toHaveCount(3);
  await button(page, 'Cancel').tap();
  await expect(page.getByRole('status')).toHaveText('The calculation was cancelled.');
  await expect(page.locator('[part=note]')).toContainText('A first estimate');
  await button(page, 'Start again').tap();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.locator('icm-hand-equity').evaluate((it) => it.setAttribute('hands', 'AsKs AhKh'));
  await expect(page.locator('[part=equity]')).toHaveText(['50.0%', '50.0%']);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('the exact figure takes the place of the estimate', async ({ page, article }) => {
  await article('<icm-hand-equity hands="random vs random"></icm-hand-equity>');
  await expect(page.locator('[part=note]')).toContainText('Exact.');
  await expect(page.locator('[part=equity]')).toHaveText(['50.0%', '50.0%']);
  await expect(page.getByText('standard error')).toHaveCount(0);
});

test('the calculator goes from nothing to a result, through errors', async ({ page, article }) => {
  await article('<icm-hand-equity editable></icm-hand-equity>');
  const inputs = await watchInputs(page);
  const equities = page.locator('[part=equity]');
  const hand = (number) => page.getByRole('group', { name: `Hand ${number}`, exact: true }).first();
  const text = (label) => page.getByRole('textbox', { name: `${label} as text` });

  await button(hand(1), 'Card 1: none').tap();
  for (const suit of ['spades', 'hearts']) {
    await expect(page.locator('[part=notice]')).toContainText('Pick two cards');
    await button(page, 'A').tap();
    await button(page, `ace of ${suit}`).tap();
  }
  await text('Hand 2').fill('7d2c');
  // This, and QQ against AK below, are in tests/data/hand-equity.json.
  await expect(equities).toHaveText(['87.4%', '12.6%']);

  await button(page.getByRole('group', { name: 'Board' }), 'Card 1: none').tap();
  await button(page, '7').tap();
  await expect(button(page, '7 of diamonds')).toBeDisabled();

  await button(page, '+ Add a hand').tap();
  await text('Hand 1').fill('QQ');
  await text('Hand 2').fill('QQ');
  await text('Hand 3').fill('QQ');
  await expect(page.getByRole('alert')).toContainText('block each other');
  await button(page, 'Hand 1: remove').tap();
  await button(page, 'Hand 2: range grid').tap();
  for (const name of ['QQ', 'AKs', 'AKo']) await page.locator(`[data-hand=${name}]`).tap();
  await expect(equities).toHaveText(['56.1%', '43.9%']);
  expect(await inputs()).toEqual({ hands: 'QQ vs AKs,AKo' });
  await expectAccessible(page);
});

test('a flush card that pairs the board is not an out', async ({ page, article }) => {
  await article(`
    <icm-outs id="turn" hands="AhKh vs QsQd" board="2h7hQc3s"></icm-outs>
    <icm-outs id="ties" lang="ja" hands="As5d 6c5h" board="2c3d4hKs" hand="1"></icm-outs>
    <icm-outs id="early" hands="AhKh vs QsQd" board="2h"></icm-outs>`);
  const hearts = ['jack', 10, 9, 8, 6, 5, 4].map((rank) => `${rank} of hearts`).join(', ');
  await expect(cards(page.locator('#turn'), hearts)).toBeVisible();
  await expect(page.locator('#turn')).toContainText('7 of 44');
  await expect(page.locator('#ties')).toContainText('引き分けになるカード：44枚中3枚');
  await expect(page.locator('#early').getByRole('alert')).toContainText('a flop or a turn');
  await expectAccessible(page);
});

// The equities here and in the next test are in tests/data/hand-equity.json.
test('a spot edits its cards with pickers, and a quiz draws them', async ({ page, article }) => {
  await article(`
    <icm-spot editable hands="AsAc KsKc">
      <icm-value of="hand-equity">82.6%</icm-value>
      <icm-quiz ask="hand-equity"></icm-quiz>
    </icm-spot>`);
  const value = page.locator('icm-value:has([part=value])');
  await expect(cards(page.locator('icm-quiz'), 'king of spades, king of clubs')).toBeVisible();
  await page.getByRole('textbox', { name: 'Hand 2 as text' }).fill('7d2h');
  await button(page, 'Card 2: ace of clubs').tap();
  await button(page, 'A').tap();
  await button(page, 'ace of hearts').tap();
  await button(page, 'Card 2: 2 of hearts').tap();
  await button(page, '2').tap();
  await button(page, '2 of clubs').tap();
  await expect(value).toHaveText('87.4%');
  await button(page, 'Reset').tap();
  await expect(value).toHaveText('82.6%');
  await expect(page.getByRole('textbox', { name: 'Hand 2 as text' })).toHaveValue('KsKc');
});

test('a spot waits for a hand that is half picked or half typed', async ({ article, page }) => {
  await article(`<icm-spot hands="9s9h vs AdKc" editable>
    <icm-hand-equity></icm-hand-equity></icm-spot>`);
  const equity = page.locator('[part=equity]').first();
  const hand = page.getByRole('textbox', { name: 'Hand 2 as text' });
  for (const text of ['Ad', 'AdK']) {
    await hand.fill(text);
    await expect(page.getByText('Pick two cards')).toBeVisible();
    await expect(equity).toHaveText('55.7%');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await hand.blur();
  await expect(page.getByRole('alert')).toBeVisible();
  await hand.fill('9d9c');
  await expect(equity).toHaveText('50.0%');
});
