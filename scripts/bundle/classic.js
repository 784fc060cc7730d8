// The classic script for article pages, and those that it loads from beside itself. Rolldown splits
// the code at each import(), and web/engine/classic-loader.ts runs the chunks.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { build } from 'rolldown';
import { banner, recordBundledFiles } from './notices.js';
import { browserOptions } from './options.js';
import { lightenSentences } from './sentences.js';
import { minifyStyles } from './styles.js';

const MAIN = 'icm-lab.js';
const { dropLabels, target } = browserOptions;

/** extras.ts becomes icm-lab-extras.js, and solver/index.ts icm-lab-solver.js. */
function fileOf({ name, facadeModuleId }) {
  return `icm-lab-${name === 'index' ? basename(dirname(facadeModuleId)) : name}.js`;
}

/** The extras export all that this module does, which spares authors one more file. */
const seldomUsedInExtras = {
  name: 'seldom-used-in-extras',
  resolveId: (_, importer, { kind }) =>
    kind === 'dynamic-import' && importer === resolve('web/model/on-demand.ts')
      ? resolve('web/elements/extras.ts')
      : null,
};

async function splitIntoChunks() {
  const { output } = await build({
    input: 'web/elements/classic.ts',
    plugins: [seldomUsedInExtras, lightenSentences, minifyStyles],
    platform: 'browser',
    preserveEntrySignatures: false,
    transform: { dropLabels },
    write: false,
    output: {
      format: 'cjs',
      dynamicImportInCjs: false,
      generatedCode: { symbols: false },
      minifyInternalExports: true,
      entryFileNames: MAIN,
      chunkFileNames: fileOf,
    },
  });
  for (const { fileName, imports, modules, moduleIds, isEntry, isDynamicEntry } of output) {
    recordBundledFiles(moduleIds);
    if (!isEntry && !isDynamicEntry) {
      const files = moduleIds.filter((file) => modules[file].renderedLength > 0);
      throw new Error(
        `Only one script may import these, or else ${MAIN} too:\n${files.join('\n')}`,
      );
    }
    if (imports.some((file) => file !== MAIN)) {
      throw new Error(`${fileName} needs ${imports}, but may reach others only by import()`);
    }
  }
  return output;
}

async function writeScript({ fileName, code, isEntry }, buildHash) {
  const chunk = `(exports, require) => { ${code} }`;
  const run = isEntry ? `startMain(${chunk})` : `offerChunk('${fileName}', ${chunk})`;
  const source = `import { offerChunk, startMain } from './web/engine/classic-loader.ts'; ${run};`;
  const { output } = await build({
    input: fileName,
    plugins: [
      {
        name: 'source',
        resolveId: (id) => (id === fileName ? id : null),
        load: (id) => (id === fileName ? source : null),
      },
    ],
    transform: { target, define: { BUILD: `"${buildHash}"` } },
    write: false,
    output: { format: 'iife', minify: true, postBanner: banner },
  });
  writeFileSync(`dist/${fileName}`, asAscii(unindented(output[0].code)));
}

/** A page's own encoding applies to its scripts, and a page that holds one inline spoils a NUL. */
function asAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[^\t\n -~]/g, escaped);
}

/** Minifiers keep the indentation inside Lit's templates, where it means nothing. */
const unindented = (code) => code.replace(/\n +/g, '\n');

export async function bundleClassic() {
  const chunks = await splitIntoChunks();
  const hash = createHash('sha256');
  for (const { code } of chunks) hash.update(code);
  const buildHash = hash.digest('hex').slice(0, 8);
  await Promise.all(chunks.map((chunk) => writeScript(chunk, buildHash)));
}
