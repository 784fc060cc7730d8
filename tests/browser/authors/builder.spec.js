import { readFileSync } from 'node:fs';
import { loadIcm } from 'icm-lab';
import { axeFaults } from '../support/axe.js';
import { expect, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const choose = (page, element) => page.getByRole('combobox').first().selectOption(element);

async function copied(page, kind) {
  await page.getByRole('button', { name: kind, exact: true }).click();
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a spot becomes a snippet with the right figures and names as text', async ({
  page,
  blog,
  dist,
}) => {
  await page.goto(`${dist}site/builder.html`);
  await field(page, 'Stacks').fill('6 x');
  await expect(page.getByRole('alert')).toContainText('x');
  await expect(page.getByRole('button', { name: 'Copy', exact: true })).toBeDisabled();
  await field(page, 'Stacks').fill('6000 4000');
  await field(page, 'Prizes').fill('70 30');
  await field(page, 'Names, between commas').fill('<i>x</i>, O"Neil &amp; co');
  const table = await copied(page, 'Script');
  await page.reload();
  await choose(page, 'icm-value');
  const sentence = await copied(page, 'Script');
  // Heads-up, B has second prize and 40% of the 40 more that first pays.
  expect(sentence).toContain('>46.00</icm-value>');
  expect(table).toMatch(/54\.00.*46\.00/);

  blog.write(table + sentence);
  expect(blog.run('check', 'post.html').stdout).toContain('printed figures: 1, problems: 0');
  await blog.open();
  const names = page.locator('[part=table] tbody th');
  await expect(names).toHaveText(['<i>x</i>', 'O"Neil &amp; co']);
  await expect(page.locator('i')).toHaveCount(0);
});

test('a written quiz works in an iframe, which grows only at its own word', async ({
  page,
  blog,
  dist,
}) => {
  await page.goto(`${dist}site/builder.html`);
  await choose(page, 'icm-choice');
  await field(page, 'Question').fill('Is 1 < 2 & <b>so on</b>?');
  await page.getByRole('button', { name: 'Add a choice' }).click();
  await page.getByRole('button', { name: 'Add a choice' }).click();
  const choices = page.locator('fieldset');
  const count = await choices.count();
  await choices.nth(-2).getByRole('button').dblclick();
  await expect(choices).toHaveCount(count - 1);
  await field(page, 'Text').last().fill('Surely');
  await page.getByRole('radio').last().check();
  await choices.last().getByRole('button').dblclick();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(field(page, 'Text').last()).toHaveValue('Surely');
  await expect(page.getByRole('radio').last()).toBeChecked();
  await page.getByLabel('Explanation').fill('By counting.');
  const link = await copied(page, 'Link');
  blog.write(`${await copied(page, 'Iframe')}<iframe id="other" src="${link}"></iframe>`);
  await blog.open();

  const frame = page.frameLocator('[data-icm-lab]');
  const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
  const spareHeight = async () =>
    (await heightOf(page.locator('[data-icm-lab]'))) - (await heightOf(frame.locator('main')));
  await expect(frame.getByText('Is 1 < 2 & <b>so on</b>?')).toBeVisible();
  await frame.getByRole('button', { name: 'Surely' }).click();
  await expect(frame.locator('[part=feedback].right')).toBeVisible();
  await expect(frame.getByText('By counting.')).toBeVisible();
  await expect.poll(spareHeight).toBe(0);

  // The other frame has the same origin, so only the source tells the two apart.
  const heard = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener('message', ({ data }) => {
          if (data.height === 9) resolve(document.querySelector('iframe').style.height);
        }),
      ),
  );
  await page
    .frameLocator('#other')
    .locator('main')
    .evaluate(() => parent.postMessage({ type: 'icm-lab-height', height: 9 }, '*'));
  expect(await heard).not.toBe('9px');
});

test('every element has an example whose snippet passes the check', async ({
  page,
  blog,
  dist,
}) => {
  const { declarations } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')).modules[0];
  await page.goto(`${dist}site/builder.html`);
  const snippets = [];
  for (const { tagName } of declarations) {
    await choose(page, tagName);
    await expect(field(page, 'Snippet')).toHaveValue(new RegExp(`<${tagName}[ >]`));
    snippets.push(await field(page, 'Snippet').inputValue());
  }
  blog.write(snippets.join('\n'));
  expect(blog.run('check', 'post.html').stdout).toContain('problems: 0');
});

