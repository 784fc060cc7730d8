import { expect, test } from './support.js';

test('the strip shows an estimate of a long count, and then an exact one', async ({
  app,
  page,
}) => {
  await app.open('#/hands/equity');
  // 9s9h against AdKc, in tests/data/hand-equity.json.
  await expect(app.answer).toHaveText(['55.7%', '44.3%']);
  const type = async (hand, text) => {
    await page.locator('icm-hand-equity').getByRole('textbox').nth(hand).fill(text);
    await page.keyboard.press('Enter');
  };
  await page.getByRole('button', { name: 'Add a hand' }).click();
  await type(0, 'AhKd');
  await type(1, 'random');
  await type(2, 'random');
  // A million deals with a separate evaluator give 48.2%.
  await expect(app.answer).toHaveText([/^about 4[78]\.\d%$/, /^about 2/, /^about 2/]);

  await type(1, 'AsKc');
  await type(2, 'AdKs');
  await expect(app.answer).toHaveText(Array(3).fill(/^3\d\.\d%$/));
});
