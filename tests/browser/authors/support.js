import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { serve } from '../../../scripts/tools/serve.js';
import { test as base, expect } from '../support/fixtures.js';

export { expect };

// tests/data/README.md works out its equities.
export const SPOT = 'stacks="5000 3000 2000" payouts="50 30 20"';

export const test = base.extend({
  serviceWorkers: ['block', { option: true }],
  /** An author's folder, served on an origin of its own, with the command running in it. */
  blog: async ({ page }, use, testInfo) => {
    const folder = testInfo.outputPath('blog');
    mkdirSync(folder, { recursive: true });
    const server = await serve(folder);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use({
      write(html, name = 'post.html') {
        const head = '<!doctype html><meta charset="utf-8"><title>Post</title>';
        const isWhole = html.startsWith('<!') || name.endsWith('.md');
        writeFileSync(join(folder, name), isWhole ? html : head + html);
      },
      open: (options) => page.goto(`${server.url}post.html`, options),
      run: (...args) =>
        spawnSync(process.execPath, [resolve('dist/esm/cli.js'), ...args], {
          cwd: folder,
          encoding: 'utf8',
          env: { ...process.env, LC_ALL: 'en_US.UTF-8' },
        }),
    });
    await server.close();
    expect(errors).toEqual([]);
  },
});

/** The bytes of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}
