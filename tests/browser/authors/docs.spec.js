// Runs the snippets of the authors' page, in both languages, as they are printed.
// tests/data/README.md works out their equities.
import { readFileSync, writeFileSync } from 'node:fs';
import { hostLines } from '../../../web/authors/embed/height.ts';
import { scriptTag } from '../../../web/authors/hosting.ts';
import { expect, test } from './support.js';

for (const file of ['docs/embedding.md', 'docs/embedding.ja.md']) {
  const blocksOf = (kind) =>
    [...readFileSync(file, 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)]
      .filter(([, language]) => language === kind)
      .map(([, , code]) => code);

  test(`every snippet of ${file} passes the check and works`, async ({ page, blog, dist }) => {
    const snippets = blocksOf('html');
    expect(snippets).toHaveLength(5);
    expect(snippets.join()).toContain(hostLines);
    expect(snippets.join()).toContain(scriptTag('https://example.com/icm-lab/'));
    expect(blog.run('check', `${process.cwd()}/${file}`).stdout).toContain('elements: 0');
    for (const snippet of snippets) {
      blog.write(snippet.replaceAll('https://example.com/icm-lab/', `${dist}site/`));
      expect(blog.run('check', 'post.html').status).toBe(0);
      await blog.open();
      const root = snippet.includes('<iframe') ? page.frameLocator('iframe') : page;
      await expect(root.locator('[part=table]')).toContainText(/38\.39.*32\.75.*28\.86/s);
      if (snippet.includes('<icm-quiz')) {
        await root.getByRole('button', { name: '28.86' }).click();
        await expect(root.locator('[part=feedback].right')).toBeVisible();
      }
      if (snippet.includes('<iframe')) {
        await expect(page.locator('iframe')).toHaveAttribute('style', /height: \d+px/);
      }
      await expect(root.locator('[part=error]')).toHaveCount(0);
    }
  });

  test(`the Markdown of ${file} passes the check`, ({ blog }, testInfo) => {
    const post = testInfo.outputPath('post.md');
    writeFileSync(post, blocksOf('markdown')[0]);
    expect(blog.run('check', post).stdout).toBe(
      'Files: 1, elements: 4, printed figures: 1, problems: 0\n',
    );
  });

  test(`the command prints what ${file} shows`, ({ blog }) => {
    blog.write(blocksOf('html')[0].replace('38.39', '38.93'));
    const runs = blocksOf('console')[0].split('$ icm-lab ').slice(1);
    expect(runs).toHaveLength(3);
    for (const run of runs) {
      const [command, ...output] = run.split('\n');
      expect(blog.run(...command.split(' ')).stdout).toBe(output.join('\n'));
    }
  });
}
