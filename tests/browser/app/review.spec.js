import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { playHands } from '../../api/support/played-hands.js';
import { FORMATS, writeHand } from '../../api/support/written-hands.js';
import { axeFaults } from '../support/axe.js';
import { layoutFaults } from './access.js';
import { expect, test } from './support.js';

const SAMPLE = readFileSync('web/app/review/sample.txt', 'utf8');
const KNOCKOUT = readFileSync('tests/data/histories/pokerstars.txt', 'utf8');
const [HANDS, SUMMARY] = SAMPLE.split(/(?=PokerStars Tournament)/);

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const choose = (page, ...files) => page.locator('.sources [type=file]').setInputFiles(files);
const rows = (page) => page.locator('.judged a');
const link = (page, name) => page.getByRole('link', { name });

async function finished(page) {
  await expect(page.locator('.total')).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('.card.progress')).toHaveCount(0, { timeout: 30_000 });
}

async function openSample(app, page) {
  await app.open('#/review/sample');
  await finished(page);
}

test('four taps lead from a file to its worst mistake, whose result is kept apart', async ({
  app,
  page,
}) => {
  await app.open('#/home');
  await link(page, 'Review my hands').click();
  await choose(page, file('hands.txt', HANDS), file('summary.txt', SUMMARY));
  await expect(app.box('Prizes, from first place down')).toHaveValue('30 / 18 / 12');
  await app.button('Start the review').click();
  await finished(page);
  // On the bubble, with a stack of under 4 BB at the table, the big blind called off with AJo.
  // By a separate solver that loses about 0.7, which is over 1% of the 60 in prizes.
  await expect(rows(page).first()).toContainText(/BB vs CO\s+8.8 BB · Hand 14.*Blunder/s);
  await expect(page.locator('.total')).toContainText('folding a hand that should go all-in');
  await expect(page.locator('.timeline .mark')).toHaveCount(await rows(page).count());
  // Hands 1 and 2 are near 30 BB deep, and hand 6 faces a raise.
  await expect(page.locator('.reasons li')).toHaveText([/2 hands.*over 20 BB/, /1 hand.*raised/]);
  await expect(page.locator('.assumed')).toContainText('equilibrium');
  const loss = (await page.locator('.hand-loss b').first().textContent()).slice(1);

  await rows(page).first().click();
  const sheet = page.locator('icm-worksheet');
  await expect(sheet.locator('.verdict')).toHaveText(`Blunder It cost ${loss} in prize equity.`);
  await expect(sheet.locator('[part=choice]')).toHaveText([/Fold.*Best/s, /Call.*Your choice/s]);
  await expect(sheet.getByText('You won the showdown')).toBeHidden();
  await sheet.locator('summary').click();
  // The sample's own pot for this hand.
  await expect(sheet.getByText('You won the showdown, and had 3,670 chips.')).toBeVisible();
  await expect(sheet.locator('.lesson')).toContainText('does not make the choice right');
});

test('a reviewed hand, and the same hand pasted, open the decision with the same loss', async ({
  app,
  page,
}) => {
  await openSample(app, page);
  const loss = (await page.locator('.hand-loss b').first().textContent()).slice(1);
  await rows(page).first().click();
  await app.button('Open in the calculator').click();
  await expect(page.locator('.verdict')).toContainText(/AJo\s*Fold/);
  await expect(page.locator('.verdict')).toContainText(loss);

  const hands = HANDS.split(/(?=PokerStars Hand)/);
  for (const [hand, verdict] of [
    [5, 'raise from'],
    [13, loss],
  ]) {
    await app.button('Paste a hand').click();
    await app.box('Paste a hand').fill(hands[hand]);
    await app.button('Open this hand').click();
    await expect(page.locator('.verdict')).toContainText(verdict);
  }

  await app.button('Paste a hand').click();
  await app.box('Paste a hand').fill(KNOCKOUT);
  await expect(page.getByRole('dialog')).toContainText('bounties are read in the prizes’ unit ($)');
});

