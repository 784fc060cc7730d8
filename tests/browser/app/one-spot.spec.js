// Nothing that is on screen is lost to an edit, a link or a reload.
// tests/data/README.md works out the equities.
import { readFileSync } from 'node:fs';
import { copied, expect, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const SIX = 'Ann 2000, Bob 1800, Cy 1600, Dee 1400, Eve 1200, Fay 1000';

test('removing the hero says who the hero now is', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', SIX);
  await app.button('Remove Bob').click();
  await expect(page.locator('.toast')).toContainText('You are now Cy');
});

test('a cash ladder after a satellite is money, as amounts or percentages', async ({
  app,
  page,
}) => {
  await app.open();
  await page.getByLabel('Preset').selectOption('3 seats');
  await expect(app.answer.first()).toContainText('%');
  await app.paste('prizes', '50000 30000 20000');
  await expect(app.answer.first()).toHaveText('33,603');
  await app.button('% of pool').click();
  await expect(app.box('Prize for 1st')).toHaveValue('50');
  await expect(app.box('Prize pool')).toHaveValue('100,000');
  await expect(app.answer.first()).toHaveText('33,603');
  await app.button('Amounts').click();
  await expect(app.box('Prize for 1st')).toHaveValue('50,000');
});

test('a paste asks whether the other tables are still playing', async ({ app, page }) => {
  await app.open();
  await app.box('Stacks at the other tables').fill('1000x591');
  await app.button('Paste or open stacks').click();
  const dialog = page.getByRole('dialog');
  await dialog
    .getByRole('textbox')
    .fill(readFileSync('tests/data/histories/pokerstars.txt', 'utf8'));
  await expect(app.button('Open this hand')).toBeDisabled();
  await expect(dialog).toContainText('591 at other tables');
  await dialog.getByRole('textbox').fill('5000 3000 2000');
  await expect(dialog).toContainText('591 at other tables');
  await expect(app.button('Use these')).toBeDisabled();
  await app.button('No, this is everyone').click();
  await app.button('Use these').click();
  await app.go('calculator/deal');
  await expect(app.answer).toHaveText(['38.39', '32.75', '28.86']);
});

test('a double tap deletes one saved spot, and every deletion can be undone', async ({
  app,
  page,
}) => {
  await app.open();
  for (const name of ['One', 'Two', 'Three']) await app.save(name);
  await app.go('saved');
  const names = page.locator('.entry b');
  const { x, y } = await app.button('Delete “Three”').boundingBox();
  for (const _ of [1, 2]) await page.mouse.click(x + 20, y + 20);
  await expect(names).toHaveText(['Two', 'One']);

  await app.button('Delete “Two”').click();
  for (const _ of [1, 2]) await app.button('Undo the last change').click();
  await expect(names).toHaveText(['Three', 'Two', 'One']);
  await app.button('Delete “One”').click();
  await app.button('Restore').click();
  await page.reload();
  await expect(names).toHaveText(['Three', 'Two', 'One']);
});

test('an import can be undone whole, and so can clearing progress', async ({ app, page }) => {
  const exported = async () => JSON.parse(await app.download('Export')).data;
  const importSample = () =>
    page.getByLabel('Import').setInputFiles('tests/data/formats/export-v1.json');
  await app.open('#/settings');
  const before = await exported();
  await importSample();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.button('Undo').click();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme');
  expect(await exported()).toEqual(before);

  await importSample();
  await expect(app.button('Clear my progress')).toBeEnabled();
  const imported = await exported();
  await app.button('Clear my progress').click();
  await app.button('Clear it').click();
  expect(await exported()).toEqual({ ...imported, lessons: {}, drills: before.drills });
  await app.button('Undo').click();
  expect(await exported()).toEqual(imported);
});

test('copied results are in the measure on show', async ({ app, page }) => {
  await app.open('#/calculator/bubble');
  await app.button('Required equity').click();
  // B needs 72.9% against A.
  expect(await copied(app, page, 'Copy results')).toContain('72.9%');
});
