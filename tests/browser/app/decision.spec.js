// The decision view: the table, the cards and the action give a verdict.
// As shares of the 1,326 combos, AA is 0.5% and QQ+ is 1.4%.
import { encodeLink } from '../../../web/model/link.ts';
import { copied, expect, test } from './support.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], hasTouch: true });

const SIX = 'Ann 2000, Bob 1800, Cy 1600, Dee 1400, Eve 1200, Fay 1000';

async function atTable(app, stacks) {
  await app.open();
  await app.paste('stacks', stacks);
  await app.go('calculator/decide');
}

test('seven taps lead from the first screen to a verdict at a six-seat table', async ({
  app,
  page,
}) => {
  await app.open('');
  await page.locator('.starts a').first().tap();
  // A menu takes two taps.
  await page.getByRole('combobox', { name: 'Players' }).selectOption('6 seats');
  // Enter goes through the stacks, and on to the blinds.
  for (const amount of [2000, 1800, 1600, 1400, 1200, 1000, 75, 150]) {
    await page.keyboard.type(String(amount));
    await page.keyboard.press('Enter');
  }
  await expect(page.locator('.players .who b')).toHaveText('UTG HJ CO BTN SB BB'.split(' '));
  await app.seat('BB F').tap();
  await app.seat('BTN D').tap();
  await page.getByRole('button', { name: /^Your cards/ }).tap();
  await page.getByRole('dialog').locator('[data-hand=AA]').tap();

  await expect(page.locator('.verdict')).toContainText('You (BB) face an all-in from BTN');
  await expect(page.locator('.best-play')).toHaveText('AA Call');
  const { decisions } = await page.evaluate(async () =>
    (await IcmLab.loadIcm()).solvePushFold({
      stacks: [2000, 1800, 1600, 1400, 1200, 1000],
      payouts: [50, 30, 20],
      smallBlind: 75,
      bigBlind: 150,
    }),
  );
  const { gains } = decisions.find(({ seat, against }) => seat === 5 && String(against) === '3');
  await expect(page.locator('.best-gain b')).toHaveText(`+${gains.AA.toFixed(2)}`);
});

for (const locale of ['en', 'ja']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('ten seats and a verdict with a bounty show without scrolling', async ({ app, page }) => {
      const link = encodeLink({
        stacks: '4000 2600 1900 3300 1500 5200 2200 2800 4700 3000',
        bounties: '20/15/25/40/10/10/10/10/10/10',
        ...{ payouts: '50 30 20', 'small-blind': '100', 'big-blind': '200' },
        ...{ hero: 'J', 'all-in': 'E', hands: 'K7o' },
      });
      await app.open(`#/calculator/decide?${link}`);
      await expect(page.locator('.verdict-remark')).toContainText(/\d BB/);
      const bar = await page.locator('.bar').boundingBox();
      const verdict = await page.locator('.verdict').boundingBox();
      expect(verdict.y + verdict.height).toBeLessThanOrEqual(bar.y);
    });
  });
}

test('a shove, a call, an overcall and a reshove follow from the taps', async ({ app, page }) => {
  await atTable(app, SIX);
  const verdict = page.locator('.verdict');
  await app.pickHand('AA');
  await app.tapSeat('Me', 'BTN');
  await expect(verdict).toContainText(/first in.*All-in.*BTN shoves/s);
  await app.tapSeat('All-in', 'HJ');
  await expect(verdict).toContainText(/from HJ.*Call.*HJ shoves/s);
  await app.tapSeat('All-in', 'CO');
  await expect(verdict).toContainText(/from HJ and CO.*Call.*HJ shoves.*CO calls/s);
  await app.tapSeat('All-in', 'UTG');
  await expect(verdict).toContainText('Only three players');
  await app.button('Clear the action').click();
  await app.tapSeat('Raise', 'CO');
  await expect(verdict).toContainText(/raise from CO.*All-in.*CO opens.*CO then folds/s);
  await app.pickHand('72o');
  await expect(app.play).toHaveText('Fold');

  // An all-in from behind is over the hero's own raise.
  await app.pickHand('AA');
  await app.tapSeat('All-in', 'BB');
  await expect(app.seat('BTN')).toContainText('Raise 400');
  await expect(app.play).toHaveText('Call');
  // 600 more, for 1,000 from each of the two and the small blind.
  await expect(app.fact('In chips')).toHaveText('28.6%');
  await expect(page.locator('.own-range [data-hand=AA]')).toHaveClass(/full/);
});