test.describe('in Japanese on a phone', () => {
  test.use({ locale: 'ja', colorScheme: 'dark' });

  test('the gallery has every figure, fits the screen, and leads to the builder', async ({
    page,
    dist,
  }) => {
    const { figures } = (await loadIcm()).figures();
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    await page.goto(`${dist}site/builder.html#elements`);
    // The gallery has the first spot of tests/data/README.md, and a call of 50 for a pot of 200.
    await expect(page.locator('icm-table').first()).toContainText('38.39');
    expect(await fits()).toBe(true);

    await page.getByRole('link', { name: '数値の一覧' }).click();
    await expect(page.locator('.figures .value')).toHaveText(
      figures.map(() => /\d|コール|フォールド/),
    );
    expect(await fits()).toBe(true);
    const potOdds = page.locator('li', { has: page.getByText('pot-odds', { exact: true }) });
    await potOdds.getByRole('button', { name: 'クイズ' }).click();
    await expect(page.getByRole('button', { name: '25.0%' })).toBeVisible();
    expect(await fits()).toBe(true);
    expect(await axeFaults(page)).toEqual([]);
  });
});

test('what was written for an element is there on coming back to it', async ({ page, dist }) => {
  await page.goto(`${dist}site/builder.html`);
  await choose(page, 'icm-choice');
  await field(page, 'Question').fill('Which is mine?');
  await field(page, 'Text').first().fill('This one');
  await choose(page, 'icm-compare');
  await page
    .getByRole('textbox')
    .and(page.locator('label:has-text("scenario-payouts") *'))
    .fill('90 10');
  await choose(page, 'icm-table');
  await field(page, 'Stacks').fill('7000 2000 1000');
  await page.reload();

  await choose(page, 'icm-choice');
  await expect(field(page, 'Question')).toHaveValue('Which is mine?');
  await expect(field(page, 'Text').first()).toHaveValue('This one');
  await choose(page, 'icm-compare');
  const snippet = await copied(page, 'Script');
  expect(snippet).toContain('scenario-payouts="90 10"');
  expect(snippet).toContain('stacks="7000 2000 1000"');
});

test('a knockout keeps its heads from one element to the next, in a snippet and in a frame', async ({
  page,
  blog,
  dist,
}) => {
  await page.goto(`${dist}site/builder.html`);
  await page.getByLabel('A knockout').check();
  await field(page, 'Bounties (whole heads)').fill('10 20 70');
  await page.getByLabel('A knockout').uncheck();
  await page.getByLabel('A knockout').check();
  await choose(page, 'icm-call-range');
  expect(await copied(page, 'Script')).toContain('bounties="10 20 70"');
  await choose(page, 'icm-value');
  // B has 32.75 from the places, and 30% of the 100 in heads.
  const sentence = await copied(page, 'Script');
  expect(sentence).toContain('>62.75</icm-value>');
  blog.write(sentence.replace('62.75', '32.75'));
  expect(blog.run('check', 'post.html').stdout).toContain('printed 32.75, right value 62.75');

  const link = await copied(page, 'Link');
  expect(link).toContain('#v=2&');
  await page.goto(link);
  await expect(page.locator('icm-value')).toHaveText('62.75');
});

test('a written quiz needs a question and different choices, and keeps its line breaks', async ({
  page,
  dist,
}) => {
  await page.goto(`${dist}site/builder.html`);
  await choose(page, 'icm-choice');
  await field(page, 'Question').fill(' ');
  await expect(page.getByRole('alert')).toHaveText('Write the question.');
  await field(page, 'Question').fill('You hold aces.\nWhat now?');
  await field(page, 'Text').first().fill('Call');
  await field(page, 'Text').last().fill('Ｃall ');
  await expect(page.getByRole('alert')).toContainText('Two choices read the same');
  await expect(page.getByRole('button', { name: 'Copy', exact: true })).toBeDisabled();
  await field(page, 'Text').last().fill('Fold\nat once');
  expect(await copied(page, 'Script')).toMatch(/aces\.<br>What now\?.*Fold<br>at once/s);
});

test('the ranges open on a table of any size, and the equilibrium is solved once', async ({
  page,
  dist,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.messages = 0;
    Worker.prototype.postMessage = function (...message) {
      window.messages++;
      postMessage.apply(this, message);
    };
  });
  await page.goto(`${dist}site/builder.html`);
  for (const stacks of ['12 8', '5000 3000 2000']) {
    await field(page, 'Stacks').fill(stacks);
    for (const name of ['call-range', 'shove-range', 'reshove-range', 'push-fold']) {
      await choose(page, `icm-${name}`);
      await expect(page.locator(`.preview:not([inert]) icm-${name} [part~=grid]`)).toBeVisible();
      await expect(page.locator('.error')).toHaveCount(0);
    }
  }
  await expect(page.locator('icm-push-fold [part~=accuracy]')).toBeAttached();
  const messages = () => page.evaluate(() => window.messages);
  const before = await messages();
  await page.setViewportSize({ width: 900, height: 740 });
  await page.getByRole('button', { name: 'Iframe', exact: true }).click();
  await page.waitForTimeout(500);
  expect(before).toBeGreaterThan(0);
  expect(await messages()).toBe(before);
});
