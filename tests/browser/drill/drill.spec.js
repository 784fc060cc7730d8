import { axeFaults } from '../support/axe.js';
import { expect, test } from '../support/fixtures.js';

// 1000 against 5000 and 4000, for 70 and 30: 10% × 70 + (10% + 6.67%) × 30 = 12.
const bubble = 'skill="equity" level="2" seed="3"';
// Three stacks of 9.5, 9.5 and 8 blinds, for 65 and 35. The small blind holds 32o, whose shove
// loses 0.31 by a separate solver.
const weakShove = 'skill="push-fold" level="2" seed="6"';

const button = (page, name) => page.getByRole('button', { name });
const choices = (page) => page.locator('[part=choice]');
const link = (page) => page.locator('[part=share]');
const progressOf = (page) => page.locator('icm-drill').evaluate((drill) => drill.progress);
const earlier = (seed) => ({ at: seed, skill: 'outs', level: 1, seed, mistake: null });

const listen = (page) =>
  page.evaluate(() => {
    window.heard = [];
    for (const type of ['icm-answer', 'icm-progress']) {
      document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    }
  });

async function goOn(page) {
  const before = await link(page).getAttribute('href');
  await page.locator('[part=next]').click();
  await expect(link(page)).not.toHaveAttribute('href', before);
}

test('a wrong answer is named, recorded once, and linked to its lesson', async ({
  page,
  article,
  dist,
}) => {
  await article(`<icm-drill ${bubble} lessons="lessons/en"></icm-drill>`);
  await listen(page);
  await button(page, '7.00').click();
  await button(page, '12.00').dispatchEvent('click');
  await expect(page.locator('[part=feedback]')).toContainText('first prize only');
  await expect(page.getByRole('row', { name: /Prize equity/ })).toContainText(/0\/1\s+0%/);
  for (const part of ['question', 'mistake']) {
    await expect(page.locator(`[part=${part}] a`)).toHaveAttribute(
      'href',
      `${dist}lessons/en/icm.html#equity`,
    );
  }
  const answer = { skill: 'equity', level: 2, seed: 3, mistake: 'first-prize-only' };
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    { type: 'icm-progress', progress: { version: 1, answers: [answer] } },
    { type: 'icm-answer', correct: false, given: 7 },
  ]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a missed question returns after three others', async ({ page, article }) => {
  await article(`<icm-drill ${bubble} permalink="#/drills?"></icm-drill>`);
  await button(page, '7.00').click();
  for (let others = 0; others < 3; others++) {
    await goOn(page);
    await choices(page).first().click();
  }
  await goOn(page);
  await expect(link(page)).toHaveAttribute('href', /#\/drills\?skill=equity&level=2&seed=3$/);
  await expect(page.locator('.heading')).toContainText('Review');
  await expect(page.locator('.heading')).toBeFocused();
  await button(page, '12.00').click();
  await expect(page.locator('[part=feedback]')).toContainText('Right');
});

