import { axeFaults } from '../support/axe.js';
import { expect } from '../support/fixtures.js';

export const phone = { viewport: { width: 320, height: 700 }, hasTouch: true };

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const cell = (scope, hand) => scope.locator(`[data-hand="${hand}"]`);

/** Collects the `detail.inputs` of every `icm-change`, and returns a reader of the latest. */
export async function watchInputs(page) {
  await page.evaluate(() => {
    document.addEventListener('icm-change', ({ detail }) => {
      window.latestInputs = detail.inputs;
    });
  });
  return () => page.evaluate(() => window.latestInputs);
}

export async function expectAccessible(page) {
  expect(await axeFaults(page)).toEqual([]);
  const overflow = () => document.documentElement.scrollWidth - window.innerWidth;
  expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0);
}
