// The expected values are those of “PKO on the bubble” and “PKO, hero covers” in
// tests/data/models.json.
import { expectNumbers, expectWords, shownText } from '../lessons/support.js';
import { expect, test } from '../support/fixtures.js';

const TABLE = `stacks="1000 3000 2000 4000" payouts="50 30 20" hero="D" villain="A" range="top 100%"
  small-blind="100" big-blind="200" big-blind-ante="200"`;
const HEADS = 'bounties="20 15 25 40"';

const RESULTS = [
  '<icm-table></icm-table>',
  '<icm-chart open></icm-chart>',
  '<icm-chart kind="chip-value" open></icm-chart>',
  '<icm-call></icm-call>',
  '<icm-bet win="40%"></icm-bet>',
  '<icm-ev-tree open></icm-ev-tree>',
  '<icm-bubble-factors></icm-bubble-factors>',
  '<icm-compare scenario-payouts="65 35"></icm-compare>',
  '<icm-deal></icm-deal>',
  '<icm-call-range></icm-call-range>',
  '<icm-shove-range hero="A" villain="D"></icm-shove-range>',
  '<icm-push-fold></icm-push-fold>',
  '<icm-quiz ask="required-equity"></icm-quiz>',
];

async function textsOf(page, id) {
  const elements = page.locator(`xpath=//*[@id="${id}"]/*`);
  await expect
    .poll(
      () =>
        elements.evaluateAll((all) =>
          all.every((each) => (each.shown || each.error) && !each.running),
        ),
      { timeout: 40_000 },
    )
    .toBe(true);
  expect(await elements.locator('[part=error]').allTextContents()).toEqual([]);
  return Promise.all((await elements.all()).map(shownText));
}

test('every result tells of bounties and of skill, and only where there are some', async ({
  article,
  page,
}) => {
  const spot = (id, inputs) =>
    `<icm-spot id="${id}" ${TABLE} ${inputs}>${RESULTS.join('')}</icm-spot>`;
  await article(
    spot('with', `${HEADS} skills="B: 1.25"`) +
      spot('zero', 'bounties="0 0 0 0" skills="1 1 1 1"') +
      spot('plain', ''),
  );
  for (const [index, text] of (await textsOf(page, 'with')).entries()) {
    expect(text, RESULTS[index]).toMatch(/bounties/i);
    expect(text, RESULTS[index]).toMatch(/guess.*B ×1\.25/);
  }
  const plain = await textsOf(page, 'plain');
  expect(plain.join()).not.toMatch(/bount|\bhead|skill|guess|Under 1 /i);
  // A quiz shuffles by its inputs.
  expect((await textsOf(page, 'zero')).slice(0, -1)).toEqual(plain.slice(0, -1));
});

test('an equity has two parts, and a call a price with and without the head', async ({
  article,
  page,
}) => {
  await article(`<icm-spot ${TABLE} ${HEADS}>
    <icm-table></icm-table> <icm-call></icm-call> <icm-call-range></icm-call-range>
    <icm-call id="covered" hero="C" villain="D" small-blind="0" big-blind="0" big-blind-ante="0"></icm-call>
    <icm-bubble-factors></icm-bubble-factors>
    <icm-compare scenario-bounties="A: 120"></icm-compare>
  </icm-spot>`);
  // D has 40% of the chips, and so of the 100 in heads.
  await expectNumbers(page.locator('icm-table'), '40 4,000 40.0% 73.60 36.8% 33.60 40.00');
  await expectNumbers(page.locator('icm-table tfoot'), '200.00 100.0% 100.00 100.00');

  const call = page.locator('icm-call').first();
  await expectWords(call, 'A call needs 31.5%');
  await expectWords(call, 'Without bounties it would need 38.2%.');
  // 10 of the 200 in play is worth 500 of the 10,000 chips.
  await expectWords(call, 'Paid at once 10.00 Worth in chips 500 Worth in big blinds 2.50 BB');
  await expectWords(
    page.locator('icm-call-range'),
    'worth 2.5 BB. A call needs 31.5%, and would need 38.2%',
  );
  await expectWords(page.locator('#covered'), 'A win does not knock D out');

  const matrix = page.locator('icm-bubble-factors');
  await expect(matrix.locator('tbody tr').last().locator('td').first()).toHaveAccessibleName(
    /^0\.\d\d \(Under 1\)/,
  );
  await expectWords(matrix, 'Under 1 call wider than for chips 1 to 1.2');
  // A's 10% of the chips, of 100 in heads and then of 200.
  await expectWords(
    page.locator('icm-compare'),
    'The part from bounties Player Before After Difference A 10.00 20.00 +10.00',
  );
});

test('heads follow their players in a spot’s editor, and bad ones are named', async ({
  article,
  page,
}) => {
  await article(`<icm-spot stacks="Ann 6000, Bob 4000" bounties="Bob 30, Ann 10" editable calculator="site/">
    <icm-table></icm-table>
  </icm-spot>
  <icm-table id="short" stacks="1 2 3" payouts="1" bounties="5 5"></icm-table>
  <icm-table id="zero" stacks="1 2" payouts="1" skills="1 0"></icm-table>
  <icm-table id="printed" payouts="100" stacks="Ann 6000 bounty $10&#10;Bob 4000 bounty $30"></icm-table>`);
  const table = page.locator('icm-spot icm-table');
  const heads = page.getByRole('group', { name: /^Bounties/ }).getByRole('textbox');
  // With no prizes, Ann has 60% of the heads: of 40, and then of 50.
  await expectWords(table, 'Ann 10 6,000 60.0% 24.00');
  await heads.last().fill('40');
  await expectWords(table, 'Ann 10 6,000 60.0% 30.00');
  await page.getByRole('button', { name: 'Stacks: add one' }).click();
  await expect(heads).toHaveCount(3);
  await expectNumbers(table.locator('tfoot'), '14,000 100.0% 90.00');

  await expect(page.locator('#short [part=error]')).toContainText(/bounties has 2 entries for 3/i);
  await expect(page.locator('#zero [part=error]')).toContainText(/skill/i);
  await expectWords(page.locator('#printed'), 'Ann 6,000 60.0% 60.00');
  await expect(page.locator('#printed [part=notice]')).toContainText('left out');
});
