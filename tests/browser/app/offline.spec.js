import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeServiceWorkers } from '../../../scripts/bundle/service-worker.js';
import { serve } from '../../../scripts/tools/serve.js';
import { expect, player, THREE_EQUITIES, THREE_STACKS, test } from './support.js';

test.use({ serviceWorkers: 'allow' });

/** Serves a copy of the site from a sub-path, and visits it until it is stored. */
async function install(page, alter) {
  const root = test.info().outputPath('host');
  const folder = join(root, 'poker/tools');
  cpSync('dist/site', folder, { recursive: true });
  alter?.(folder);
  const server = await serve(root);
  const site = `${server.url}poker/tools/`;
  await page.goto(`${site}#/settings`);
  await expect(page.getByText('Ready for use offline')).toBeVisible();
  return { folder, server, site };
}

/** Makes the folder another build, whose scripts each leave a mark when they run. */
async function publishSecondBuild(folder, scripts = ['app.js', 'icm-lab-solver.js']) {
  for (const script of scripts) {
    appendFileSync(join(folder, script), `;(window.secondBuild ??= []).push('${script}');`);
  }
  const worker = readFileSync(join(folder, 'service-worker.js'), 'utf8');
  await writeServiceWorkers(folder, worker.slice(worker.indexOf('\n') + 1));
}

/** The calculator, the solver, a lesson with its quiz and its link back, the trainer and a drill. */
async function useEverything(page) {
  const app = player(page);
  await app.go('calculator/equity');
  await app.paste('stacks', THREE_STACKS);
  await expect(app.answer).toHaveText(THREE_EQUITIES);
  await app.go('calculator/decide');
  await expect(app.facts.first()).toContainText('%');

  await app.go('lessons');
  await page.getByRole('link', { name: /ICM and the bubble/ }).click();
  await app.openSection('Quiz');
  const quiz = page.locator('#icm-short-stack-equity');
  await quiz.getByRole('button', { name: /28\.86/ }).click();
  await expect(quiz.locator('[part=feedback]')).toContainText('Right');
  await app.openSection('Each chip is worth less than the last');
  await page.locator('icm-spot a[href*="#/calculator?"]').first().click();
  await expect(page.getByText('Opened the spot from the link')).toBeVisible();
  await app.go('lessons');
  await expect(page.getByRole('link', { name: /ICM and the bubble/ })).toContainText(/1 of \d+/);

  await app.go('trainer');
  await app.button('Start 10 questions').click();
  await app.button('Fold').click();
  await expect(page.locator('.earned')).toBeVisible();

  await app.go('drills');
  await expect(page.locator('icm-drill [part=choice]').first()).toBeVisible();
}

test('after one visit, everything works with the server stopped', async ({ page, context }) => {
  const { server, site } = await install(page);
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  await server.close();

  await page.goto(`${site}?from=home-screen`);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  await useEverything(page);
});

test('an update is offered, never mixes builds, and loses nothing typed', async ({
  page,
  context,
}) => {
  const { folder, server, site } = await install(page);
  const app = player(page);
  const marks = (tab) => tab.evaluate(() => window.secondBuild).catch(() => undefined);
  try {
    await publishSecondBuild(folder);
    await page.goto(`${site}?second#/calculator`);
    const otherPage = await context.newPage();
    await otherPage.goto(site);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(app.button('Update')).toBeVisible();

    // The solver loads late, and must still be the first build's.
    await app.paste('stacks', THREE_STACKS);
    await app.go('calculator/bubble');
    await page.evaluate(async () => {
      const spot = { stacks: [10, 10], smallBlind: 0.5, bigBlind: 1, chipEv: true };
      await (await IcmLab.loadIcm()).solvePushFold(spot);
    });
    expect(await marks(page)).toBeUndefined();

    await app.go('calculator/equity');
    await player(otherPage).box('Stack of A').fill('4321');
    await app.box('Stack of C').fill('1万5');
    await app.button('Update').click();
    for (const tab of [page, otherPage]) await expect.poll(() => marks(tab)).toEqual(['app.js']);
    await expect(app.answer).toHaveText(THREE_EQUITIES);
    await expect(app.box('Stack of C')).toHaveValue('1万5');
    await expect(player(otherPage).box('Stack of A')).toHaveValue(/4,?321/);
  } finally {
    await server.close();
  }
});

test('the builder is stored, with scripts of its own build, only once it is opened', async ({
  page,
}) => {
  const { folder, server, site } = await install(page);
  expect(
    await page.evaluate(() => caches.match('builder.js', { ignoreSearch: true }).then(Boolean)),
  ).toBe(false);
  await publishSecondBuild(folder, ['icm-lab.js']);
  await page.goto(`${site}builder.html`);
  expect(await page.evaluate(() => window.secondBuild)).toEqual(['icm-lab.js']);
  await page.waitForFunction(() =>
    navigator.serviceWorker.controller.scriptURL.includes('builder'),
  );
  await server.close();

  await page.reload();
  await expect(page.locator('.preview icm-table')).toContainText('38.39');
  await page.getByRole('link', { name: 'ICM Lab', exact: true }).click();
  await expect(page.locator('a[href="builder.html"]').first()).toBeAttached();
});

test('a host that compresses the icons again does not prevent offline use', async ({ page }) => {
  const { server } = await install(page, (folder) =>
    appendFileSync(join(folder, 'icon-192.png'), 'changed'),
  );
  await server.close();
  await page.reload();
  await expect(page.getByText('Ready for use offline')).toBeVisible();
});

test('the single file is the whole app, and asks for no other', async ({ page }) => {
  const address = pathToFileURL(resolve('dist/icm-lab.html')).href;
  const requests = new Set();
  page.on('request', (request) => requests.add(request.url()));
  await page.goto(address);
  await useEverything(page);
  expect([...requests].filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test.describe('a browser that cannot run the app', () => {
  test.use({ serviceWorkers: 'block' });

  test('is told so when it has no WebAssembly', async ({ app, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await app.open();
    await expect(page.getByRole('alert')).toContainText('Lockdown Mode');
  });

  test('is told so when it cannot read the scripts', async ({ app, page }) => {
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
    await app.open();
    await expect(page.getByText('Safari 16.4 or later')).toBeVisible();
  });
});
