import { axeFaults } from '../support/axe.js';
import { layoutFaults, slips } from './access.js';
import { expect, THREE_EQUITIES, test } from './support.js';

/** Each screen, with something that shows once it has its result. */
const screens = {
  home: '.starts',
  calculator: 'icm-table table',
  'calculator/compare': 'icm-compare table',
  'calculator/call': '.best-play',
  'calculator/bet': '.verdict-facts li',
  'calculator/bubble': 'icm-bubble-factors table',
  'calculator/push-fold': '.best-play',
  'calculator/reshove-range': '.best-play',
  'calculator/deal': 'icm-deal table',
  hands: 'icm-hand-equity [part=equity]',
  'hands/range': 'icm-range [part=grid]',
  odds: 'icm-ev-line svg',
  'odds/outs': 'icm-outs-odds table',
  'odds/ev': 'icm-ev table',
  'odds/convert': 'icm-convert table',
  lessons: '.lesson-list',
  'drills?skill=equity&level=1&seed=1': 'icm-drill [part=choice]',
  trainer: '.round-setup',
  more: '.questions',
  saved: '#backup',
  settings: '#about',
};

async function visit(app, page, screen) {
  await app.open(`#/${screen}`);
  await page.locator(screens[screen]).first().waitFor({ state: 'attached' });
  await expect(page.locator('.stale, [aria-busy=true]')).toHaveCount(0);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
  });
}

test.describe('on a narrow phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, locale: 'ja-JP' });

  test('every screen fits, suits a thumb, and passes axe', async ({ app, page }) => {
    test.slow();
    for (const screen of Object.keys(screens)) {
      await visit(app, page, screen);
      expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
      expect.soft(await page.evaluate(slips), screen).toEqual([]);
      expect.soft(await axeFaults(page), screen).toEqual([]);
    }
  });
});

test.describe('in English and in the dark', () => {
  test.use({ viewport: { width: 320, height: 640 }, colorScheme: 'dark' });

  test('every screen fits, and the messages and the dialog pass axe', async ({ app, page }) => {
    for (const screen of Object.keys(screens)) {
      await visit(app, page, screen);
      expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
      expect.soft(await page.evaluate(slips), screen).toEqual([]);
    }
    await page.setViewportSize({ width: 1280, height: 900 });
    await app.open('#/calculator?v=1&stacks=1');
    await app.button('Remove D').click();
    await app.box('Stack of A').fill('z');
    expect.soft(await axeFaults(page)).toEqual([]);
    await app.button('Paste or open stacks').click();
    await page.getByRole('dialog').getByRole('textbox').fill('460,340,200');
    expect.soft(await axeFaults(page)).toEqual([]);
  });
});

test('a spot can be filled in by keyboard alone', async ({ app, page }) => {
  await app.open();
  await app.box('Stack of A').focus();
  for (const stack of ['5000', '3000', '2000']) {
    await page.keyboard.type(stack);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(app.answer).toHaveText(THREE_EQUITIES);
  await expect(app.button('Add player')).toBeFocused();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.button('Paste or open stacks')).toBeFocused();
});
