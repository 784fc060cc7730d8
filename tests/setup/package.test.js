// The package as a release holds it, in a project outside the checkout.
// npm/server.js works out the equities of 60 and 40.
import { cpSync, globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import * as esbuild from 'esbuild';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { filesIn } from '../../scripts/bundle/archives.js';
import { chromiumOptions } from '../browser/support/chromium.js';
import { makeFolder, removeFolder, succeed, writeFiles } from './support/processes.js';

const folder = makeFolder();
const release = join(folder, 'release');
const project = join(folder, 'project');
const installed = (file) => readFileSync(join(project, 'node_modules/icm-lab', file), 'utf8');
let packedFiles;
let browser;

beforeAll(async () => {
  await succeed(process.execPath, ['scripts/shipping/downloads.js', release]);
  const [tarball] = globSync(join(release, '*.tgz'));
  cpSync('tests/setup/npm', project, { recursive: true });
  writeFiles(project, { 'package.json': '{ "type": "module" }' });
  const options = ['--prefer-offline', '--no-audit', '--no-fund'];
  await succeed('npm', ['install', ...options, tarball], project);
  packedFiles = Object.keys(filesIn(join(project, 'node_modules/icm-lab')));
  browser = await chromium.launch(chromiumOptions);
});

afterAll(async () => {
  await browser?.close();
  removeFolder(folder);
});

test('it holds the built files and the licences, and neither sources nor site', () => {
  expect(packedFiles).toEqual(expect.arrayContaining(['LICENSE', 'dist/icm-lab.js']));
  expect(packedFiles.filter((file) => /^(web|dist\/site)\//.test(file))).toEqual([]);
});

test('it asks npm to run no script, and a project can find the classic scripts in it', () => {
  expect(JSON.parse(installed('package.json')).scripts).toBeUndefined();
  const { resolve: find } = createRequire(join(project, 'page.js'));
  for (const file of ['icm-lab.js', 'icm-lab-extras.js', 'THIRD-PARTY-NOTICES.txt']) {
    expect(find(`icm-lab/dist/${file}`)).toBe(join(project, 'node_modules/icm-lab/dist', file));
  }
});

test('the scripts name their notices, which the package and the site both carry', () => {
  const scripts = packedFiles.filter((file) => /^dist\/(esm\/|icm-lab).*\.js$/.test(file));
  expect(scripts).toContain('dist/esm/index.js');
  for (const file of scripts) {
    expect(installed(file).slice(0, 400), file).toContain('THIRD-PARTY-NOTICES.txt');
  }
  const notices = installed('dist/THIRD-PARTY-NOTICES.txt');
  for (const holder of ['Emscripten authors', 'musl as a whole', 'The LLVM Project']) {
    expect(notices).toContain(holder);
  }
  expect(readFileSync('dist/site/THIRD-PARTY-NOTICES.txt', 'utf8')).toBe(notices);
});

test('Node runs the engine, and can import the elements with no DOM', async () => {
  const output = await succeed(process.execPath, ['server.js'], project);
  expect(output).toBe('60.000000 40.000000 60.000000 40.000000\n');
});

test('its command checks an article', async () => {
  const value = '<icm-value of="equity" player="A" stacks="6 4" payouts="100">60</icm-value>';
  writeFiles(project, { 'post.html': value });
  const command = join(project, 'node_modules/.bin/icm-lab');
  const output = await succeed(command, ['check', '--json', 'post.html'], project);
  expect(JSON.parse(output)).toMatchObject({ ok: true, files: [{ values: 1 }] });
});

function checkTypes(...args) {
  const strictly = ['--noEmit', '--strict', '--skipLibCheck', 'false', '--target', 'es2022'];
  return succeed(resolve('node_modules/.bin/tsc'), [...strictly, ...args], project);
}

test.each(['nodenext', 'preserve'])('its types stand alone under module %s', async (module) => {
  expect(await checkTypes('--module', module, 'typed.ts', 'typed-elements.ts')).toBe('');
});

test("the engine's types also suit a Node project that leaves out the DOM's", async () => {
  const nodeTypes = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
  const options = ['--module', 'nodenext', '--lib', 'es2022', ...nodeTypes];
  expect(await checkTypes(...options, 'typed.ts')).toBe('');
});

const vite = { root: project, configFile: false, logLevel: 'warn' };
const loopback = { host: '127.0.0.1', port: 0 };

async function expectToWork(server) {
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  await page.addInitScript(() => {
    const define = customElements.define.bind(customElements);
    window.definedTags = [];
    customElements.define = (tag, ...rest) => {
      if (tag.startsWith('icm-')) window.definedTags = [...window.definedTags, tag].sort();
      define(tag, ...rest);
    };
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(server.resolvedUrls.local[0]);
  const state = async () => ({ errors, ...(await page.evaluate('window.outcome')) });
  await expect.poll(state, { timeout: 60_000 }).toEqual({
    errors: [],
    equities: [expect.closeTo(60, 9), expect.closeTo(40, 9)],
    names: ['Ann', 'Bob'],
    replies: 1,
  });
  await expect
    .poll(() => page.locator('icm-table [part=table]').textContent())
    .toMatch(/60\.00.*40\.00/s);
  const tags = await page.evaluate(() => window.definedTags);
  // Tree shaking must leave the elements that the classic script defines.
  await page.goto('about:blank');
  for (const script of ['dist/icm-lab.js', 'dist/icm-lab-extras.js']) {
    await page.addScriptTag({ content: installed(script) });
  }
  expect(tags).toEqual(await page.evaluate(() => window.definedTags));
}

test('a Vite build works in Chromium', async () => {
  await build(vite);
  await expectToWork(await preview({ ...vite, preview: loopback }));
});

test("Vite's development server, which bundles packages in advance, works too", async () => {
  const server = await createServer({ ...vite, server: loopback });
  await expectToWork(await server.listen());
});

test("webpack's default production build works too", async () => {
  const outDir = join(project, 'webpack');
  const options = { mode: 'production', context: project, entry: './page.js' };
  const stats = await promisify(webpack)({ ...options, output: { path: outDir } });
  expect(stats.toJson().errors).toEqual([]);
  writeFiles(outDir, { 'index.html': '<!doctype html><script src="main.js"></script>' });
  await expectToWork(await preview({ ...vite, build: { outDir }, preview: loopback }));
}, 180_000);

test("esbuild's minified bundle works too", async () => {
  const outDir = join(project, 'esbuild');
  const options = { bundle: true, minify: true, format: 'esm', splitting: true, keepNames: true };
  const entry = { absWorkingDir: project, entryPoints: ['page.js'], outdir: outDir };
  expect((await esbuild.build({ ...options, ...entry })).warnings).toEqual([]);
  cpSync(join(project, 'index.html'), join(outDir, 'index.html'));
  await expectToWork(await preview({ ...vite, build: { outDir }, preview: loopback }));
});
