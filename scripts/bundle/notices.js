// The licences of other people's code in the bundles.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
const read = (file) => readFileSync(file, 'utf8').trim();
const { version } = JSON.parse(read('package.json'));

export const banner = `/*! ICM Lab ${version}, MIT licence. Includes Lit (BSD-3-Clause, copyright Google LLC), Emscripten and musl (MIT) and LLVM's libc++ (Apache-2.0 with LLVM exceptions); see ${NOTICES_FILE} in the icm-lab package. */`;

/** What the linker puts into a wasm module and its glue, by licence file in Emscripten's folder. */
const RUNTIME = {
  'Emscripten (runtime, embind, emmalloc)': 'LICENSE',
  musl: 'system/lib/libc/musl/COPYRIGHT',
  'LLVM libc++': 'system/lib/libcxx/LICENSE.TXT',
  'LLVM libc++abi': 'system/lib/libcxxabi/LICENSE.TXT',
  'LLVM libunwind': 'system/lib/libunwind/LICENSE.TXT',
  'LLVM compiler-rt': 'system/lib/compiler-rt/LICENSE.TXT',
};

const bundledPackages = new Set();

/** Records the npm packages that these files belong to, for code that esbuild doesn't bundle. */
export function recordBundledFiles(files) {
  for (const file of files) {
    const folder = file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) bundledPackages.add(resolve(folder));
  }
}

/** An esbuild plugin that records every package with code in the output. */
export const recordPackages = {
  name: 'record-packages',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
        const used = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
        recordBundledFiles(used);
      }
    });
  },
};

function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, 'package.json')));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  const text = files.map((file) => read(join(folder, file))).join('\n\n');
  return { title: `${name} ${version} (${license})`, text };
}

/** From the very Emscripten that built the modules in `wasmFolder`. */
function runtimeNotices(wasmFolder) {
  const cache = read(join(dirname(wasmFolder), 'CMakeCache.txt'));
  const [, emscripten] = cache.match(/^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules\//m);
  return Object.entries(RUNTIME).map(([title, file]) => ({
    title,
    text: read(join(emscripten, file)),
  }));
}

/** The notices of the wasm's runtime and of all that has been bundled so far. */
export function noticesText(wasmFolder) {
  const rule = '='.repeat(80);
  const notices = [
    { title: `ICM Lab ${version}, which includes the works below`, text: read('LICENSE') },
    ...[...bundledPackages].sort().map(packageNotice),
    ...runtimeNotices(wasmFolder),
  ];
  return notices.map(({ title, text }) => `${rule}\n${title}\n${rule}\n\n${text}\n`).join('\n');
}

export function writeNotices(wasmFolder, folders) {
  const text = noticesText(wasmFolder);
  for (const folder of folders) writeFileSync(join(folder, NOTICES_FILE), text);
}
