import { expect, expectNumbers, expectWords, shownText, test } from './support.js';

/** The fields of an example, in order. */
const fieldsOf = (example) => example.locator('[part=editor] input[part=input]');

async function fill(example, first, ...texts) {
  for (const [index, text] of texts.entries()) {
    await fieldsOf(example)
      .nth(first + index)
      .fill(text);
  }
}

test('a call in chips turns with its equity, and the example resets', async ({ page, lesson }) => {
  await lesson('en', 'expected-value');
  const tree = page.locator('#tree');
  const verdict = tree.locator('.verdict');
  await fill(tree, 2, '10');
  await expectWords(verdict, 'With 10.0% equity, calling is worth −30.0. That is below the zero');
  expect(await shownText(verdict)).not.toContain('so call');
  await fill(tree, 2, '25');
  await expectWords(verdict, 'That is the same as folding');
  await tree.getByRole('button', { name: 'Reset' }).click();
  await expectWords(verdict, 'With 30.0% equity, calling is worth +10.0. That beats the zero');

  await fill(page.locator('#die'), 0, '+5 1/6, -1 5/6');
  await expectWords(page.locator('#die .verdict'), 'This game is exactly fair.');
});

test('when the winner takes all, points follow chips and the nines call', async ({
  page,
  lesson,
}) => {
  await lesson('ja', 'icm');
  const curve = page.locator('#value-curve');
  await fill(curve, 0, '100', '0', '0');
  await expectWords(curve.locator('.verdict'), '賞金期待値もちょうど2倍です。');
  await expectNumbers(curve.locator('icm-chart'), '1,250 12.50 10.00 2,500 25.00 10.00');
  await expectNumbers(curve.locator('icm-chart'), '10,000 100.00 10.00');

  const bubble = page.locator('#even-bubble');
  await fill(bubble, 4, '100', '0', '0');
  // 2,784 chips against 2,500, at a point for each 100.
  await expectWords(bubble.locator('.verdict'), '降りるより平均で2.84点の得です。必要勝率の差0.0%');
  await expectWords(bubble.locator('tfoot'), 'コール コール');
  await bubble.getByRole('button', { name: '元に戻す' }).click();
  await expectWords(
    bubble.locator('.verdict'),
    '降りるより平均で3.64点の損です。必要勝率の差15.2%',
  );
});

test('each all-in has its own verdict, and a comparison resets', async ({ page, lesson }) => {
  await lesson('en', 'chip-ev-vs-prize-ev');
  const example = page.locator('#two-opponents');
  const verdict = example.locator('.verdict');
  await fill(example, 6, '60');
  await expectWords(verdict, 'Against A, the all-in gains chips and gains points.');
  await fill(example, 6, '50');
  await expectWords(verdict, 'Against C, it breaks even in chips and loses points.');

  const ladder = page.locator('#other-ladder');
  await fill(ladder, 0, '100');
  await expectNumbers(ladder, '38.187727 460 46.000000');
  await ladder.getByRole('button', { name: 'Reset' }).click();
  await expectNumbers(ladder, '38.187727 460 41.119697');
  await expect(fieldsOf(ladder)).toHaveValue('70 20 10');
});

test('the factor and the ranges bear out what the lesson says of them', async ({
  page,
  lesson,
}) => {
  await lesson('en', 'bubble-factor');
  const setRange = (id, range) =>
    page.locator(id).evaluate((spot, text) => spot.setAttribute('range', text), range);
  const sharesOf = async (id) => {
    const share = page.locator(`${id} icm-call-range [part=share]`);
    await expect(share).toBeVisible();
    const [prizes, chips] = (await shownText(share)).match(/[\d.]+(?=%)/g);
    return { prizes, chips };
  };
  const partOfChipRange = async (id) => {
    const { prizes, chips } = await sharesOf(id);
    return prizes / chips;
  };

  await test.step('only a rising ladder takes the factor under 1', async () => {
    const example = page.locator('#big-stack');
    await fill(example, 0, '997000');
    await expectWords(example.locator('.verdict'), '1.0000. It is not below 1.');
    await fill(example, 0, '7000', '1000', '1000', '1000', '50', '0', '20');
    await fill(example, 5, '-100');
    await expectWords(example.locator('.verdict'), 'It is below 1');
  });

  await test.step('halving the range suits only the middle factor', async () => {
    expect(await partOfChipRange('#low-factor')).toBeGreaterThan(0.8);
    expect(await partOfChipRange('#low-factor')).toBeLessThan(1);
    expect(Math.abs((await partOfChipRange('#middle-factor')) - 0.5)).toBeLessThan(0.1);
    expect((await sharesOf('#middle-factor')).chips / 2).toBeCloseTo(16, 0);
    expect(await partOfChipRange('#high-factor')).toBeLessThan(0.1);
  });

  await test.step('QQ+ and AK errs both ways', async () => {
    const calls = page.locator('#high-factor icm-call-range [part=text]');
    // A separate count of every board gives these two ranges, and the shares above: 36.3% of 43.6%,
    // 13.4% of 31.5% and 2.7% of 60.2%.
    await expect(calls).toHaveText('99+');
    await setRange('#high-factor', 'top 15%');
    await expect(calls).toHaveText('KK+');
  });

  await test.step('AKs shoves unless it is always called on the bubble', async () => {
    const example = page.locator('#shove');
    const aceKing = example.locator('icm-shove-range [part=detail]');
    await expect(aceKing).toContainText(/\+[\d.]+ pts/);
    await setRange('#shove', 'top 100%');
    await expect(aceKing).toContainText(/−[\d.]+ pts/);
    await fill(example, 4, '100', '0', '0');
    await expect(aceKing).toContainText(/\+[\d.]+ pts/);
    await expectWords(example.locator('.verdict'), '1.00. The rule of thumb says to shove AKs.');
  });

  // A separate solver gives the same for these two blinds.
  await test.step('the big stack shoves any two cards, and only 99+ calls', async () => {
    const example = page.locator('#equilibrium');
    await expectNumbers(example.locator('[part=share]'), '100%');
    await example.locator('icm-push-fold').evaluate((solved) => {
      solved.setAttribute('hero', 'A');
      solved.setAttribute('villain', 'B');
    });
    await expect(example.locator('[part=text]')).toHaveText('99+');
  });
});

