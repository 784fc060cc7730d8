// axe's Playwright adapter sends 1.4 MB of script twice for each run, and describes every check that
// passes. Together these cost more than the run itself.
import { readFileSync } from 'node:fs';

const source = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs in the page. */
async function run({ exclude, rules }) {
  const { violations } = await axe.run({ exclude }, { rules, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** What axe finds wrong with the page, as a rule's name and the markup that breaks it. */
export async function axeFaults(page, { exclude = [], skipRules = [] } = {}) {
  if (page.frames().length > 1) throw new Error('axe would not see inside the frames of this page');
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source);
  const rules = Object.fromEntries(skipRules.map((id) => [id, { enabled: false }]));
  return page.evaluate(run, { exclude, rules });
}
