import { expect, fixture, player, THREE_EQUITIES, THREE_STACKS, test } from './support.js';

// The links' answers are pins. tests/data/README.md works out the other figures.
const links = fixture('formats/links-v1.json');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

for (const version of [1, 2]) {
  test(`every link of version ${version} opens on the screen that fits it`, async ({
    app,
    page,
    site,
  }) => {
    for (const { link, opens, answer } of fixture(`formats/links-v${version}.json`)) {
      await app.open(link);
      const isDecision = /\/(call|push-fold)$/.test(opens);
      await expect(page).toHaveURL(site + (isDecision ? '#/calculator/decide' : opens));
      if (isDecision) await expect.poll(app.decided, link).toEqual(answer);
      else await expect(app.answer, link).toHaveText(answer);
    }
  });
}

test('a copied link holds the whole spot, and what a link replaces can be got back', async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.paste('stacks', '佐藤 2500、鈴木 2500、高橋 2500、田中 2500');
  await app.go('calculator/decide');
  await app.tapSeat('All-in', 'CO');
  await app.unfold('Opponents');
  await app.button('Win rate').click();
  await app.unfold('Blinds and pot');
  await app.box('Chance to win (%)').fill('70');
  for (const blind of ['Small blind', 'Big blind']) await app.box(blind).last().fill('');
  await app.button('Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();

  const friendsPage = await browser.newPage({ serviceWorkers: 'block' });
  const friend = player(friendsPage);
  await friendsPage.goto(await clipboard(page));
  await expect.poll(friend.decided).toEqual(['65.2%', '50.0%', 'Call']);
  await expect(friend.seat('CO')).toContainText('佐藤');
  await friend.button('Undo').click();
  await expect(friend.fact('Needed')).toHaveText('72.6%');
  await friendsPage.close();

  await app.open(links.find(({ opens }) => opens === '#/calculator/equity').link);
  await page.reload();
  await app.button('Back to the table that you typed').click();
  await expect(app.box('Stack of 佐藤')).toHaveValue('2,500');
});

test.describe('on a phone with a share sheet', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('the link is handed to it', async ({ app, page }) => {
    await page.addInitScript(() => {
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
    await app.open('#/calculator/deal');
    await app.button('Send link').click();
    expect(await page.evaluate(() => shared.url)).toContain(
      '?openExternalBrowser=1#/calculator/deal?v=1&stacks=4000',
    );
  });
});

test('a damaged link says so, and leaves the spot alone', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', THREE_STACKS);
  const [{ link }] = links;
  for (const [damaged, message] of [
    [link.slice(0, -30), /damaged/],
    [link.replace('5000', '5001'), /damaged/],
    [link.replace('v=1', 'v=3'), /newer/],
  ]) {
    await app.open(damaged);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(app.answer).toHaveText(THREE_EQUITIES);
    await page.getByRole('alert').getByRole('button').click();
  }
});

test('names stay text on the page, in copied results and in CSV', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', THREE_STACKS);
  await app.box('Name of player A').fill('=1+1');
  await app.box('Name of player B').fill('<img src=x>, "佐藤"');
  await app.box('Name of player C').fill('007');
  await expect(page.locator('icm-table')).toContainText('<img src=x>, "佐藤"');
  await expect(page.locator('img')).toHaveCount(0);

  const csv = await app.download('Save CSV');
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(csv.toString().split('\r\n').slice(2, 5)).toEqual([
    `"'=1+1",5000,50.0%,38.39,38.4%,50.0%,33.9%,16.1%`,
    '"<img src=x>, ""佐藤""",3000,30.0%,32.75,32.8%,30.0%,37.5%,32.5%',
    `"'007",2000,20.0%,28.86,28.9%,20.0%,28.6%,51.4%`,
  ]);

  await app.button('Copy results').click();
  await expect(page.getByText('Results copied')).toBeVisible();
  expect(await clipboard(page)).toContain("'=1+1\t5,000\t50.0%\t38.39");
});
