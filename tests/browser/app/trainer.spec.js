import { readFileSync } from 'node:fs';
import { axeFaults } from '../support/axe.js';
import { layoutFaults } from './access.js';
import { expect, fixture, test } from './support.js';

const SAMPLE = readFileSync('web/app/review/sample.txt', 'utf8');

const link = (page, name) => page.getByRole('link', { name });
const goAllIn = (page) => page.locator('.dock .all-in').click();
const goOn = (page) => page.locator('.dock .next').click();
const turn = (page) => page.locator('.strip h2');
const cardsOf = (page) => page.locator('.scene icm-seats').getAttribute('cards');
const stored = async (app, name) => JSON.parse((await app.stored())[`icm-lab:${name}`]).data;

/** The stored sample, whose round is at its last question. */
async function withSample(app, page) {
  await app.open('#/more');
  await page.evaluate((records) => {
    for (const [key, value] of Object.entries(records)) localStorage[key] = JSON.stringify(value);
  }, fixture('formats/trainer-v1.json').storage);
}

test('a round survives the calculator, a lesson, Back and a reload', async ({ app, page }) => {
  await app.open('#/trainer?format=satellite&kind=call&seats=4');
  await app.button('Start 10 questions').click();
  await expect(page.locator('.scene')).toContainText(/Satellite\s+4 left\s+3 seats to win/);
  const cards = await cardsOf(page);
  await expect.poll(async () => (await stored(app, 'round')).items[2].fields).toBeDefined();
  await page.reload();
  expect(await cardsOf(page)).toBe(cards);

  await app.button('Call').click();
  const gain = await page.locator('.reason dd').first().textContent();
  const [, best] = (await page.locator('.gist h3').textContent()).split(': ');
  await expect(page.locator('.earned')).toContainText(
    best === 'Call' ? 'Nothing lost' : `Lost ${gain.slice(1)}`,
  );
  await expect(page.locator('.grids [role=grid]')).toHaveCount(2);
  await app.button('Open in the calculator').click();
  await expect(page.locator('.best-play b')).toHaveText(best);
  await expect(page.locator('.best-gain b')).toHaveText(gain);

  await page.goBack();
  await link(page, 'Read the lesson').click();
  await expect(page).toHaveURL(/satellites-and-points/);
  await page.locator('.bar [data-place=learn]').click();
  await link(page, 'Continue the round').click();
  await expect(page.locator('.reason dd').first()).toHaveText(gain);
  expect((await stored(app, 'trainer')).answers).toHaveLength(1);
});

test('a double tap neither skips the feedback nor answers the next question', async ({
  app,
  page,
}) => {
  await app.open('#/trainer?seats=3&kind=shove');
  await app.button('Start 10 questions').click();
  await app.button('All-in').dblclick({ delay: 40 });
  await expect(page.locator('.earned')).toBeVisible();
  await expect(turn(page)).toHaveAccessibleName('Question 1 of 10');
  await app.button('Next').dblclick({ delay: 40 });
  await expect(app.button('All-in')).toBeEnabled();
  await expect(turn(page)).toHaveAccessibleName('Question 2 of 10');
  expect((await stored(app, 'trainer')).answers).toHaveLength(1);
});

test('the calculator’s spot is drilled at its own table, after an earlier visit', async ({
  app,
  page,
}) => {
  await app.open('#/trainer');
  await page.locator('.bar a[href="#/calculator/decide"]').click();
  await app.button('Drill this spot').click();
  await expect(page.locator('.scene')).toContainText('All-in from CO. You are BTN.');
  await expect(page.locator('.scene icm-seats')).toHaveAttribute(
    'stacks',
    '4000 / 3000 / 2000 / 1000',
  );
});

test('a reviewed mistake comes back varied on the next day', async ({ app, page }) => {
  await page.clock.install({ time: new Date(2027, 0, 10, 20) });
  await app.open('#/review');
  await app.box('Or paste a hand history').fill(SAMPLE);
  await app.button('Read this text').click();
  await app.button('Start the review').click();
  await expect(link(page, /mistakes come back on later days/)).toBeVisible({ timeout: 30_000 });
  await page.locator('.judged a').first().click();
  const played = await page.locator('icm-worksheet').getAttribute('stacks');
  await app.button('Drill this spot').click();
  await expect(page.locator('.scene icm-seats')).toHaveAttribute('stacks', played);
  await app.open('#/trainer');
  await expect(page.locator('.round-setup')).toBeVisible();
  await expect(page.locator('.due')).toHaveCount(0);

  await page.clock.setSystemTime(new Date(2027, 0, 11, 8));
  await page.reload();
  await app.button('Drill them').click();
  // The costliest comes first: the big blind called off with AJo.
  await expect(page.locator('.scene')).toContainText(/From your own play.*All-in from CO/s);
  await expect(page.locator('.scene icm-seats')).not.toHaveAttribute('stacks', played);
  await app.button('Fold').click();
  const isRight = (await page.locator('.earned b').textContent()) === 'Fine';
  await app.open('#/trainer/mistakes');
  // The gaps of docs/trainer.md: 1, 2 and 6 days.
  await expect(page.getByText(isRight ? 'Due in 2 days' : 'Due tomorrow')).toHaveCount(1);
});

