import { expect, saved, test } from './support.js';

const address = (dist, pairs) => `${dist}site/embed.html#${new URLSearchParams(pairs)}`;
// tests/data/README.md works out its equities.
const spot = { stacks: '5000 3000 2000', payouts: '50 30 20' };

test('it shows a spot with several children, and its link stays on the site', async ({
  page,
  dist,
}) => {
  await page.goto(
    address(dist, {
      element: 'icm-spot',
      ...spot,
      lang: 'ja',
      theme: 'dark',
      editable: '',
      calculator: '/elsewhere/',
      '10.element': 'icm-table',
      '2.element': 'p',
      '2.1.text': 'Bは',
      '2.2.element': 'icm-value',
      '2.2.of': 'equity',
      '2.2.player': 'B',
    }),
  );
  await expect(page.locator('icm-value')).toHaveText('32.75');
  await expect(page.locator('p + icm-table')).toContainText('賞金期待値');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('link')).toHaveAttribute('href', /^\.\/#\/calculator/);
});

test('an address that the first release wrote still opens', async ({ page, dist }) => {
  const spotPart = 'stacks=4000+3000+2000+1000&payouts=50+30+20&hero=B&villain=A';
  await page.goto(
    `${dist}site/embed.html#v=1&element=icm-quiz&lang=ja&${spotPart}&ask=required-equity&check=5f7eec8c`,
  );
  await expect(page.getByRole('group')).toContainText(/B 3,000.*必要勝率/s);
});

test('an address never becomes markup, and what it cannot show is explained', async ({
  page,
  dist,
}) => {
  const markup = '<b>bold</b> & "quoted"';
  await page.goto(address(dist, { element: 'p', text: markup }));
  await expect(page.locator('main p')).toHaveText(markup);
  const refused = [
    [{ lang: 'en' }, 'names no element'],
    [{ element: 'script', text: '0' }, '“script”'],
    [{ element: 'icm-table', ...spot, onclick: '0' }, '“onclick”'],
    [{ element: 'p', '1.element': 'img' }, '“img”'],
    [{ element: markup }, markup],
    [{ element: 'p', '1.1.text': 'orphan' }, 'names no element'],
    [{ element: 'p', theme: 'black' }, '“black”'],
    [{ v: '1', element: 'icm-table', stacks: '5000 30' }, 'cut short'],
  ];
  for (const [pairs, sentence] of refused) {
    await page.goto(address(dist, pairs));
    await expect(page.getByRole('alert')).toContainText(sentence);
    await expect(page.locator('main *')).toHaveCount(1);
  }
});

test('a range that is written by hand keeps its plus signs', async ({ page, dist }) => {
  const open = (range) => page.goto(`${dist}site/embed.html#element=icm-range&lang=en&${range}`);
  // Thirteen pairs of 6 combos, and twelve suited aces of 4.
  await open('range=22+,A2s+');
  await expect(page.locator('[part=share]')).toContainText('126');
  await expect(page.getByRole('note')).toHaveCount(0);
  await open('range=22+A2s');
  await expect(page.getByRole('note')).toContainText('“22+A2s”, the + was read as a space');
});

test('its bare address, which older pictures print, leads to the app', async ({ page, dist }) => {
  await page.goto(`${dist}site/embed.html`, { waitUntil: 'commit' });
  await expect(page.locator('#app')).toBeAttached();
});

test('a picture prints the site, and holds the whole link', async ({ page, dist }) => {
  await page.goto(address(dist, { element: 'icm-table', ...spot, lang: 'en', export: '' }));
  const svg = String(await saved(page, page.getByRole('button', { name: 'Save SVG' })));
  expect(svg).toContain(`href="${dist}site/embed.html#`);
  expect(svg.replace(/<[^>]*>/g, '').trim()).toMatch(/127\.0\.0\.1:\d+\/site\/$/);
});

test.describe('a frame from the builder on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  async function frameSnippet(page, dist, followsHeight) {
    await page.goto(`${dist}site/builder.html`);
    await page.getByLabel('Element').first().selectOption('icm-bubble-factors');
    await expect(page.locator('.preview icm-bubble-factors [part=table]')).toBeVisible();
    await page.getByRole('button', { name: 'Iframe' }).click();
    await page.getByRole('checkbox', { name: /height/ }).setChecked(followsHeight);
    await expect(page.locator('.snippet')).toHaveValue(/icm-bubble-factors/);
    await expect(page.locator('.preview > div')).toHaveCSS('min-height', '0px');
    return page.locator('.snippet').inputValue();
  }

  /** The height of the frame beyond that of its content, in an article on a phone. */
  async function spareHeightOf(page, blog, snippet) {
    await page.setViewportSize({ width: 360, height: 740 });
    blog.write(`<body style="margin:20px">${snippet}`);
    await blog.open();
    const frame = page.frameLocator('iframe');
    await expect(frame.locator('[part=table]')).toBeVisible();
    const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
    return async () =>
      (await heightOf(page.locator('iframe'))) - (await heightOf(frame.locator('main')));
  }

  test('is tall enough on a phone without the script', async ({ page, blog, dist }) => {
    const spare = await spareHeightOf(page, blog, await frameSnippet(page, dist, false));
    expect(await spare()).toBeGreaterThanOrEqual(0);
    expect(await spare()).toBeLessThan(80);
  });

  test('follows its content in a sandbox', async ({ page, blog, dist }) => {
    const snippet = (await frameSnippet(page, dist, true)).replace(
      / height="\d+"/,
      ' height="50" sandbox="allow-scripts"',
    );
    await expect.poll(await spareHeightOf(page, blog, snippet)).toBe(0);
  });
});