test('a live hand is typed in, and outlasts a reload', async ({ app, page }) => {
  await app.open('#/review');
  await link(page, 'Type in a live hand').click();
  // The calculator's example: B has AQo and 3,000 chips, and A is all-in before the blinds.
  await app.button('Call').click();
  await page.getByRole('group', { name: 'Who won the pot?' }).getByText('You').click();
  await page.reload();
  const sheet = page.locator('icm-worksheet');
  await expect(sheet.locator('[part=choice]')).toHaveText([/Fold.*Best/s, /Call.*Your choice/s]);
  await sheet.locator('summary').click();
  // 3,000 twice, and the blinds.
  await expect(sheet.getByText('You won the showdown, and had 6,300 chips.')).toBeVisible();
  await expect(sheet.locator('table')).toBeVisible();
});

test('back, a reload and another language lose nothing', async ({ app, page }) => {
  await app.open('#/review');
  await app.box('Or paste a hand history').fill(HANDS);
  await app.button('Read this text').click();
  await app.box('Prizes, from first place down').fill('65% 35%');
  await page.reload();
  await expect(app.box('Prizes, from first place down')).toHaveValue('65% 35%');
  await app.button('Start the review').click();
  await finished(page);
  const losses = await page.locator('.hand-loss b').allTextContents();
  expect(losses[0]).toMatch(/%$/);

  await rows(page).nth(1).click();
  const values = page.locator('icm-worksheet [part=choice] b');
  await expect(values).toHaveCount(2);
  const worth = await values.allTextContents();
  await app.open('#/settings');
  await app.button('日本語').click();
  await page.goBack();
  await page.reload();
  await expect(page.locator('icm-worksheet')).toContainText('わかっていたこと');
  await expect(values).toHaveText(worth);
  await page.goBack();
  await expect(page.locator('.hand-loss b')).toHaveText(losses);
  await expect(rows(page).nth(1)).toBeFocused();
});

test('a zip’s tournaments are kept apart, and what cannot be read is named', async ({
  app,
  page,
}) => {
  const cut = `${KNOCKOUT}\n\n${KNOCKOUT.replace('900000000101', '900000000103').slice(0, 900)}`;
  const zip = zipSync({ 'a.txt': Buffer.from(SAMPLE), 'b.txt': Buffer.from(cut) });
  await app.open('#/review');
  const files = [file('march.zip', zip), file('notes.txt', 'Buy milk')].map(({ name, buffer }) => [
    name,
    [...buffer],
  ]);
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('notes.txt: No hand history was found');
  await expect(page.locator('.entry')).toHaveCount(2);

  await link(page, '#7000000001').click();
  await expect(app.box('Players left at hand 1')).toHaveValue('12');
  await app.box('Prizes, from first place down').fill('$60 $36 $24');
  await app.button('Start the review').click();
  await expect(app.box('Entries')).toBeFocused();
  await app.box('Entries').fill('30');
  await app.box('Starting stack').fill('3k');
  await app.button('Add a line').click();
  await app.box('Players left at hand 2').fill('3');
  await app.button('Start the review').click();
  await expect(page.getByRole('alert')).toContainText('Hand 2 has 4 players at your table');
  await app.box('Players left at hand 2').fill('9');
  await app.button('Start the review').click();
  await finished(page);
  await expect(page.locator('.reasons')).toContainText(/march.zip\/b.txt: .*cut off/);
  await expect(page.locator('.assumed')).toContainText('equal stacks');
});

test('a long review shows its decisions as they come, and can be cancelled', async ({
  app,
  page,
}) => {
  const text = playHands(2, 1500, 7).map((hand) => writeHand(hand, FORMATS.PokerStars));
  await app.open('#/review');
  await choose(page, file('long.txt', text.join('')));
  await app.box('Prizes, from first place down').fill('50 30 20');
  await app.box('Players left at hand 1').fill('5000');
  await app.box('Entries').fill('6000');
  await app.box('Starting stack').fill('5000');
  await app.button('Start the review').click();
  await expect(rows(page).first()).toBeVisible({ timeout: 30_000 });
  await app.button('Cancel').click();
  await expect(app.button('Start again')).toBeFocused();
  const soFar = await page.locator('.total').textContent();
  await page.reload();
  await expect(page.locator('.card.progress')).toContainText('Cancelled');
  expect(await page.locator('.total').textContent()).toBe(soFar);
});