test('the shover stays when the hero changes seats, as long as they act first', async ({
  app,
  page,
}) => {
  await atTable(app, SIX);
  await app.tapSeat('Me', 'SB');
  await app.tapSeat('All-in', 'BTN');
  await app.editRange('BTN (Dee) shoves', 'AA');
  await app.tapSeat('Me', 'BB');
  await expect(page.locator('.verdict')).toContainText('You (BB) face an all-in from BTN');
  await expect(app.fact('BTN shoves')).toHaveText('0.5%');
  await app.tapSeat('Me', 'CO');
  await expect(page.locator('.verdict')).toContainText('You (CO) are first in');
  await app.tapSeat('Me', 'BB');
  await expect(page.locator('.verdict')).toContainText('the pot is yours');
});

test('the solver gets the blinds and the seats of the spot', async ({ app, page }) => {
  await atTable(app, 'Ann 10bb, Bob 10bb');
  await app.unfold('Model and accuracy');
  await page.locator('.folds').getByRole('button', { name: 'Chips' }).click();
  await app.tapSeat('Button', 'BB Bob');
  await expect(app.seat('SB Bob')).toContainText('You');
  // `headsUp` in tests/data/models.json has 58.3% and 37.4%.
  await expect(app.facts).toHaveText([/58\.\d%/, /37\.\d%/]);

  // 72o gains 1.5, but meets aces 6 times in 1,225. It then has 11.8% of 20, against 9.5.
  await app.pickHand('72o');
  await app.editRange('BB (Ann) calls', 'AA');
  await expect(page.locator('.best-gain b')).toHaveText('+1.46 BB');
  await page.getByRole('checkbox', { name: 'Show gains' }).check();
  await expect(page.locator('.own-range [data-hand="72o"] small')).toHaveText('+1.46');
  await page.getByRole('checkbox', { name: /these ranges alone/ }).check();
  await expect(app.fact('You shove')).toHaveText('100.0%');
  await expect(page.locator('.best-gain b')).toHaveText('+1.46 BB');
});

test('blinds count in a call, and follow every edit around a typed raise', async ({
  app,
  page,
}) => {
  await app.open('#/calculator/call');
  await app.unfold('Blinds and pot');
  const potOdds = app.fact('In chips');
  const pot = page.getByRole('list', { name: 'In the pot' }).getByRole('listitem');
  // B calls 3,000 for a pot of 6,300.
  await expect(potOdds).toHaveText('47.6%');
  await expect(pot).toHaveText(['C’s small blind 100', 'D’s big blind 200']);

  await app.box('Small blind').fill('250');
  await expect(page.locator('.verdict[role=alert]')).toContainText('250');
  await app.box('Big blind').fill('500');
  await app.box('Ante').fill('50');
  await app.tapSeat('Button', 'BB D');
  // 2,450 more, for 3,000 from each of the two and the others' antes.
  await expect(potOdds).toHaveText('40.2%');
  await app.unfold('Seats');
  await page.getByLabel('SB', { exact: true }).selectOption('D · 1,000');
  await expect(pot).toHaveText([
    'D’s small blind 250',
    'B’s big blind 500',
    'Per-player ante (4 players) 50',
  ]);
  // A is still the opponent, so the small blind is dead: 2,450 for 6,350.
  await expect(potOdds).toHaveText('38.6%');

  await page.getByText('Raises and earlier streets').click();
  await app.box('C: Bets in front').fill('1000');
  await app.box('Ante').fill('');
  await page.getByRole('button', { name: /Edit/ }).click();
  await app.button('BB').click();
  await expect(pot).toHaveText(['C’s bet 2', 'D’s small blind 0.5', 'B’s big blind 1']);
  // 5 big blinds more, for 6 + 6 + 2 + 0.5.
  await expect(potOdds).toHaveText('34.5%');

  await app.unfold('Opponents');
  await app.button('Ranges').click();
  await expect(page.locator('.remarks')).toContainText('count only with a win rate');
  await expect(app.seat('CO C')).not.toContainText('in front');
});

