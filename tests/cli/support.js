import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderForTest, start, writeFiles } from '../setup/support/processes.js';

/** A folder with these files, and the command running in it. */
export function project(files = {}) {
  const folder = folderForTest();
  writeFiles(folder, files);
  const run = (args, locale = 'en_US.UTF-8') =>
    start(process.execPath, [resolve('dist/esm/cli.js'), ...args], {
      cwd: folder,
      env: { ...process.env, LC_ALL: locale },
    }).done;
  return {
    folder,
    run,
    bytes: (name) => readFileSync(join(folder, name)),
    text: (name) => readFileSync(join(folder, name), 'utf8'),
    async json(command, names = Object.keys(files)) {
      const { status, stdout } = await run([command, '--json', ...names]);
      return { status, ...JSON.parse(stdout) };
    },
  };
}

// tests/data/README.md works out this spot's places and equities.
export const SPOT = 'stacks="5000 3000 2000" payouts="50 30 20"';

export const equityOfA = (text) => `<icm-value of="equity" player="A" ${SPOT}>${text}</icm-value>`;
