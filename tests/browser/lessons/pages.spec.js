import { axeFaults } from '../support/axe.js';
import { answers, figures } from './figures.js';
import { expect, expectNumbers, languages, lessons, settled, test } from './support.js';

test.use({ viewport: { width: 320, height: 640 } });

async function answerEveryQuiz(page, name) {
  for (const [id, answer] of Object.entries(answers[name])) {
    const quiz = page.locator(`icm-quiz#${id}`);
    if (answer instanceof RegExp) {
      await quiz.getByRole('button', { name: answer }).click();
    } else {
      await quiz.locator('[part=input]').fill(answer);
      await quiz.locator('[part=input]').press('Enter');
    }
  }
}

for (const language of languages) {
  for (const name of lessons) {
    // One visit serves every check, since loading a lesson is most of the cost.
    test(`${language}/${name} is right, fits a phone and is accessible`, async ({
      page,
      lesson,
    }) => {
      await page.emulateMedia({ colorScheme: language === 'ja' ? 'light' : 'dark' });
      await lesson(language, name, { spoiled: true });
      await settled(page);

      await test.step('figures', async () => {
        for (const [selector, numbers] of figures[name]) {
          await expectNumbers(page.locator(selector), numbers);
        }
        await expect(page.locator('[part=error]')).toHaveCount(0);
      });

      await test.step('quiz', async () => {
        await answerEveryQuiz(page, name);
        await expect(page.locator('icm-quiz .feedback.right')).toHaveCount(
          await page.locator('icm-quiz').count(),
        );
        if (name === 'three-minutes') return;
        await expectNumbers(page.locator('icm-quiz-group [part=score]'), '4 4');
      });

      await test.step('layout and accessibility', async () => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
        // The grids have tests of their own, and their 845 cells would triple the time.
        const exclude = ['icm-call-range, icm-shove-range, icm-reshove-range, icm-push-fold'];
        expect(await axeFaults(page, { exclude })).toEqual([]);
      });
    });
  }
}
