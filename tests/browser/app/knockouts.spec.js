import { expect, THREE_EQUITIES, THREE_STACKS, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const chooseFormat = (page, format) =>
  page.getByRole('combobox', { name: 'Bounties' }).selectOption(format);

async function typeHeads(app, heads) {
  for (const [name, head] of Object.entries(heads)) await app.box(`Bounty on ${name}`).fill(head);
}

test('a reader with no bounties sees only the switch', async ({ app, page }) => {
  await app.open();
  await expect(app.answer).toHaveCount(4);
  await expect(page.getByText(/bount|head/i).filter({ visible: true })).toHaveText(['Bounties']);
});

test('heads reach the call, the copied results and a link of version 2', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', '1000 3000 2000 4000');
  await chooseFormat(page, 'Progressive (PKO)');
  await typeHeads(app, { A: '10', B: '7.5', C: '12.5', D: '20' });
  await app.button('Only the cash you win').click();
  await app.open('#/calculator/call');
  await app.tapSeat('Me', 'BB D');
  await app.unfold('Blinds and pot');
  await page.locator('#hand-big-blind-ante').fill('200');
  // tests/data/README.md works out this call for a head.
  await expect(app.fact('Needed')).toHaveText('31.5%');
  await expect(page.locator('.verdict-remark')).toHaveText(/worth 2\.5 BB.*need 38\.2%/);
  expect((await app.download('Save CSV')).toString()).toContain('"D",40\r\n"Paid at once",50.0%');

  await app.button('Copy link').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('?v=2&');
  await page.getByRole('button', { name: /Edit/ }).click();
  await chooseFormat(page, 'None');
  await expect(app.fact('Needed')).toHaveText('38.2%');
  await page.goto(link);
  await expect(app.fact('Needed')).toHaveText('31.5%');
});

test('each format counts its heads, and a bad value is named', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', THREE_STACKS);
  await chooseFormat(page, 'Total knockout');
  await typeHeads(app, { A: '10', B: '10', C: '20' });
  // 50%, 30% and 20% of the 40 in heads. The other formats add the places' 38.39, 32.75 and 28.86.
  await expect(app.answer).toHaveText(['20.00', '12.00', '8.00']);

  await chooseFormat(page, 'Progressive (PKO)');
  for (const [box, text, message] of [
    ['Bounty on A', '-5', /-5 in “Bounties.*” is negative/],
    ['Paid at once (%)', '150', /150%/],
  ]) {
    await app.box(box).fill(text);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(app.answer).toHaveText(['58.39', '44.75', '36.86']);
    await app.button('Undo the last change').click();
  }

  await chooseFormat(page, 'Mystery bounty');
  await app.box('Envelopes left, or their mean').fill('30 10x3');
  // The envelopes' mean is 15, so the three heads come to 45.
  await expect(app.answer).toHaveText(['60.89', '46.25', '37.86']);
});

test('a pasted table and an HRC structure bring their bounties', async ({ app }) => {
  await app.open();
  await app.paste('stacks', 'Name,Chips,Bounty\nAnn,5000,10\nBob,3000,10\nCy,2000,20');
  await expect(app.box('Bounty on Cy')).toHaveValue('20');
  await expect(app.answer).toHaveText(['58.39', '44.75', '36.86']);

  const structure = { bountyType: 'PKO', progressiveFactor: 0.25, prizes: { 1: 65, 2: 35 } };
  await app.paste('prizes', JSON.stringify({ name: '/', folders: [], structures: [structure] }));
  await expect(app.box('Paid at once (%)')).toHaveValue('25');
});

test('skill is a weight or a return, and is said to be a guess', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', '2500 3000 2000');
  await page.getByText('Skill', { exact: true }).click();
  await app.box('A: Skill weight').fill('0');
  await expect(page.getByRole('alert')).toContainText(/skill/i);
  await app.box('A: Skill weight').fill('2');
  await expect(app.answer).toHaveText(THREE_EQUITIES);
  await expect(page.locator('.results')).toContainText('your own guess');

  await app.paste('stacks', '100 100');
  await app.paste('prizes', '100');
  await app.box('A: ROI (%)').fill('150');
  await expect(page.getByRole('alert')).toContainText('99%');
  await app.box('A: ROI (%)').fill('20');
  // Heads-up for the whole pool, a return of 20% is winning 60 to 40, or a weight of 1.5.
  await expect(app.answer).toHaveText(['60.00', '40.00']);
  await expect(app.box('A: Skill weight')).toHaveAttribute('placeholder', '1.5');
});
