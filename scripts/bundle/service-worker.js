// The service workers: the app's, and one for the builder, which few readers of the app open.
import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
// The package's index also loads Babel and Rollup, which takes seconds.
import { getManifest } from 'workbox-build/build/get-manifest.js';
import { NOTICES_FILE } from './notices.js';
import { browserOptions } from './options.js';

const FILES_BY_WORKER = {
  'service-worker.js': { globPatterns: ['**/*'], globIgnores: ['service-worker.js', 'builder*'] },
  'builder-worker.js': { globPatterns: ['builder.*', 'icm-lab*.js', 'icon.svg', NOTICES_FILE] },
};

export async function bundleServiceWorker() {
  const { outputFiles } = await build({
    ...browserOptions,
    entryPoints: ['web/app/service-worker.ts'],
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * The integrity makes an install fail while a host still serves some files of another build. Only
 * code has one, since some hosts add to pages and compress pictures again.
 */
function withIntegrity(site, entry) {
  if (!/\.(js|css)$/.test(entry.url)) return entry;
  const digest = hash('sha256', readFileSync(join(site, entry.url)), 'base64');
  return { ...entry, integrity: `sha256-${digest}` };
}

async function writeWorker(site, name, code) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    ...FILES_BY_WORKER[name],
    manifestTransforms: [(all) => ({ manifest: all.map((entry) => withIntegrity(site, entry)) })],
  });
  // Workbox leaves out a file that it finds too large, and only warns.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  writeFileSync(
    join(site, name),
    `const SITE_FILES = ${JSON.stringify(manifestEntries)};\n${code}`,
  );
}

export async function writeServiceWorkers(site, code) {
  for (const name of Object.keys(FILES_BY_WORKER)) await writeWorker(site, name, code);
}
