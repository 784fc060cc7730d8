import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectNumbers } from '../lessons/support.js';
import { axeFaults } from '../support/axe.js';
import { expect, fixture, test } from './support.js';

const next = (page) => page.locator('.turn [rel=next]').click();
const link = (page, name) => page.getByRole('link', { name });

test('a newcomer drags chips, answers one question, and finds it all as it was left', async ({
  app,
  page,
}) => {
  await app.open('');
  await page.locator('.starts a[href*=lessons]').click();
  await expect(page.getByRole('heading', { name: 'ICM in three minutes' })).toBeVisible();
  await expect(page.locator('.bar [data-place=learn]')).toBeInViewport();
  await next(page);

  const piles = page.locator('icm-chip-piles [part=seat]');
  const status = page.locator('icm-chip-piles [part=status]');
  // 4/9 × 50,000 + (2/9 × 4/7 + 3/9 × 4/6) × 30,000 + the rest × 20,000 = 36,825
  await piles.nth(0).dragTo(piles.nth(1));
  await expectNumbers(status, '1,000 3,492');
  await expectNumbers(piles.nth(1), '4,000 36,825');
  await piles.nth(0).click();
  await expectNumbers(piles.nth(1), '5,000');
  await piles.nth(0).press('Enter');
  // Heads-up: 30,000 + 20,000 × 2/3.
  await expectNumbers(piles.nth(1), '6,000 43,333');
  await expectNumbers(page.locator('icm-chip-piles [part=share]'), '67% 43%');
  expect(await axeFaults(page)).toEqual([]);

  await app.go('lessons');
  await link(page, /three minutes.*Continue/).click();
  await expectNumbers(piles.nth(1), '6,000');

  await app.openSection('One question');
  await app.button('It breaks even').click();
  await next(page);
  await expect(page.getByRole('heading', { name: 'Lesson finished' })).toBeVisible();
  await app.open('?later#/lessons/ja/three-minutes.html');
  await link(page, /第1問 不正解/).click();
  await expect(page.locator('icm-quiz button.wrong')).toContainText('損も得もない');
});

test('answers of the first release reopen, in steps and in the article', async ({
  app,
  page,
  site,
}) => {
  const record = JSON.stringify(fixture('formats/storage-v1.json')['icm-lab:lessons']);
  await page.goto(`${site}THIRD-PARTY-NOTICES.txt`);
  await page.evaluate((text) => localStorage.setItem('icm-lab:lessons', text), record);
  await app.open('#/lessons/en/icm.html#end');
  await expect(page.locator('.score-sheet a')).toHaveText([
    /Right/,
    /Wrong/,
    /Not answered/,
    /Not answered/,
  ]);
  await link(page, /Question 4/).click();
  await page.locator('icm-quiz [part=input]').fill('51');
  await page.keyboard.press('Enter');
  await expect(page.locator('icm-quiz .feedback.wrong')).toBeVisible();

  await page.goto(`${site}lessons/en/icm.html`);
  await expect(page.locator('#icm-short-stack-equity button.right')).toContainText('28.86');
  await expect(page.locator('#icm-even-bubble .feedback.wrong')).toBeVisible();
  await expect(page.locator('#icm-even-bubble button.wrong')).toHaveCount(0);
  await expect(page.locator('#icm-heads-up .feedback.wrong')).toContainText('51');
  await expectNumbers(page.locator('icm-quiz-group [part=score]'), '3');
  await page.locator('icm-quiz-group [part=score] button').click();
  await expect(page.locator('icm-quiz .feedback')).toHaveCount(0);
});

test('in the single file, a link lands at its place and Back returns to the reader’s', async ({
  page,
}) => {
  const address = pathToFileURL(resolve('dist/icm-lab.html')).href;
  await page.goto(`${address}#/lessons/en/icm.html#covered`);
  await expect(page.getByRole('heading', { name: 'When the shover covers you' })).toBeInViewport();
  await expect(page.locator('#uneven-bubble [part=step]').first()).toBeVisible();
  const onward = link(page, 'The lesson on the bubble factor');
  await onward.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await onward.click();
  await expect(page.getByRole('heading', { name: 'The bubble factor' })).toBeInViewport();
  await page.goBack();
  await expect(page.locator('#uneven-bubble [part=step]').first()).toBeVisible();
  await expect(onward).toBeInViewport();

  // On a bubble, shoving 32o gains chips and loses prizes.
  await page.goto(`${address}#/drills?skill=push-fold&level=2&seed=6`);
  await page.getByRole('button', { name: 'Push' }).click();
  await link(page, 'Read about it in the lesson').first().click();
  await expect(page.getByRole('heading', { name: 'The same seats on a bubble' })).toBeInViewport();
});

test('a lesson that cannot be loaded says so, and can be tried again', async ({ app, page }) => {
  await page.route('**/en.json', (route) => route.abort(), { times: 1 });
  await app.open('#/lessons/en/bounties.html#sources');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await app.button('Try again').click();
  await expect(link(page, 'Bounty Models Explained')).toBeVisible();
});