test('a typed-in hand that was a mistake is kept when it is drilled', async ({ app, page }) => {
  await app.open('#/calculator/decide');
  await app.pickHand('72o');
  await app.open('#/review/live');
  await app.button('Call').click();
  await app.button('Drill this spot').click();
  await expect(page.locator('.scene')).toBeVisible();
  await app.open('#/trainer/mistakes');
  await expect(page.locator('.question-rows li')).toContainText(/Due tomorrow\s+Blunder/);
});

test('a summary lists a hand with the play that was made', async ({ app, page }) => {
  await withSample(app, page);
  await app.open('#/trainer/round');
  await page.locator('.dock .fold').click();
  await goOn(page);
  // The sample's third hand faced an all-in and folded, and its fifth was a reshove.
  const deeds = page.locator('.question-rows .what b');
  await expect(deeds.nth(2)).toHaveText('Fold · BB');
  await expect(deeds.nth(4)).toHaveText('All-in · BB');
});

test('a question whose cards cannot be read says so, and can be left out', async ({
  app,
  page,
}) => {
  await withSample(app, page);
  await page.evaluate(() => {
    const round = JSON.parse(localStorage['icm-lab:round']);
    const last = round.data.items.pop();
    for (const hands of ['', 'Zx9'])
      round.data.items.push({ ...last, fields: { ...last.fields, hands } });
    localStorage['icm-lab:round'] = JSON.stringify(round);
  });
  await app.open('#/trainer/round');
  for (const count of [11, 10]) {
    await expect(turn(page)).toHaveAccessibleName(`Question 10 of ${count}`);
    await expect(page.locator('.problem')).toContainText('its cards cannot be read');
    await app.button('Leave it out').click();
  }
  await expect(page.locator('.question-rows li')).toHaveCount(9);
});

test('progress is cleared only after a confirmation', async ({ app, page }) => {
  await withSample(app, page);
  await app.open('#/settings');
  await app.button('Clear my progress').click();
  await app.button('Keep it').click();
  const progress = await stored(app, 'trainer');
  expect(progress.mistakes).not.toEqual([]);
  await app.button('Clear my progress').click();
  await app.button('Clear it').click();
  expect(await stored(app, 'trainer')).toEqual({ answers: [], mistakes: [] });
  expect(await app.stored()).not.toHaveProperty(['icm-lab:round']);
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  expect(await stored(app, 'trainer')).toEqual(progress);
});

test('a drill keeps its choices, question and answer through a lesson and a reload', async ({
  app,
  page,
}) => {
  await app.open('#/drills?skill=equity&level=2&seed=3');
  // First prize only: a tenth of the chips, for 70.
  await page.getByRole('button', { name: '7.00' }).click();
  await page.locator('[part=question] a').click();
  await expect(page).toHaveURL(/icm\.html/);
  await page.goBack();
  await expect(page.locator('[part=feedback]')).toContainText('first prize only');
  await page.getByRole('button', { name: 'Next question' }).dblclick({ delay: 40 });
  await expect(page.locator('[part=next]')).toHaveText('Skip');
  const address = await page.locator('[part=share]').getAttribute('href');
  await page.reload();
  await expect(page.locator('[part=share]')).toHaveAttribute('href', address);
  await expect(page.getByLabel('Skill')).toHaveValue('Prize equity');
  expect((await stored(app, 'drills')).answers).toHaveLength(1);
});

test.describe('on a narrow phone in Japanese', () => {
  test.use({ viewport: { width: 320, height: 640 }, locale: 'ja-JP' });

  test('a round ends in a summary, a range is painted, and all passes axe', async ({
    app,
    page,
  }) => {
    test.slow();
    async function check(shown) {
      await expect(page.locator(shown).first()).toBeVisible();
      await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
      expect.soft(await page.evaluate(layoutFaults), shown).toEqual([]);
      expect.soft(await axeFaults(page), shown).toEqual([]);
    }
    await withSample(app, page);
    await app.open('#/trainer/round');
    await goAllIn(page);
    await check('.reason');
    await goOn(page);
    await check('.round-score');
    await expect(page.locator('.question-rows li')).toHaveCount(10);
    await app.open('#/trainer/mistakes');
    await page.locator('.question-rows a').first().click();
    await app.button('解き直す').click();
    await expect(page.locator('.scene')).toContainText('解き直し');

    await app.open('#/trainer');
    await check('.over-time');
    await app.button('レンジを塗る').click();
    await app.button('3問を始める').click();
    await page.locator('icm-range-editor [data-hand=AA]').click();
    await page.reload();
    await goAllIn(page);
    // 6 of 1,326 combos.
    await expect(page.locator('.gist')).toContainText('塗ったレンジは0.5%');
    // No range folds aces, so nothing is lost by playing too many hands.
    await expect(page.locator('.reason')).toContainText(
      /塗りすぎによる損失\s*(0円|0\.00([点%]|\spt)|\$0\.00)/,
    );
    await expect(page.locator('marked-grid .cell.missed').first()).toBeVisible();
  });
});
