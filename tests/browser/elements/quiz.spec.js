import { axeFaults } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';

// tests/data/README.md works out both spots.
const three = 'stacks="5000 3000 2000" payouts="50 30 20"';
const bubble = 'stacks="2500x4" payouts="50 30 20" hero="A" villain="B"';
const concept = `<icm-quiz>Each further chip is worth
  <icm-choice feedback="Only in a cash game." mistake="face-value">the same</icm-choice>
  <icm-choice correct feedback="The ladder flattens it.">less</icm-choice></icm-quiz>`;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.answers = [];
    document.addEventListener('icm-answer', ({ detail }) => window.answers.push(detail));
  }),
);
const answers = (page) => page.evaluate(() => window.answers);
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a wrong choice is told its mistake and the steps', async ({ page, article }) => {
  await article(`<icm-quiz ask="equity" player="C" ${three} prize-unit="points"></icm-quiz>`);
  await button(page, '20.00 points').click();
  await expect(page.getByRole('status')).toContainText('share of chips: C is sure of 20 points');
  await expect(page.getByRole('list')).toContainText('10 + 8.57 + 10.29 = 28.86');
  expect(await answers(page)).toEqual([
    {
      correct: false,
      given: 20,
      expected: expect.closeTo(28.857143, 5),
      mistake: 'share-of-chips',
    },
  ]);
  expect(await axeFaults(page)).toEqual([]);
});

test('the right answer follows the spot', async ({ page, article }) => {
  await article(
    `<icm-spot stacks="6000 4000" payouts="60 40" editable>
      <icm-quiz ask="equity" player="A"></icm-quiz></icm-spot>`,
    { lang: 'ja' },
  );
  // A has second prize, and 60% and then 75% of the 20 more that first pays.
  await button(page, '52.00').click();
  await expect(page.getByRole('status')).toHaveText('正解です。');
  await page.getByRole('textbox', { name: 'B' }).fill('2000');
  await button(page, '55.00').click();
  expect((await answers(page)).map(({ correct }) => correct)).toEqual([true, true]);
});

test('a typed answer is read in any spelling, within the tolerance', async ({ page, article }) => {
  await article(`<icm-quiz ask="required-equity" ${bubble} tolerance="0.5%"></icm-quiz>`);
  await expect(page.getByText('Right within ±0.5%')).toBeVisible();
  const answer = async (text) => {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  await answer(' ');
  await expect(page.getByRole('alert')).not.toContainText('given');
  await answer('lots');
  await expect(page.getByRole('alert')).toHaveText(/^“lots” is not an amount/);
  await answer('50');
  await expect(page.getByRole('status')).toContainText('That is the answer in chips');
  await button(page, 'Try again').click();
  await expect(page.getByRole('textbox')).toHaveValue('');
  await answer('０．６５');
  await expect(page.getByRole('status')).toContainText('Right.');
  expect(await answers(page)).toHaveLength(2);
});

test('a quiz draws its cards without a second script', async ({ page, article }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(...(request.url().match(/[\w-]+\.js$/) ?? [])));
  await article(`<icm-quiz ask="hand-equity" hands="9s9h vs QQ+" board="Kh7h2c"></icm-quiz>`);
  await expect(page.getByRole('img', { name: '9 of spades, 9 of hearts' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^king of hearts, 7/ })).toBeVisible();
  await expect(page.locator('dl')).toContainText('vs QQ+');
  await page.locator('[part=choice]').first().click();
  await expect(page.locator('[part=feedback]')).toBeVisible();
  expect(scripts).toEqual(['icm-lab.js']);
});

test('a group keeps the score, and can be tried again', async ({ page, article }) => {
  await article(`<icm-quiz-group>${concept}
    <icm-quiz ask="call-or-fold" ${bubble} hands="9s9h AdKc"></icm-quiz></icm-quiz-group>`);
  await button(page, 'less').click();
  await expect(page.getByText('The ladder flattens it.')).toBeVisible();
  await expect(page.getByText('1 of 2 answered')).toBeVisible();
  await button(page, 'Call').click();
  await expect(page.getByText('Score: 1 of 2')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.getByText('0 of 2 answered')).toBeVisible();
  await button(page, 'the same').click();
  expect(await answers(page)).toEqual([
    { correct: true, given: 1, expected: 1, mistake: null },
    { correct: false, given: 'call', expected: 'fold', mistake: 'chips-say-call' },
    { correct: false, given: 0, expected: 1, mistake: 'face-value' },
  ]);
});

test('a choice keeps its cards and line breaks, also in the feedback', async ({
  page,
  article,
}) => {
  await article(`<icm-quiz>Which is ahead?
    <icm-choice correct><icm-cards cards="QsQd"></icm-cards></icm-choice>
    <icm-choice feedback="Close.&#10;But no."><br><icm-cards cards="AhKh"></icm-cards><br>suited</icm-choice>
    </icm-quiz>`);
  const choices = page.locator('[part=choice]');
  await expect(choices.locator('[part~=card]')).toHaveCount(4);
  await expect(choices.locator('br')).toHaveCount(1);
  await choices.filter({ hasText: 'suited' }).click();
  expect(await page.locator('[part=feedback]').innerText()).toMatch(/Close\.\nBut no\..*QsQd/s);
});