test('a copied link replays the question', async ({ page, article, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await article('<icm-drill permalink="#/drills?"></icm-drill>');
  await page.getByLabel('Skill').selectOption({ label: 'Bubble factor' });
  await page.getByLabel('Level').selectOption({ label: 'Hard' });
  await expect(link(page)).toHaveAttribute('href', /skill=bubble-factor&level=3/);
  await expect(choices(page)).toHaveCount(4);
  const asked = await choices(page).allInnerTexts();
  await link(page).click();
  await expect(page.getByText('Copied')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await article(`<icm-drill ${copied.split('?')[1].replaceAll('&', ' ')}></icm-drill>`);
  await expect(choices(page)).toHaveText(asked);
});

test('progress can be set at any time, and leaves the question alone', async ({
  page,
  article,
}) => {
  const saved = { version: 1, answers: [earlier(1)] };
  await article(`<icm-drill permalink="?"></icm-drill>
    <script>document.querySelector('icm-drill').progress = ${JSON.stringify(saved)}</script>`);
  await expect(page.getByRole('row', { name: /Outs/ })).toContainText('1/1');
  const address = await link(page).getAttribute('href');
  const set = (progress) =>
    page.locator('icm-drill').evaluate((drill, value) => {
      drill.progress = value;
    }, progress);
  await set({ version: 1, answers: [earlier(2), earlier(1)] });
  await expect(page.getByRole('row', { name: /Outs/ })).toContainText('2/2');
  await set({ version: 2 });
  await expect(page.getByRole('alert')).toContainText('not loaded');
  expect((await progressOf(page)).answers).toEqual([earlier(1), earlier(2)]);
  await expect(link(page)).toHaveAttribute('href', address);
});

test('a push is scored by the equity that it loses, and the range follows', async ({
  page,
  article,
}) => {
  await article(`<icm-drill ${weakShove}></icm-drill>`);
  await listen(page);
  const gain = await page.evaluate(async () => {
    const icm = await IcmLab.loadIcm();
    const table = { stacks: [5700, 5700], otherStacks: [4800], smallBlind: 300, bigBlind: 600 };
    const { decisions } = await icm.solvePushFold({ ...table, payouts: [65, 35] });
    return decisions[0].gains['32o'];
  });
  await expect(page.locator('icm-range')).toHaveCount(0);
  await button(page, 'Push').click();
  await expect(page.locator('[part=feedback]')).toContainText(`loses ${(-gain).toFixed(3)}`);
  await expect(page.locator('icm-range [part~=cell]')).toHaveCount(169);
  expect(await page.evaluate(() => window.heard.at(-1))).toEqual({
    type: 'icm-answer',
    correct: false,
    given: 'push',
    expected: 'fold',
    mistake: 'range-for-chips',
  });
});

test('a question is untouched by a spot around it, and by a change of language', async ({
  page,
  article,
}) => {
  await article(`<icm-spot stacks="1 2" payouts="9" names="X,Y" digits="4" hero="Y">
    <icm-drill ${bubble}></icm-drill></icm-spot>`);
  await button(page, /^\s*12\.00 pt\s*$/).click();
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'ja'));
  await expect(page.locator('[part=feedback]')).toContainText('正解です');
  await expect(button(page, '次の問題へ')).toBeVisible();
  expect((await progressOf(page)).answers).toHaveLength(1);
});

for (const [attributes, sentence] of [
  ['skill="bluffing"', '“bluffing”'],
  ['skill="ev" seed="5"', 'level is missing'],
  ['skill="ev" level="1" seed="1.5"', '1.5'],
]) {
  test(`${attributes} is explained, and the learner can go on`, async ({ page, article }) => {
    await article(`<icm-drill ${attributes}></icm-drill>`);
    await expect(page.getByRole('alert')).toContainText(sentence);
    await button(page, 'Skip').click();
    await expect(choices(page).first()).toBeVisible();
  });
}

test('without the solver, a push/fold question says so and can be left', async ({
  page,
  article,
}) => {
  await page.route('**/icm-lab-solver.js', (route) => route.abort());
  await article(`<icm-drill ${weakShove}></icm-drill>`);
  await expect(page.getByRole('alert')).toContainText('icm-lab-solver.js');
  await page.getByLabel('Skill').selectOption({ label: 'Pot odds' });
  await expect(choices(page)).toHaveCount(4);
});

test('an address that is not a page gives no link', async ({ page, article }) => {
  await article(
    `<icm-drill ${bubble} permalink="javascript:0//" lessons="javascript:0"></icm-drill>`,
  );
  await button(page, '7.00').click();
  await expect(page.locator('[part=mistake]')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});

for (const [lang, attributes] of [
  ['ja', 'skill="call-or-fold" level="3" seed="1"'],
  ['en', weakShove],
]) {
  test(`on a phone it fits, passes axe, and shows the reason above Next (${lang})`, async ({
    page,
    article,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await article(`<icm-drill ${attributes} permalink="?" lessons="."></icm-drill>`, { lang });
    await choices(page)
      .nth(lang === 'ja' ? 1 : 0)
      .click();
    await expect(page.locator('[part=mistake] a')).toBeVisible();
    await expect(page.locator('[part=next]')).toBeInViewport({ ratio: 1 });
    const feedback = await page.locator('[part=feedback]').boundingBox();
    const next = await page.locator('[part=next]').boundingBox();
    expect(feedback.y + feedback.height).toBeLessThanOrEqual(next.y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await axeFaults(page)).toEqual([]);
  });
}
