// The script on pages that it does not control.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.js';

// “three left” in tests/data/icm.json gives its equities.
const inputs = 'stacks="5000 3000 2000" payouts="50 30 20"';
const table = `<icm-table ${inputs}></icm-table>`;
const value = `<icm-value of="equity" player="A" ${inputs}>1.00</icm-value>`;
const tag = '<script src="icm-lab.js"></script>';
/** It lives in the script that loads on first use. */
const deal = `<icm-deal ${inputs}></icm-deal>`;

const expectTable = (page) => expect(page.locator('icm-table')).toContainText('38.39');

/** Serves a whole page, beside the script or from the other name of the loopback address. */
async function open(page, dist, body, { headers = {}, elsewhere = false } = {}) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const address = `${elsewhere ? dist.replace('127.0.0.1', 'localhost') : dist}host.html`;
  const allHeaders = { 'content-type': 'text/html; charset=utf-8', ...headers };
  await page.route(address, (route) => route.fulfill({ headers: allHeaders, body }));
  // Chromium asks the user before a page that it did not fetch itself reaches a local address.
  await page.context().grantPermissions(['local-network-access']);
  await page.goto(address);
  return errors;
}

const amd = '<script>window.define = () => { throw new Error("AMD"); }; define.amd = {};</script>';
const noCurrentScript =
  '<script>Object.defineProperty(document, "currentScript", { value: undefined });</script>';
const content = `${table}${value}${deal}`;

for (const [name, page_] of Object.entries({
  'in the head': `<head>${tag}</head><body>${content}`,
  'at the end': `<body>${content}${tag}`,
  deferred: `<script src="icm-lab.js" defer></script><body>${content}`,
  twice: `${tag}<body>${content}${tag}`,
  'after many elements, with the extras straight after it': `<body>${table}${value}
    ${'<icm-spot></icm-spot>'.repeat(12)}<icm-spot ${inputs}><icm-deal></icm-deal></icm-spot>
    ${tag}<script src="icm-lab-extras.js"></script>`,
  'beside an AMD loader': `${amd}${tag}<body>${content}`,
  'without document.currentScript': `${noCurrentScript}${tag}<body>${content}`,
})) {
  test(`the script works ${name}`, async ({ page, dist }) => {
    const errors = await open(page, dist, `<!doctype html><html lang="en">${page_}`);
    await expectTable(page);
    await expect(page.locator('icm-value:has([part=value])')).toHaveText('38.39');
    await expect(page.locator('icm-deal')).toContainText('38.39');
    expect(errors).toEqual([]);
  });
}

test('the script and its worker run from another origin without CORS', async ({ page, dist }) => {
  const body = `<script src="${dist}icm-lab.js"></script><body>${table}${deal}`;
  await open(page, dist, body, { elsewhere: true });
  await expect(page.locator('icm-deal')).toContainText('38.39');
  const worker = page.waitForEvent('worker');
  const { equities } = await page.evaluate(async () =>
    (await IcmLab.loadIcm()).async.equity({ stacks: [3, 1], payouts: [8] }),
  );
  await worker;
  expect(equities).toEqual([6, 2]);
});

test('the scripts are printable ASCII only', () => {
  const scripts = globSync('dist/icm-lab*.js');
  expect(scripts).toContain('dist/icm-lab.js');
  for (const script of scripts)
    expect(readFileSync(script, 'latin1').match(/[^\t\n -~]/g)).toBeNull();
});

for (const [charset, sato] of Object.entries({ shift_jis: '8db293a1', 'euc-jp': 'bab4c6a3' })) {
  test(`a page in ${charset} reads and writes Japanese`, async ({ page, dist }) => {
    const body = Buffer.concat([
      Buffer.from(`<html lang="ja">${tag}<icm-table ${inputs} names="`),
      Buffer.from(sato, 'hex'),
      Buffer.from('"></icm-table>'),
    ]);
    await open(page, dist, body, { headers: { 'content-type': `text/html; charset=${charset}` } });
    await expect(page.locator('thead')).toContainText('スタック');
    await expect(page.locator('tbody th').first()).toHaveText('佐藤');
  });
}

