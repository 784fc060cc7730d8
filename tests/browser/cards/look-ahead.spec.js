import { expectNumbers, expectWords } from '../lessons/support.js';
import { expect, test } from '../support/fixtures.js';

const RAISED = `stacks="5000 4000 3500 3000" payouts="50 30 20" small-blind="100" big-blind="200"
  hero="C" villain="B" raise-to="400"`;

test('a reshove against given ranges has the gains and the folds that they imply', async ({
  article,
  page,
}) => {
  await article(`<icm-reshove-range ${RAISED} chip-ev range="top 100%" call-range="top 0%" selected="72o"></icm-reshove-range>
    <icm-reshove-range id="no-raise" ${RAISED.replace('raise-to="400"', '')}></icm-reshove-range>`);
  const element = page.locator('icm-reshove-range').first();
  // Never called, any hand takes the raise and both blinds, which folding would leave.
  await expectNumbers(element.locator('[part=detail]'), '+700');
  await expectWords(element, 'B folds to the shove 100.0%');
  await expectWords(element, 'Nobody just calls the raise');
  await expect(page.locator('#no-raise [part=error]')).toContainText(/raise/i);
});

test('a reshove marks what it assumes and solves, until the reader says otherwise', async ({
  article,
  page,
}) => {
  await article(`<icm-reshove-range ${RAISED} editable></icm-reshove-range>`);
  const element = page.locator('icm-reshove-range');
  const editors = element.locator('icm-range-editor');
  await expect(editors.locator('summary b')).toHaveText([
    'B opens with (assumed)',
    'B calls with (equilibrium)',
    'D calls with',
  ]);
  await expect(element.locator('[part=notice]')).toContainText('assumption');

  for (const [index, range] of ['AA,KK', 'KK'].entries()) {
    await editors.nth(index).locator('summary').click();
    await editors.nth(index).getByRole('textbox').fill(range);
  }
  await expectWords(element, 'B folds to the shove 50.0%');
  await expect(element.locator('[part=notice]')).toHaveCount(0);
  expect(await element.evaluate(({ inputs }) => inputs)).toMatchObject({
    range: 'AA,KK',
    'call-range': 'KK',
  });
  await element.getByRole('button', { name: /^Go back/ }).click();
  await expect(editors.nth(1).locator('summary b')).toHaveText('B calls with (equilibrium)');
});

test('future hands show every depth with its change, and too many are refused', async ({
  article,
  page,
}) => {
  await article(`<icm-spot stacks="4 6" payouts="1" small-blind="0.5" big-blind="1" digits="3">
    <icm-push-fold future-hands="3"></icm-push-fold>
    <icm-push-fold id="deep" future-hands="4"></icm-push-fold>
  </icm-spot>`);
  // In tests/data/models.json: 0.4066031, 0.4034938, 0.4059722 and 0.4045433.
  await expect(page.locator('[part=depths] tbody td:last-child')).toHaveText([
    /^0\.407/,
    /^0\.40[34] −0\.003/,
    /^0\.406 −0\.001/,
    /^0\.40[45] −0\.002/,
  ]);
  await expectWords(page.locator('[part=depths]'), 'The ranges shown look 3 hands ahead.');
  await expect(page.locator('#deep [part=error]')).toContainText('is 3, not 4');
});
