import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { By, Key, until } from 'selenium-webdriver';
import { browserNames, expect, test } from '../support/drivers.js';
import { expectEngineAndWorkerToRun } from './bare-engine.js';
import { THREE_EQUITIES } from './support.js';

const PATIENCE = 30_000;

/** These run in the page. */
function tableEquities() {
  const cells = document.querySelector('icm-table')?.shadowRoot?.querySelectorAll('td.key') ?? [];
  return [...cells].map((cell) => cell.textContent.match(/[\d.]+/)[0]);
}

const seatCount = () =>
  document.querySelector('icm-seats')?.shadowRoot?.querySelectorAll('li').length;

const verdictText = () => document.querySelector('.verdict').textContent;

function answerQuiz() {
  const step = document.querySelector('.reader article > div')?.shadowRoot;
  const { shadowRoot } = step?.getElementById('icm-short-stack-equity') ?? {};
  const choices = [...(shadowRoot?.querySelectorAll('button') ?? [])];
  const right = choices.find((choice) => choice.textContent.includes('28.86'));
  right?.click();
  return Boolean(right);
}

const lessonList = () => document.querySelector('.lesson-list')?.textContent ?? '';

const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

for (const name of browserNames) {
  test(`${name} runs the engine and the main flows, on the site and from the file`, async ({
    drive,
    dist,
  }) => {
    const driver = await drive(name);
    // One browser serves both, since starting it is most of the cost.
    await test.step('the engine and its worker', () => expectEngineAndWorkerToRun(driver));
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const inPage = (...script) =>
      expect.poll(() => driver.executeScript(...script), { timeout: PATIENCE });
    for (const address of [`${dist}site/`, pathToFileURL(resolve('dist/icm-lab.html')).href]) {
      await driver.get(address);
      await (await find('.starts a[href="#/review"]')).click();
      await (await find('a[href="#/review/sample"]')).click();
      await inPage(textsOf, '.judged a').toContainEqual(expect.stringMatching(/Hand 14.*Blunder/s));

      await (await find('[data-place=prizes]')).click();
      const stack = await find('#stack-0');
      await stack.click();
      await stack.sendKeys(Key.END, Key.BACK_SPACE.repeat(4), '5k');
      expect(await stack.getAttribute('value')).toBe('5k');
      await (await find('.players li:last-child button')).click();
      await inPage(tableEquities).toEqual(THREE_EQUITIES);

      await (await find('.bar [data-place=decide]')).click();
      await inPage(seatCount).toBe(3);
      const table = await (await find('icm-seats')).getShadowRoot();
      const tap = async (selector) => (await table.findElement(By.css(selector))).click();
      await tap('li:nth-child(3) button');
      await tap('li:nth-child(2) button');
      await tap('button.hand');
      const grid = await (await find('dialog hand-grid')).getShadowRoot();
      await (await grid.findElement(By.css('[data-hand=AA]'))).click();
      await inPage(verdictText).toMatch(/\(BB\).*from BTN and SB\s+AA\s+Call/);

      await driver.get(`${address}#/home`);
      await (await find('.starts button')).click();
      const typed = { stack: ['1k', '1k', '2k'], prize: ['400'] };
      for (const [column, texts] of Object.entries(typed)) {
        for (const [row, text] of texts.entries()) {
          await (await find(`#deal-${column}-${row}`)).sendKeys(text);
        }
      }
      await (await find('.new-deal form .primary')).click();
      await (await find('.answer:not(.stale) .handing .gold')).click();
      // With one prize, each gets their share of the chips.
      await inPage(textsOf, '.board b').toEqual(['$100', '$100', '$200']);
      await driver.navigate().back();
      await inPage(textsOf, '.board b').toEqual([]);

      await (await find('a[href="#/lessons"]')).click();
      await (await find('a[href$="/icm.html"]')).click();
      await (await find('.reader-head button')).click();
      await (await find('dialog a[href$="#quiz"]')).click();
      await inPage(answerQuiz).toBe(true);
      await (await find('.reader-head a')).click();
      await inPage(lessonList).toContain('1 of 1 right');
    }
  });
}
