import { axeFaults } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';

const spot = (content, attributes = '') =>
  `<icm-spot stacks="5000 3000 2000" payouts="50 30 20" editable ${attributes}>${content}</icm-spot>`;
const equityOfA = '<icm-value of="equity" player="A">38.39</icm-value>';
const values = (page) => page.locator('icm-value:has([part=value])');

// The figures are those of tests/api/tournament.test.js, which gives their source.
test('a table shows places, equities, shares and a check row', async ({ page, article }) => {
  await article(
    '<icm-table stacks="460/340/200" payouts="55/27/18" digits="6" row-totals></icm-table>',
  );
  await expect(page.locator('tbody tr').nth(1).locator('td')).toHaveText([
    '340 34.000000%',
    '33.951667 33.951667%',
    '34.000000%',
    '37.462963%',
    '28.537037%',
    '100.000000%',
  ]);
  await expect(page.locator('tfoot td').nth(1)).toHaveText('100.000000 100.000000%');
});

test('everything follows as the reader types, and reset undoes it', async ({ page, article }) => {
  await article(
    spot(`${equityOfA}<icm-table></icm-table><icm-steps of="equity" player="A"></icm-steps>
      <icm-chart></icm-chart><icm-chart kind="chip-value"></icm-chart>
      <icm-when of="equity" player="A" above="35">ahead</icm-when>`),
    { lang: 'ja' },
  );
  await expect(page.locator('icm-steps')).toContainText('3,000/10,000 × 5,000/7,000 = 21.43%');
  await expect(page.locator('icm-steps')).toContainText('25 + 10.18 + 3.21 = 38.39');
  // 38.39 for five thousands of chips.
  await expect(page.locator('icm-chart svg').last()).toContainText('現在 7.68');
  expect(await axeFaults(page)).toEqual([]);

  await page.getByRole('textbox', { name: 'A' }).fill('３０００');
  await page.getByRole('textbox', { name: 'C' }).fill('3k');
  for (const tag of ['icm-value', 'icm-table', 'icm-steps']) {
    await expect(page.locator(tag)).toContainText('33.33');
  }
  await expect(page.locator('icm-chart svg').first()).toContainText('33.3%');
  await expect(page.getByText('ahead')).toBeHidden();

  await page.getByRole('button', { name: '元に戻す' }).click();
  await expect(values(page)).toHaveText('38.39');
  await expect(page.getByText('ahead')).toBeVisible();
});

test('a half-typed value is named, and wipes nothing', async ({ page, article }) => {
  await article(spot(equityOfA));
  for (const [typed, message] of [
    ['', 'missing'],
    ['5o', '5o'],
    ['-5', '-5'],
  ]) {
    await page.getByRole('textbox', { name: 'A' }).fill(typed);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(values(page)).toHaveText('38.39');
  }
});

test('a pasted list replaces the stacks, and its names stay text', async ({ page, article }) => {
  await article(spot('<icm-table></icm-table>'));
  await page.getByRole('button', { name: 'As text' }).first().click();
  await page.getByRole('textbox', { name: 'Stacks' }).fill('<b>x</b>\t6000\nLee, Ann\t4000');
  await expect(page.locator('tbody th')).toHaveText(['<b>x</b>', 'Lee, Ann']);
  // Heads-up: 30, and 60% of the other 20.
  await expect(page.locator('tbody .key').first()).toContainText('42.00');
});

test('players and prizes can be added and removed', async ({ page, article }) => {
  await article(spot(equityOfA));
  await page.getByRole('button', { name: 'Prizes: remove the last' }).click();
  // 50 × 0.5 + 30 × 0.3393, with no third prize.
  await expect(values(page)).toHaveText('35.18');
  await page.getByRole('button', { name: 'Stacks: add one' }).click();
  await expect(page.getByRole('textbox', { name: 'D', exact: true })).toHaveValue('2000');
});

test('a value is written as the author wrote theirs', async ({ page, article }) => {
  // Each has 25, and a double-up has 115/3. So a call needs 15/23, and at 50% it loses 35/6.
  const printed = [
    ['of="required-equity"', '0.600', '0.652'],
    ['of="required-equity"', '60%', '65%'],
    ['of="required-equity" unit="percent"', '60.0', '65.2'],
    ['of="required-equity"', '65,2 %', '65,2 %'],
    ['of="bubble-factor"', '1.00倍', '1.88倍'],
    ['of="prize-ev" win="50%"', '+1.0', '−5.8'],
    ['of="prize-ev" win="50%" absolute', '1.0', '5.8'],
    ['of="equity" payouts="50万 30万 20万"', '¥1,000', '¥250,000'],
    ['of="equity" payouts="50万 30万 20万"', '1.0万円', '25.0万円'],
    ['of="equity" digits="3"', '', '25.000'],
    ['of="call-or-fold" win="60%"', 'call', 'fold'],
    ['of="bubble-factor" payouts="10x4"', '1.00', /^— \(.*flat prizes/],
  ];
  await article(`<icm-spot stacks="2500x4" payouts="50 30 20" hero="A" villain="B">
    ${printed.map(([attributes, text]) => `<icm-value ${attributes}>${text}</icm-value>`).join(' ')}
  </icm-spot>`);
  await expect(values(page)).toHaveText(printed.map((row) => row[2]));
});

test('a big field is computed in a worker, and draws few rows', async ({ page, article }) => {
  const worker = page.waitForEvent('worker');
  await article('<icm-table stacks="1000x100000" payouts="200x15000"></icm-table>');
  await worker;
  await expect(page.locator('tbody .key').first()).toContainText('30.00');
  await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(0, 1e9));
  await expect(page.locator('tbody tr[aria-rowindex="100001"]')).toBeInViewport();
  expect(await page.locator('tbody tr').count()).toBeLessThan(50);
});

test('the language follows the nearest lang, also when it changes', async ({ page, article }) => {
  await article('<div lang="ja"><icm-table stacks="2 1" payouts="3"></icm-table></div>');
  await expect(page.locator('thead')).toContainText('1位');
  await page.locator('div[lang]').evaluate((element) => element.removeAttribute('lang'));
  await expect(page.locator('thead')).toContainText('1st');
});

test('a computed figure is in the text of its sentence, and keeps the printed style', async ({
  page,
  article,
}) => {
  await article(`<icm-spot stacks="460/340/200" payouts="55/27/18">
    <p>B has <icm-value of="equity" player="B"> <b>$9.9</b> </icm-value> now.</p></icm-spot>`);
  const sentence = () => page.locator('p').first().innerText();
  const setStacks = (stacks) =>
    page.locator('icm-spot').evaluate((spot, text) => spot.setAttribute('stacks', text), stacks);
  await expect.poll(sentence).toBe('B has $34.0 now.');
  await setStacks('500/0/500');
  await expect.poll(sentence).toBe('B has $18.0 now.');
  await page.locator('icm-value b').evaluate((bold) => {
    bold.textContent = '9.999';
  });
  await expect(page.locator('icm-value')).toHaveText('18.000');
});
