import { readFileSync } from 'node:fs';
import { describeProblem, IcmError, loadIcm } from 'icm-lab';
import { describe, expect, test } from 'vitest';

const icm = await loadIcm();
const read = (name) =>
  JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8'));

function errorOf(run) {
  try {
    return run();
  } catch (error) {
    return error;
  }
}

function expectSentences(problem) {
  for (const language of ['ja', 'en']) {
    expect(describeProblem(problem, language)).not.toMatch(/“”|「」|undefined/);
  }
}

/** `notice` is true for any notice, false for none, or the code of one. */
function checkRow(parse, { text, refused, code, quotes, line, notice, note, ...expected }) {
  if (refused || code) {
    const error = errorOf(() => parse(text));
    expect(error).toBeInstanceOf(IcmError);
    if (code) expect(error.code).toBe(code);
    if (quotes) expect(error.message).toContain(quotes);
    if (line) expect(error.details.line).toBe(line);
    expectSentences(error);
    return;
  }
  const result = parse(text);
  expect(result).toMatchObject(expected);
  const codes = result.notices.map((each) => each.code);
  if (notice === true) expect(codes).not.toEqual([]);
  if (notice === false) expect(codes).toEqual([]);
  if (typeof notice === 'string') expect(codes).toContain(notice);
  result.notices.forEach(expectSentences);
}

// tests/data/README.md says where the rows' expected values come from.
describe.each(['input-forms.json', 'input-neighbours.json'])('%s', (file) => {
  const { stacks, payouts, outcomes = [] } = read(file);
  const kinds = [
    [icm.parseStacks, stacks],
    [icm.parsePayouts, payouts],
    [icm.parseOutcomes, outcomes],
  ];
  for (const [parse, rows] of kinds) {
    for (const row of rows) {
      test(JSON.stringify(row.text).slice(0, 90), () => checkRow(parse, row));
    }
  }
});
