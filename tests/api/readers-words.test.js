// No internal name, raw fraction or amount of nothing in particular reaches a reader.
import { describe, expect, test } from 'vitest';
import { inputs } from '../../web/engine/generated/inputs.ts';
import { appWords } from '../../web/locales/app.ts';
import { fill } from '../../web/locales/fill.ts';
import { glossary } from '../../web/locales/glossary.ts';
import { forReader } from '../../web/locales/reader.ts';

const modules = import.meta.glob('../../web/locales/*/**/*.ts', { eager: true, import: 'default' });

/** The command and the builder speak to authors, who write the names of attributes. */
const FOR_AUTHORS = /\/(cli|authors|problems\/(index|engine))\.ts$/;

/** Only a program, an article's source or its host can cause these. */
const PROGRAMMERS_MISTAKES =
  /\/(not-a-flag|no-such-seat|no-such-decision|not-one-right-choice|seat-named-twice|forbidden-by-page)$/;

function sentencesIn(words, path) {
  if (typeof words === 'function') return sentencesIn(words('{a}', '{b}', '{c}', '{d}'), path);
  if (typeof words === 'string') return [{ path, text: words }];
  return Object.entries(words).flatMap(([key, part]) => sentencesIn(part, `${path}/${key}`));
}

const sentencesOf = (language) =>
  Object.entries(modules)
    .filter(([file]) => file.includes(`/locales/${language}/`) && !FOR_AUTHORS.test(file))
    .flatMap(([file, words]) => sentencesIn(words, file.replace(/.*locales\//, '')))
    .filter(({ path }) => !PROGRAMMERS_MISTAKES.test(path));

const failing = (sentences, isFaulty) =>
  sentences.filter(({ text }) => isFaulty(text)).map(({ path, text }) => `${path}: ${text}`);

const withoutMarks = (text) =>
  text.replace(/\{[^}]*\}|\]\([a-z-]+\)|iPhone|iOS|(party|888)poker/g, '');

const internalName = {
  en: /\b[a-z]+[A-Z][a-z]|\b(hero|villain|undefined\b(?! ))|count(ing)? from 0/,
  ja: /(?<![A-Za-z])[a-z]{4,}|\b[a-z]+[A-Z][a-z]|0から数え/,
};

/** A gain or a loss, and the words that say what it is counted in. */
const gains = {
  en: [
    /\b(gains?|loses?|costs?) (you |about )?\{/i,
    /equity|chips?|prizes?|\bEV\b|:(prize|chips)\}/i,
  ],
  ja: [/\} ?の?(増え|減り|減る|得|損)/, /チップ|賞金|期待値|EV|:(prize|chips)\}/],
};

describe.each(['en', 'ja'])('in %s', (language) => {
  const sentences = sentencesOf(language);
  const told = (field, details = {}) =>
    forReader({ code: 'missing-input', field, details }, language, appWords[language].fields);

  test('no sentence holds a name from the code', () => {
    expect(sentences.length).toBeGreaterThan(500);
    expect(failing(sentences, (text) => internalName[language].test(withoutMarks(text)))).toEqual(
      [],
    );
  });

  test('a gain or a loss says what it is counted in', () => {
    const [gain, measure] = gains[language];
    expect(failing(sentences, (text) => gain.test(text) && !measure.test(text))).toEqual([]);
  });

  test('a problem names its field by a label, whatever the field', () => {
    const unknown = told('given').field;
    for (const field of [...Object.keys(inputs), 'locks', 'scenario-stacks', 'other-chips']) {
      expect(told(field).field, field).not.toBe(unknown);
      expect(told(field).field).not.toMatch(internalName[language]);
    }
    for (const field of ['given', 'ask']) expect(told(field).field).not.toContain(field);
  });

  test('a problem prints chances as percentages, and other numbers without a tail', () => {
    const problem = (code) => sentences.find(({ path }) => path.endsWith(`/${code}`)).text;
    const say = (code, details) => fill(problem(code), told('win', details).details);
    expect(say('chances-not-one', { value: 7 / 6 })).toContain('116.667%');
    expect(say('win-and-tie-over-one', { win: 0.55, value: 0.5 })).toMatch(/55%.*50%/);
    expect(say('bet-over-stack', { value: 9000, most: 10_000 / 3 })).toMatch(/9,000.*3,333\.33 /);
  });

  test('every term that a sentence marks is in the glossary', () => {
    const isUnknown = ([, name]) => !glossary[language][name];
    expect(
      failing(sentences, (text) => [...text.matchAll(/\]\(([a-z-]+)\)/g)].some(isUnknown)),
    ).toEqual([]);
  });
});