test('a bet that cannot be made takes the verdict’s place, in sight', async ({ app, page }) => {
  await app.open('#/calculator/call');
  await app.unfold('Opponents');
  await app.box('Their bet').fill('9000');
  await expect(page.getByRole('alert')).toContainText(/9,?000/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(app.play).toHaveCount(0);
});

test('a call takes its chances from picked cards, which outlast a typed chance', async ({
  app,
  page,
}) => {
  await app.open('#/calculator/decide');
  await app.unfold('Opponents');
  await app.button('Their cards').click();
  await app.box('Your hand as text').fill('');
  await page.getByRole('button', { name: 'Card 1: none' }).first().click();
  for (const name of ['9', '9 of spades']) await app.button(name).click();
  await expect(page.getByText('once both hands are there')).toBeVisible();
  for (const name of ['9', '9 of hearts']) await app.button(name).click();
  await app.box('Their hand or range as text').pressSequentially('AdK');
  await expect(app.facts).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.type('c');
  await expect(app.play).toHaveText('Fold');
  await app.unfold('Worked steps');
  // 950,774 of 1,712,304 boards, in tests/data/hand-equity.json.
  await expect(page.locator('icm-call')).toContainText('55.5%');

  await app.button('Win rate').click();
  await app.box('Chance to win (%)').fill('80');
  await expect(app.play).toHaveText('Call');
  await app.button('Their cards').click();
  await expect(app.play).toHaveText('Fold');
  await expect(page.locator('icm-call')).toContainText('55.5%');
});

test('a caller’s range outlasts a rename and a change of hero', async ({ app, page }) => {
  await app.open('#/calculator/shove-range');
  await app.editRange('BB (D) calls', 'any');
  const editors = page.locator('.folds icm-range-editor');
  await expect(editors.last()).toContainText('100');
  await expect(page.locator('.verdict')).toHaveAttribute('aria-busy', 'false');
  const answer = await page.locator('.verdict b').allTextContents();

  await page.getByRole('button', { name: /Edit/ }).first().click();
  await app.box('Name of player D').fill('Kim');
  await expect(editors.last()).toContainText('Kim');
  await app.tapSeat('Me', 'CO A');
  await expect(editors).toHaveCount(3);
  await app.editRange('BTN (B) calls', 'AA');
  await app.tapSeat('Me', 'BTN B');
  await expect(editors.last()).toContainText('100.0% · any');
  await expect(page.locator('.verdict b')).toHaveText(answer);
});

test('an edited range follows its player, and says so when it cannot be used', async ({
  app,
  page,
}) => {
  await atTable(app, SIX);
  await app.tapSeat('All-in', 'UTG Ann');
  await app.editRange('UTG (Ann) shoves', 'QQ+');
  await page.getByRole('button', { name: /Edit/ }).first().click();
  await app.button('Remove Cy').click();
  await expect(app.fact('HJ shoves')).toHaveText('1.4%');

  await app.tapSeat('Button', 'SB Eve');
  await expect(page.getByText('An edited range of Ann is not in use')).toBeVisible();
  await app.tapSeat('Button', 'SB Fay');
  await app.tapSeat('All-in', 'SB Ann');
  await expect(app.fact('SB shoves')).toHaveText('1.4%');
});

test('a link, a reload and copied results have the decision on show', async ({ app, page }) => {
  await atTable(app, SIX);
  await app.tapSeat('Me', 'BB');
  await app.tapSeat('All-in', 'BTN');
  await app.pickHand('KK');
  const decision = /You \(BB\) face an all-in from BTN\s*KK Call/;
  await expect(page.locator('.verdict')).toContainText(decision);
  const text = await copied(app, page, 'Copy results');
  expect(text).toMatch(/^You \(BB\).*BTN\nKK\tCall\n/);
  expect(text).toContain(await page.locator('.best-gain b').textContent());
  expect(text).toContain('BTN Dee, Button, stack 1,400 = 7 BB, All-in');

  const link = await copied(app, page, 'Copy link');
  await page.reload();
  await expect(page.locator('.verdict')).toContainText(decision);
  await app.tapSeat('Me', 'UTG');
  await page.goto(link);
  await expect(page.locator('.verdict')).toContainText(decision);
});

test('copied results are in the measure on show', async ({ app, page }) => {
  await app.open('#/calculator/call-range');
  expect(await copied(app, page, 'Copy results')).toMatch(/\nAQs\tFold|\nAQs\t[^\t]*chips/i);
  await app.unfold('Model and accuracy');
  await page.locator('.folds').getByRole('button', { name: 'Chips' }).click();
  expect(await copied(app, page, 'Copy results')).toContain('\nAQs\tCall\t');
});

test('a reshove keeps its raise and its ranges through a link', async ({ app, page }) => {
  await app.open('#/calculator/decide');
  await app.tapSeat('Raise', 'CO A');
  await app.box('Raise to').fill('2.5bb');
  await app.editRange('CO (A) opens', 'AA');
  // Aces never fold, and no other hand gains chips by going all-in against them.
  const inChips = page.locator('.own-range dd').nth(1);
  await expect(inChips).toContainText('0.5%');
  const link = await copied(app, page, 'Copy link');
  expect(link).toContain('?v=2&');

  await app.editRange('CO (A) opens', 'any');
  await expect(inChips).not.toContainText(/^0\.5%/);
  await page.goto(link);
  await expect(inChips).toContainText(/^0\.5%/);
  await expect(app.box('Raise to')).toHaveValue('500');
});

test('hands to come change the values, and too many are refused', async ({ app, page }) => {
  await app.open();
  await app.paste('stacks', '4bb 6bb');
  await app.paste('prizes', '100');
  await app.open('#/calculator/push-fold');
  // In tests/data/models.json the small blind wins 0.4066031, and 0.4034938 with one more hand.
  const folds = page.locator('.folds');
  await app.unfold('Model and accuracy');
  await expect(folds).toContainText('40.66');
  await app.unfold('Hands to come');
  await app.button('1 more').click();
  await expect(folds).toContainText('40.35');
  await expect(page.locator('.verdict-remark')).toContainText('Looking 1 hand ahead');
  expect(await copied(app, page, 'Copy link')).toMatch(/\?v=2&.*future-hands=1/);

  await page.getByRole('button', { name: /Edit/ }).first().click();
  await app.paste('stacks', '9bb 9bb 9bb 9bb 9bb');
  await app.button('3 more').click();
  await expect(page.getByRole('alert')).toContainText('2');
});

test('the grid is up to date when it is scrolled to in the middle of typing', async ({
  app,
  page,
}) => {
  await app.open('#/calculator/decide');
  await page.locator('.digest').click();
  // The sample folds AQo to 20 big blinds, but nobody folds it to two.
  await app.box('Stack of A').fill('400');
  await page.locator('.own-range').evaluate((card) => card.scrollIntoView());
  await expect(page.locator('.own-range [data-hand=AQo].full')).toBeVisible();
  await expect(app.box('Stack of A')).toBeFocused();
});

test('a desktop has every seat’s range, and a click takes that seat', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await atTable(app, SIX);
  const seats = page.locator('.every-seat button');
  await expect(seats).toHaveText([/UTG/, /HJ/, /CO/, /BTN/, /SB/, /BB.*Facing HJ/s]);
  const share = await seats.nth(4).locator('> b').textContent();
  await seats.nth(4).click();
  await expect(app.fact('SB shoves')).toHaveText(share);
});
