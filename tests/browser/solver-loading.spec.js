import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../scripts/tools/serve.js';
import { expect, test } from './support/fixtures.js';

/** The percentage shoved heads-up at 10 bb (58 in tests/data/models.json), or an error's code. */
const solve = (page) =>
  page.evaluate(async () => {
    const icm = await IcmLab.loadIcm();
    return icm.solvePushFold({ stacks: [10, 10], smallBlind: 0.5, bigBlind: 1, chipEv: true }).then(
      ({ decisions }) => Math.round(100 * decisions[0].share),
      (error) => error.code,
    );
  });

function solverRequests(page) {
  const addresses = [];
  page.on('request', (request) => {
    if (request.url().includes('icm-lab-solver')) addresses.push(request.url());
  });
  return addresses;
}

async function open(page, address, html, headers = {}) {
  await page.route(address, (route) =>
    route.fulfill({ headers: { 'content-type': 'text/html', ...headers }, body: html }),
  );
  await page.goto(address);
}

test('the solver loads once, on first use', async ({ page, article, dist }) => {
  const requests = solverRequests(page);
  await article('');
  await page.evaluate(() => IcmLab.loadIcm().then(() => {}));
  expect(requests).toEqual([]);
  expect(await Promise.all([solve(page), solve(page)])).toEqual([58, 58]);
  expect(requests).toEqual([`${dist}icm-lab-solver.js`]);
});

test('the reader of hand histories loads on first use too, with its sentences', async ({
  page,
  article,
}) => {
  await article('');
  const text = `${readFileSync('tests/data/histories/wpn.txt', 'utf8')}Poker Hand #TM1:`;
  const request = page.waitForRequest(/icm-lab-history\.js$/);
  const read = await page.evaluate(async (history) => {
    const { hands, skipped } = await (await IcmLab.loadIcm()).parseHands(history);
    return [hands[0].stacksAfter, IcmLab.describeProblem(skipped[0], 'ja')];
  }, text);
  await request;
  // From tests/data/histories/expected.json.
  expect(read).toEqual([[51100, 26300, 83100], 'ハンドが途中で切れています。']);
});

test('the solver loads across origins, under a policy that forbids workers', async ({
  page,
  dist,
}) => {
  const blog = await serve('tests/data');
  const policy = `default-src 'none'; script-src ${dist} 'wasm-unsafe-eval'`;
  await page.goto(`${blog.url}icm.json`);
  await page.setContent(
    `<head><meta http-equiv="content-security-policy" content="${policy}">
    <script src="${dist}icm-lab.js"></script></head>`,
  );
  expect(await solve(page)).toBe(58);
  await blog.close();
});

test('it is found without document.currentScript', async ({ page, dist }) => {
  const html = '<script type="module">import "../../icm-lab.js";</script>';
  await open(page, `${dist}posts/1/index.html`, html);
  expect(await solve(page)).toBe(58);
});

test('it loads from file://', async ({ page }, testInfo) => {
  const file = testInfo.outputPath('article.html');
  writeFileSync(file, `<script src="${pathToFileURL(resolve('dist/icm-lab.js'))}"></script>`);
  await page.goto(pathToFileURL(file).href);
  expect(await solve(page)).toBe(58);
});

test('a page that holds the solver fetches nothing', async ({ page, article }) => {
  const requests = solverRequests(page);
  await article(`<script>${readFileSync('dist/icm-lab-solver.js', 'utf8')}</script>`);
  expect(await solve(page)).toBe(58);
  expect(requests).toEqual([]);
});

test('a failed load is an error, and the next call tries again', async ({ page, article }) => {
  await article('');
  await page.route('**/icm-lab-solver.js', (route) => route.abort(), { times: 1 });
  expect(await solve(page)).toBe('solver-not-loaded');
  expect(await solve(page)).toBe(58);
});

test('the solver script is ASCII', () => {
  expect(readFileSync('dist/icm-lab-solver.js').every((byte) => byte < 128)).toBe(true);
});
