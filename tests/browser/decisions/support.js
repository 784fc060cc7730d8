import { axeFaults } from '../support/axe.js';
import { expect } from '../support/fixtures.js';

export const EVEN_BUBBLE = 'stacks="2500 2500 2500 2500" payouts="50 30 20" hero="A" villain="B"';

/** Stacks that all differ. */
export const field = (players) =>
  Array.from({ length: players }, (_, seat) => 1000 + 37 * seat).join(' ');

/** Each row of an element's tables, as its cells' texts between bars. */
export const rowsOf = (element) =>
  element
    .locator('tr:not([aria-hidden])')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].map((cell) => cell.textContent.trim().replace(/\s+/g, ' ')).join(' | '),
      ),
    );

export const expectRows = (element, rows) =>
  expect.poll(() => rowsOf(element)).toEqual(expect.arrayContaining(rows));

export const setAttribute = (element, name, value) =>
  element.evaluate((node, [key, text]) => node.setAttribute(key, text), [name, value]);

export async function expectAccessible(page) {
  expect(await axeFaults(page)).toEqual([]);
}

/** Neither the page nor any of its tables scrolls sideways. */
export async function expectToFit(page) {
  const spills = await page
    .locator('html, .scroller')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth));
  expect(spills).toHaveLength(0);
}