test('a review is exported and imported, and deleting or importing is undone', async ({
  app,
  page,
}) => {
  await openSample(app, page);
  const total = await page.locator('.total').textContent();
  const exported = await app.download('Export this review');
  await link(page, 'All reviews').click();
  const remove = app.button('Delete “Sample tournament”');
  await remove.click();
  await app.button('Undo').click();
  await remove.click();
  await page.reload();
  await expect(page.locator('.entry')).toHaveCount(0);

  await choose(page, file('cut.json', exported.subarray(0, 3000)));
  await expect(page.getByRole('alert')).toContainText('“cut.json” is a damaged review');
  await choose(page, file('review.json', exported));
  await expect(page.locator('.total')).toHaveText(total);
  await app.button('Undo').click();
  await expect(page.getByText('This review is not on this device')).toBeVisible();
  expect(Object.keys(await app.stored()).filter((key) => key.includes('review'))).toEqual([]);
});

test('with storage full, a review says so, and is saved once there is room', async ({
  app,
  page,
}) => {
  await app.open('#/review');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await link(page, 'Try a sample').click();
  await finished(page);
  await expect(page.locator('.unsaved')).toContainText('lasts only until the page closes');
  const total = await page.locator('.total').textContent();
  await page.evaluate(() => localStorage.clear());
  await app.button('Save again').click();
  await expect(page.locator('.unsaved')).toHaveCount(0);
  await page.reload();
  await expect(page.locator('.total')).toHaveText(total);
});

test('names from a file stay text', async ({ app, page }) => {
  const name = '<img src=x> {hero}, "B"';
  await app.open('#/review');
  await choose(page, file('<b>.txt', SAMPLE.replaceAll('Marten', name).replaceAll('Wren', 'CO')));
  await app.button('Start the review').click();
  await finished(page);
  await rows(page).first().click();
  await expect(page.locator('icm-worksheet')).toContainText(`${name} (CO) went all-in`);
  await expect(page.locator('icm-seats .all-in')).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
});

test('the single file reviews a zip with no network', async ({ context, page }) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(resolve('dist/icm-lab.html'))}#/review`);
  await choose(page, file('hands.zip', zipSync({ 'a.txt': Buffer.from(SAMPLE) })));
  await page.getByRole('button', { name: 'Start the review' }).click();
  await finished(page);
  await rows(page).first().click();
  await expect(page.locator('icm-worksheet [part=grade]')).toHaveText('Blunder');
});

for (const [locale, colorScheme] of [
  ['ja-JP', 'light'],
  ['en-US', 'dark'],
]) {
  test.describe(`on a narrow phone, in ${locale}`, () => {
    test.use({ viewport: { width: 320, height: 640 }, locale, colorScheme });

    test('every part fits, suits a thumb, and passes axe', async ({ app, page }) => {
      test.slow();
      async function check(part) {
        for (const fold of await page.locator('details:not([open]) > summary').elementHandles()) {
          await fold.evaluate((summary) => summary.click());
        }
        expect.soft(await page.evaluate(layoutFaults), part).toEqual([]);
        expect.soft(await axeFaults(page), part).toEqual([]);
      }
      await openSample(app, page);
      await check('findings');
      await rows(page).first().click();
      await page.locator('icm-worksheet icm-seats [part=seat]').first().waitFor();
      await check('worksheet');
      await app.open('#/review/live');
      await page.locator('.live .segments button').last().click();
      await page.locator('icm-worksheet [part=grade]').waitFor();
      await check('live');
      await app.open('#/review');
      await check('start');
      await choose(page, file('knockout.txt', KNOCKOUT));
      await page.locator('.setup .add').click();
      await page.locator('.setup .primary').click();
      await check('form');
    });
  });
}
