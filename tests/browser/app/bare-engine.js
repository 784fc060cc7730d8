// The script for articles by itself, over http and from a file, in a browser that WebDriver drives.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../../../scripts/tools/serve.js';
import { expect, test } from '../support/drivers.js';

/** Runs in the page. It counts replies, since a broken worker falls back to the page's thread. */
async function compute() {
  let replies = 0;
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => {
        if (data.kind === 'reply') replies++;
      });
    }
  };
  const icm = await IcmLab.loadIcm();
  const spot = { stacks: [3000, 1000], payouts: [70, 30] };
  const direct = icm.equity(spot).equities;
  const inWorker = (await icm.async.equity(spot)).equities;
  return { direct, inWorker, replies };
}

export async function expectEngineAndWorkerToRun(driver) {
  const folder = test.info().outputPath('site');
  const page = join(folder, 'index.html');
  mkdirSync(folder);
  copyFileSync('dist/icm-lab.js', join(folder, 'icm-lab.js'));
  writeFileSync(page, '<!doctype html><title>Article</title><script src="icm-lab.js"></script>');
  const server = await serve(folder);
  // Heads-up, each has second prize and their chip share of the 40 between the prizes.
  const equities = [expect.closeTo(60, 9), expect.closeTo(40, 9)];
  try {
    for (const address of [server.url, pathToFileURL(page).href]) {
      await driver.get(address);
      const result = await driver.executeScript(compute);
      expect(result, address).toEqual({ direct: equities, inWorker: equities, replies: 1 });
    }
  } finally {
    await server.close();
  }
}
