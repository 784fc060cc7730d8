import { readFileSync } from 'node:fs';
import { placeOf } from '../../../web/app/shell/places.ts';
import { test as base, expect } from '../support/fixtures.js';

export { expect };

export const fixture = (name) => JSON.parse(readFileSync(`tests/data/${name}`, 'utf8'));

/** The lessons' first table, with its equities as they print it. */
export const THREE_STACKS = '5000 3000 2000';
// tests/data/README.md works these out, and the figures of the calculator's example.
export const THREE_EQUITIES = ['38.39', '32.75', '28.86'];

/** What a player sees and does on one page of the app. */
export function player(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  const seat = (name) =>
    page.locator('icm-seats').getByRole('button', { name: new RegExp(`^${name}[ ,]`) });
  const facts = page.locator('.verdict-facts li');
  async function unfold(title, scope = page) {
    const summary = scope.locator('summary', { hasText: title }).filter({ visible: true }).last();
    if (!(await summary.evaluate((line) => line.parentElement.open))) await summary.click();
  }
  return {
    seat,
    unfold,
    play: page.locator('.best-play b'),
    facts: facts.locator('b'),
    fact: (name) => facts.filter({ hasText: name }).locator('b'),
    /** What a call needs, what it would need without bounties or else in chips, and any verdict. */
    async decided() {
      const figures = await facts
        .filter({ hasNotText: 'Your equity' })
        .locator('b')
        .allTextContents();
      const [remark = ''] = await page.locator('.verdict-remark').allTextContents();
      const [, without] = /would need ([\d.]+%)/.exec(remark) ?? [];
      const play = await page.locator('.best-play b').allTextContents();
      return [...(without ? [figures[0], without] : figures), ...play];
    },
    /** `name` is a position, with or without the player's name. */
    async tapSeat(role, name) {
      await page.locator('icm-seats').getByRole('button', { name: role, exact: true }).click();
      await seat(name).click();
    },
    pickHand: (hand) => page.locator(`.own-range [data-hand="${hand}"]`).click(),
    async editRange(label, text) {
      await unfold('Opponents');
      const editor = page.locator('.folds icm-range-editor', { hasText: label }).first();
      await unfold(label, editor);
      await editor.getByRole('textbox').fill(text);
    },
    button,
    box,
    answer: page.locator('.answer b'),
    /** Taps its way to a route: its place in the bar, and then the question if that is another. */
    async go(route) {
      const place = page.locator(`.bar [data-place=${placeOf(route)}]`);
      const opens = await place.getAttribute('href');
      await place.click();
      await expect(place).toHaveAttribute('aria-current', 'page');
      if (opens === `#/${route}`) return;
      const isListed = opens === '#/more';
      if (!isListed) await page.locator('h1 button').click();
      await page.locator(`.questions a[href="#/${route}"]`).click();
      await expect(page.locator(`.siblings a[href="#/${route}"]`)).toHaveAttribute(
        'aria-current',
        'true',
      );
    },
    /** Of the lesson on show. */
    async openSection(name) {
      await page.locator('.reader-head button').click();
      await page.getByRole('dialog').getByRole('link', { name }).click();
    },
    async paste(list, text) {
      await button(`Paste or open ${list}`).click();
      await page.getByRole('dialog').getByRole('textbox').fill(text);
      await button('Use these').click();
    },
    async save(name) {
      await button('Save').click();
      await box('Name').fill(name);
      await page.keyboard.press('Enter');
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await file.path());
    },
    stored: () => page.evaluate(() => ({ ...localStorage })),
  };
}

/** What a button puts on the clipboard. */
export async function copied(app, page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await app.button(button).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export const test = base.extend({
  serviceWorkers: ['block', { option: true }],

  /** An uncaught error in any page, or a request to another origin, fails the test. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && hostname !== '127.0.0.1') faults.push(request.url());
    });
    context.on('console', (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** The site, which is served from a sub-path. */
  site: ({ dist }, use) => use(`${dist}site/`),

  app: ({ page, site }, use) =>
    use({ ...player(page), open: (fragment = '#/calculator') => page.goto(site + fragment) }),
});