test('elements can be added, moved and removed later', async ({ page, article }) => {
  await article(`<icm-spot id="one" ${inputs}></icm-spot>
    <icm-spot id="two" stacks="6000 4000" payouts="60 40"></icm-spot>`);
  const move = (id) =>
    page.evaluate((to) => {
      window.moved ??= document.createElement('icm-table');
      document.getElementById(to).append(window.moved);
    }, id);
  await move('one');
  await expectTable(page);
  await move('two');
  // Heads-up: 40, and 60% of the other 20.
  await expect(page.locator('icm-table')).toContainText('52.00');
  await page.evaluate(() => window.moved.remove());
  await page.locator('#one').evaluate((spot) => spot.setAttribute('payouts', '100'));
  await move('one');
  await expect(page.locator('tbody .key').first()).toContainText('50.00');
});

test('a theme cannot reach in, and its font and colour carry over', async ({ page, article }) => {
  const head = `<style>html { font-size: 62.5% }
    body { font: 1.6rem serif; color: rgb(230, 230, 230); background: #111 }
    table, td, th, button { display: block !important; font-size: 40px !important; color: red !important }
    icm-quiz { --icm-radius: 3px } icm-quiz::part(choice) { font-style: italic }</style>`;
  await article(`${table}<icm-quiz ask="equity" player="A" ${inputs}></icm-quiz>`, { head });
  const cell = page.locator('tbody .key').first();
  await expect(cell).toHaveCSS('display', 'table-cell');
  await expect(cell).toHaveCSS('color', 'rgb(230, 230, 230)');
  await expect(cell).toHaveCSS('font-family', 'serif');
  const choice = page.getByRole('button').first();
  await expect(choice).toHaveCSS('font-size', '16px');
  await expect(choice).toHaveCSS('border-radius', '3px');
  await expect(choice).toHaveCSS('font-style', 'italic');
});

test('a 280 px column inside a closed <details> holds everything', async ({ page, article }) => {
  await article(`<details id="column" style="width: 280px"><summary>More</summary>
    <icm-spot stacks="123456x9" payouts="50 30 20" player="A" editable><icm-table></icm-table>
      <icm-chart></icm-chart><icm-chart kind="chip-value"></icm-chart>
      <icm-steps of="equity"></icm-steps><icm-quiz ask="equity"></icm-quiz></icm-spot></details>`);
  await expect(page.locator('icm-quiz button')).toHaveCount(4);
  await page.getByText('More', { exact: true }).click();
  await expect(page.locator('icm-chart svg').last()).toHaveAttribute('width', '280');
  expect(await page.locator('#column').evaluate((column) => column.scrollWidth)).toBe(280);
});

test('a CSP with no inline styles and no workers is enough', async ({ page, article }) => {
  const refused = [];
  page.on('console', (message) => /style/i.test(message.text()) && refused.push(message.text()));
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  await article(`<icm-table stacks="10x500" payouts="50x100"></icm-table>${deal}`, {
    headers: { 'content-security-policy': policy },
  });
  const cell = page.locator('icm-table tbody .key').first();
  await expect(cell).toContainText('10.00');
  await expect(cell).toHaveCSS('font-weight', '700');
  await expect(page.locator('icm-deal')).toContainText('38.39');
  expect(refused).toEqual([]);
});

test('where wasm cannot run, the author’s own text stays', async ({ page, article }) => {
  await article(
    `${value}<icm-table ${inputs}>A has 38.39</icm-table><icm-chart ${inputs}></icm-chart>`,
    {
      headers: { 'content-security-policy': "script-src 'self'" },
    },
  );
  await expect(page.locator('icm-chart')).toContainText("add 'wasm-unsafe-eval' to script-src");
  expect(await page.locator('main').innerText()).toMatch(/1\.00\s+A has 38\.39/);
  await expect(page.getByRole('alert')).toHaveCount(1);
});

test('only a browser that cannot compile the engine is told to be newer', async ({
  page,
  article,
}) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('No SIMD'));
  });
  await article(`<icm-table ${inputs}></icm-table>`);
  await expect(page.getByRole('alert')).toContainText('Safari 16.4 or later');
});

test('paragraphs, breaks and keyword links from a blog change nothing', async ({
  page,
  article,
}) => {
  await article(`<p><icm-spot ${inputs}></p>
    <p>B: <icm-value of="equity" player="B"><a class="keyword" href="#">1.0</a></icm-value><br>
    <icm-table><br></icm-table></p>
    <p><icm-quiz ask="equity" player="A"><br>\n</icm-quiz></p>
    <p></icm-spot></p>
    <icm-quiz><p>Pick<br><icm-choice correct><a href="#">ICM</a> does</icm-choice><br>
      <icm-choice>Chips do</icm-choice></p></icm-quiz>`);
  await expectTable(page);
  await expect(page.locator('icm-value:has([part=value])')).toHaveText('32.8');
  await expect(page.getByText('What is A’s equity?')).toBeVisible();
  await page.getByRole('button', { name: 'ICM does' }).click();
  await expect(page.getByText('Right.')).toBeVisible();
});

