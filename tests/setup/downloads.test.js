// The files of a release, made from the dist/ that is under test.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesIn } from '../../scripts/bundle/archives.js';
import { makeFolder, removeFolder, succeed } from './support/processes.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = makeFolder();
let files;

async function downloadsAfter(setUp, name) {
  const command = `${setUp}; exec "$0" scripts/shipping/downloads.js "$1"`;
  await succeed('bash', ['-c', command, process.execPath, join(folder, name)]);
  return filesIn(join(folder, name));
}

const textOf = (bytes) => new TextDecoder().decode(bytes);
const hashesOf = (all) => Object.entries(all).map(([name, bytes]) => [name, hash('sha256', bytes)]);

beforeAll(async () => {
  files = await downloadsAfter('export TZ=UTC; umask 022', 'first');
});
afterAll(() => removeFolder(folder));

test('there are four downloads, and the checksum of each as sha256sum reads it', () => {
  const { SHA256SUMS, ...downloads } = files;
  expect(Object.keys(downloads)).toEqual([
    `icm-lab-${version}.tgz`,
    'icm-lab-scripts.zip',
    'icm-lab-site.zip',
    'icm-lab.html',
  ]);
  expect(textOf(SHA256SUMS).trimEnd().split('\n').sort()).toEqual(
    hashesOf(downloads)
      .map(([name, sum]) => `${sum}  ${name}`)
      .sort(),
  );
});

test('another time, time zone, umask and folder give the same bytes', async () => {
  const again = await downloadsAfter('export TZ=Asia/Tokyo; umask 077', 'second');
  expect(hashesOf(again)).toEqual(hashesOf(files));
});

test('no built file names the folder that it was built in', () => {
  const naming = Object.entries(filesIn('dist')).filter(([, bytes]) =>
    bytes.includes(`${process.cwd()}/web/`),
  );
  expect(naming.map(([name]) => name)).toEqual([]);
});

test('the scripts come with their notices, and an example that shows its figures at once', () => {
  const { 'example.html': example, ...rest } = unzipSync(files['icm-lab-scripts.zip']);
  expect(hashesOf(rest)).toEqual(hashesOf(filesIn('dist', ['icm-lab*.js', 'THIRD-PARTY-*'])));
  expect(Object.keys(rest)).toContain('icm-lab-solver.js');
  // B's equity among 5000, 3000 and 2000, from tests/data/README.md.
  expect(textOf(example)).toMatch(/<script src="icm-lab.js".*slot="fallback".*32\.75/s);
});

test('the site is whole, and offers the same scripts without storing them for offline use', () => {
  const site = unzipSync(files['icm-lab-site.zip']);
  expect(hashesOf(site)).toEqual(hashesOf(filesIn('dist/site')));
  expect(files['icm-lab-scripts.zip'].equals(site['icm-lab-scripts.zip'])).toBe(true);
  expect(textOf(site['service-worker.js'])).not.toContain('.zip');
});

test('a link to the app or to a lesson has a preview, whose picture is on the site', () => {
  const site = filesIn('dist/site');
  const pages = Object.keys(site).filter((path) => /^(index|lessons\/.*)\.html$/.test(path));
  const titles = new Set();
  for (const path of pages) {
    const fact = (name) => textOf(site[path]).match(`"og:${name}" content="([^"]+)"`)?.[1];
    expect(fact('description')?.length, path).toBeGreaterThan(20);
    expect(Object.keys(site), path).toContain(join(path, '..', fact('image')));
    titles.add(fact('title'));
  }
  expect(pages.length).toBeGreaterThan(8);
  expect(titles.size).toBe(pages.length);
});
