// The site: the app, the lessons, and the service worker that stores them.
import { cpSync, globSync } from 'node:fs';
import { basename } from 'node:path';
import { bundleApp } from './app.js';
import { writeScriptsZip } from './archives.js';
import { bundleAuthorPages } from './author-pages.js';
import { bundleLessons } from './lessons.js';
import { writeNotices } from './notices.js';
import { wasmFolder } from './options.js';
import { bundleServiceWorker, writeServiceWorkers } from './service-worker.js';
import { bundleSingleFile } from './single-file.js';

const site = 'dist/site';

export async function bundleSite() {
  for (const script of globSync('dist/icm-lab*.js')) cpSync(script, `${site}/${basename(script)}`);
  await bundleApp(site);
  await bundleLessons();
  await bundleAuthorPages();
  // The notices cover the worker's code, and the worker lists every file, the notices included.
  const worker = await bundleServiceWorker();
  writeNotices(wasmFolder, [site]);
  await writeServiceWorkers(site, worker);
  // After the worker's list, since no reader needs these offline.
  writeScriptsZip(site);
  await bundleSingleFile(site, 'dist/icm-lab.html');
}