test('curled quotes are undone, but never in silence where words may be lost', async ({
  page,
  article,
}) => {
  await article(`<icm-value of=”equity” player=”B” stacks=”460/340/200″ payouts=”55/27/18″>1.00</icm-value>
    <icm-table stacks=”5000 3000 2000″ payouts=”50 30 20″></icm-table>
    <icm-chart stacks=”2500 2500 2500 2500″ payouts=”50/30/20″></icm-chart>`);
  // From tests/api/tournament.test.js.
  await expect(page.locator('icm-value:has([part=value])')).toHaveText(['33.95']);
  await expectTable(page);
  await expect(page.locator('icm-table')).toContainText('was read as “5000 3000 2000”');
  await expect(page.locator('icm-chart').getByRole('alert')).toContainText('straight quotes');
});

test('a mistake shows in place, says how to mend it, and harms no other', async ({
  page,
  article,
}) => {
  const mistakes = [
    ['<icm-table stacks="5000 3OOO" payouts="1"></icm-table>', /stacks: “3OOO”/],
    [`<icm-table ${inputs} unit="¥"></icm-table>`, /unit: “¥” is not an amount/],
    [`<icm-table ${inputs} big-blind="5%"></icm-table>`, /big-blind: “5%” is a percentage/],
    [`<icm-value of="equity" player="A" ${inputs} per="x"></icm-value>`, /per: “x”/],
    ['<icm-table stacks="5000 3000"></icm-table>', /payouts is missing/],
    [`<icm-table ${inputs} dead_money="1 1 1"></icm-table>`, /Did you mean dead-money/],
    [`<icm-value of="equty" ${inputs}></icm-value>`, /Did you mean “equity”/],
    [`<icm-value of="equity" player="Z" ${inputs}></icm-value>`, /Use one of: A, B, C/],
    [`<icm-chart kind="pie" ${inputs}></icm-chart>`, /share, chip-value/],
    ['<icm-quiz><icm-choice>a</icm-choice><icm-choice>b</icm-choice></icm-quiz>', /mark one/],
    ['<icm-tabel></icm-tabel>', /Check its spelling/],
  ];
  await article(`${mistakes.map(([markup]) => `<section>${markup}</section>`).join('')}${value}`);
  await expect(page.locator('section')).toContainText(mistakes.map(([, message]) => message));
  await expect(page.locator('main > icm-value:has([part=value])')).toHaveText('38.39');
});

test('fifty elements share one engine, work in turns, and are freed', async ({ page, article }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.engines = 0;
    WebAssembly.instantiate = (...input) => {
      window.engines++;
      return instantiate(...input);
    };
  });
  await article(`<icm-spot ${inputs} player="A"></icm-spot>`);
  // How long a task takes is for the bench to say; here, no task may draw more than one element.
  const mostInOneTask = await page.evaluate(async () => {
    const five = `<icm-table></icm-table><icm-chart></icm-chart><icm-steps of="equity"></icm-steps>
      <icm-value of="equity"></icm-value><icm-quiz ask="equity"></icm-quiz>`;
    const spot = document.querySelector('icm-spot');
    spot.innerHTML = five.repeat(10);
    window.references = [...spot.children].map((child) => new WeakRef(child));
    const drawn = () =>
      [...spot.children].filter((child) => child.shadowRoot?.querySelector('[part]')).length;
    const setTimer = window.setTimeout;
    let [most, before] = [0, 0];
    window.setTimeout = (run, delay) =>
      setTimer(() => {
        most = Math.max(most, drawn() - before);
        before = drawn();
        run();
      }, delay);
    while (before < 50) await new Promise((resolve) => setTimeout(resolve, 20));
    window.setTimeout = setTimer;
    spot.replaceChildren();
    return most;
  });
  expect(mostInOneTask).toBe(1);
  expect(await page.evaluate(() => window.engines)).toBe(1);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => window.references.filter((reference) => reference.deref()).length);
    })
    .toBe(0);
});
