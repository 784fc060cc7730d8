// The names that users may rely on, read from the build and its sources: lists of names, by topic.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as api from 'icm-lab';
import * as elementsApi from 'icm-lab/elements';
import * as embed from '../../../web/authors/embed/vocabulary.ts';
import placeWords from '../../../web/locales/en/app-places.ts';
import cliWords from '../../../web/locales/en/cli.ts';
import { decisionAddresses, views } from '../../../web/model/spot/sheet.ts';
import { makeFolder, removeFolder, writeFiles } from '../../setup/support/processes.js';
import { declaredSurface } from './declared.js';
import { headerSurface } from './headers.js';

export const SURFACE_FILE = 'tests/data/surface.json';

const read = (file) => readFileSync(file, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const namesOf = (members) => members.map(({ name }) => name);

export const listedSurface = () => (existsSync(SURFACE_FILE) ? JSON.parse(read(SURFACE_FILE)) : {});

function packageSurface() {
  const { exports } = JSON.parse(read('package.json'));
  return {
    'package entries': Object.keys(exports),
    'exports of icm-lab': Object.keys(api),
    'exports of icm-lab/elements': Object.keys(elementsApi),
  };
}

function coreNames(folder, macro) {
  return globSync(`core/include/icm/${folder}/*.def`)
    .flatMap((file) => found(read(file), new RegExp(`^${macro}\\((\\w+)`, 'gm')))
    .map((name) => name.replaceAll('_', '-'));
}

async function engineSurface() {
  const icm = await api.loadIcm();
  return {
    methods: Object.keys(icm).filter((name) => name !== 'async'),
    'async methods': Object.keys(icm.async),
    figures: icm.figures().figures.map(({ name, unit }) => `${name} (${unit})`),
    steps: coreNames('vocabulary', 'ICM_STEP'),
    mistakes: coreNames('vocabulary', 'ICM_MISTAKE'),
    'error codes': coreNames('codes', 'ICM_ERROR'),
    'notice codes': coreNames('codes', 'ICM_NOTICE'),
  };
}

/** The inputs that elements inherit are listed once, and stand as `inputs` in each element. */
function elementSurface() {
  const elements = JSON.parse(read('dist/custom-elements.json')).modules[0].declarations;
  const attributesOf = (tag) => namesOf(elements.find(({ tagName }) => tagName === tag).attributes);
  const inputs = attributesOf('icm-spot').filter((name) =>
    attributesOf('icm-table').includes(name),
  );
  const membersOf = ({ tagName, events, slots, cssParts }) => {
    const attributes = attributesOf(tagName);
    const inherits = inputs.every((name) => attributes.includes(name));
    const own = attributes.filter((name) => !(inherits && inputs.includes(name)));
    return [
      ...(inherits ? ['inputs'] : []),
      ...own.map((name) => `attribute ${name}`),
      ...namesOf(events).map((name) => `event ${name}`),
      ...namesOf(slots).map((name) => `slot ${name}`),
      ...namesOf(cssParts).map((name) => `part ${name}`),
    ];
  };
  return {
    elements: elements.map(({ tagName }) => tagName),
    inputs,
    'CSS variables': elements.flatMap(({ cssProperties }) => namesOf(cssProperties)),
    ...Object.fromEntries(elements.map((element) => [`<${element.tagName}>`, membersOf(element)])),
  };
}

function commandSurface() {
  const [[name, script]] = Object.entries(JSON.parse(read('package.json')).bin);
  const help = execFileSync(process.execPath, [script, '--help', '--lang', 'en'], {
    encoding: 'utf8',
  });
  return {
    commands: found(help, new RegExp(`(${name} \\w+) FILE`, 'g')),
    flags: found(help, /\s(--?[a-z][a-z-]*)/g),
    'codes of findings': Object.keys({ ...cliWords.differences, ...cliWords.markup }),
    'fields of --json': jsonFields(script),
  };
}

/** Of a run that corrects one file and fails to read another. */
function jsonFields(script) {
  const cwd = makeFolder();
  writeFiles(cwd, { 'a.html': '<icm-value of="pot" pot="150">1</icm-value>' });
  const args = [resolve(script), 'render', '--json', 'a.html', 'gone.html'];
  const report = JSON.parse(spawnSync(process.execPath, args, { cwd }).stdout);
  removeFolder(cwd);
  const inEach = (list) => report[list].flatMap(Object.keys).map((field) => `${list}.${field}`);
  return [...Object.keys(report), ...inEach('files'), ...inEach('findings')];
}

const iframeSurface = () => ({
  'iframe page': [
    ...Object.values(embed.PARAMETERS).map((name) => `parameter ${name}`),
    ...embed.COMMON_ATTRIBUTES.map((name) => `attribute ${name}`),
    ...embed.PROSE_TAGS.map((name) => `element ${name}`),
    ...embed.THEMES.map((name) => `theme ${name}`),
    `message ${embed.HEIGHT_MESSAGE}`,
  ],
});

/** Files that other pages link to or load, and those by which an installed app updates itself. */
const ADDRESSES = [
  '{,site/}icm-lab*.{js,html}',
  '{,site/}THIRD-PARTY-NOTICES.txt',
  'site/**/*.html',
  'site/{service-worker.js,builder-worker.js,*.webmanifest}',
];

const appRoutes = () =>
  [...new Set(Object.keys(placeWords.questions).map((route) => route.split('/')[0]))]
    .flatMap((screen) => [
      `#/${screen}`,
      ...(views[screen] ?? []).map((view) => `#/${screen}/${view}`),
    ])
    .concat(decisionAddresses.map((view) => `#/calculator/${view}`));

export async function currentSurface() {
  const elements = elementSurface();
  const surface = {
    ...packageSurface(),
    ...(await engineSurface()),
    ...elements,
    ...declaredSurface(elements.elements),
    ...headerSurface(listedSurface()),
    ...iframeSurface(),
    ...commandSurface(),
    'files in dist': globSync(ADDRESSES, { cwd: 'dist' }),
    'routes of the app': appRoutes(),
  };
  return Object.fromEntries(
    Object.entries(surface).map(([topic, names]) => [topic, [...new Set(names)].sort()]),
  );
}

/** The names of one surface that another lacks, each as "topic: name". */
export const missingFrom = (other, surface) =>
  Object.entries(surface).flatMap(([topic, names]) =>
    names.filter((name) => !other[topic]?.includes(name)).map((name) => `${topic}: ${name}`),
  );