test('a sentence hides while its player is away, and follows pasted names', async ({
  page,
  lesson,
}) => {
  await lesson('en', 'bubble-factor');
  const example = page.locator('#high-factor');
  const verdict = example.locator('.verdict');
  await expect(example.locator('icm-call-range [part=text]')).toBeVisible();
  await example.getByRole('button', { name: 'Stacks: remove the last' }).click();
  await expect(example.getByRole('alert')).toContainText('“A”');
  await expect.poll(() => shownText(verdict)).toBe('');
  await example.getByRole('button', { name: 'Reset' }).click();
  await expectWords(verdict, 'A’s factor against B is 2.69');

  const bigStack = page.locator('#big-stack');
  await bigStack.getByRole('button', { name: 'As text' }).first().click();
  await bigStack.locator('textarea').fill('Ann 7000, Bob 1000, Cy 1000, Di 1000');
  // A separate sum over every finishing order gives 1.039514.
  await expectWords(bigStack.locator('.verdict'), 'Ann’s factor against Bob is 1.0395');
  await bigStack.getByRole('button', { name: 'Reset' }).click();
  await expectWords(bigStack.locator('.verdict'), 'A’s factor against B is 1.0395');
});

test('with flat prizes, a sentence that has no figure gives way to a note', async ({
  page,
  lesson,
}) => {
  await lesson('en', 'bubble-factor');
  const verdict = page.locator('#half-pot .verdict');
  await fill(page.locator('#half-pot'), 1, '0', '0', '0');
  await expect.poll(() => shownText(verdict)).toBe('');
  expect(await verdict.evaluate((box) => getComputedStyle(box, '::before').content)).toContain(
    'give no answer',
  );
});

test('a reset clears cards that were refused or half picked', async ({ page, lesson }) => {
  await lesson('en', 'icm');
  const example = page.locator('#even-bubble');
  const box = example.locator('icm-card-picker input').first();
  await expect(box).toHaveValue('9s9h');
  await expect(example.getByRole('button', { name: 'Add a hand' })).toHaveCount(0);
  for (const typed of ['AdAh', 'Qs']) {
    await box.fill(typed);
    await example.getByRole('button', { name: 'Reset' }).click();
    await expect(box).toHaveValue('9s9h');
    await expect(example.getByRole('alert')).toHaveCount(0);
    await expect(example.getByRole('button', { name: 'Reset' })).toBeDisabled();
  }
});

test('a picture of inputs that are gone is marked stale', async ({ page, lesson }) => {
  await lesson('en', 'icm');
  const example = page.locator('#even-bubble');
  await expect(example.locator('icm-ev-tree svg')).toBeVisible();
  await fill(example, 1, '0');
  await expect(example.locator('icm-ev-tree [part=error]')).toBeVisible();
  await expectWords(example.locator('icm-ev-tree'), 'The results are for the last valid input.');
  await expect(example.locator('icm-ev-tree [part=frame]')).toHaveCSS('opacity', '0.45');
});

test('a verdict never rests on a number that is printed as nothing', async ({ page, lesson }) => {
  await lesson('en', 'expected-value');
  // 0.2501 × 150 − 0.7499 × 50
  await fill(page.locator('#tree'), 2, '25.01');
  await expectWords(page.locator('#tree .verdict'), 'is worth +0.02. That beats the zero');
});

test('solved figures follow an edit, and give way when their seat has no decision', async ({
  page,
  lesson,
}) => {
  await lesson('en', 'push-or-fold');
  const example = page.locator('#bubble-ranges');
  // When the winner takes all, the blinds play the heads-up game in chips.
  await fill(example, 4, '100', '0', '0');
  await expectNumbers(example.locator('.verdict'), '58% 37%');
  await fill(example, 2, '50');
  await expectWords(example.locator('.verdict'), 'they shove —');
});

test('aces fold only while folding is safe, and a bounty needs cover', async ({ page, lesson }) => {
  await lesson('en', 'satellites-and-points');
  const aces = page.locator('#fold-aces');
  await expectWords(aces.locator('.verdict'), 'Even aces are a fold.');
  await fill(aces, 0, '2500', '2500', '2500', '2500');
  await expectWords(aces.locator('.verdict'), '85.2%. Here they can call.');

  await lesson('en', 'bounties');
  await fill(page.locator('#hunt'), 0, '5000');
  await expectWords(page.locator('#hunt .verdict'), 'above the pot odds');
  await expectWords(page.locator('#hunt .verdict'), 'A win pays no bounty at once.');
  await fill(page.locator('#last-two'), 0, '900', '5');
  // Heads-up, both are the pot odds: 2,500 for 6,000.
  await expectNumbers(page.locator('#last-two .verdict'), '41.7% 41.7%');
});
