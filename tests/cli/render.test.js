import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { start } from '../setup/support/processes.js';
import { equityOfA, project, SPOT } from './support.js';

const TABLE = `<icm-table ${SPOT}></icm-table>`;

const nodesIn = (node) => [node, ...(node.childNodes ?? []).flatMap(nodesIn)];
const textIn = (node) =>
  nodesIn(node)
    .map(({ value = '' }) => value)
    .join('');
const find = (html, tag) => nodesIn(parse(html)).find(({ tagName }) => tagName === tag);

test('it corrects figures and conditions, says so, and changes no other byte', async () => {
  const page = (
    values,
    hidden,
  ) => `<!DOCTYPE html>\r\n<P class=x>&copy  ${values.map(equityOfA).join('\r\n')}
    <icm-when${hidden[0]} ${SPOT} of=equity player=A above=40>more</icm-when>
    <icm-when ${SPOT} of=equity player=A${hidden[1]} below=40>less</icm-when><br/>`;
  const { run, text } = project({
    'a.html': page(
      ['', ' 38.93&nbsp;pt ', '<b>37</b>.<a href=x>39</a>', '138.4', '38.4'],
      ['', ' hidden'],
    ),
  });
  const { status, stdout } = await run(['render', 'a.html']);
  expect(status).toBe(0);
  expect(stdout).toContain(
    'a.html:4: corrected: <icm-value> equity: printed 37.39, right value 38.39',
  );
  expect(text('a.html')).toBe(
    page(
      ['38.39', ' 38.39&nbsp;pt ', '<b>38</b>.<a href=x>39</a>', '38.4', '38.4'],
      [' hidden', ''],
    ),
  );
});

test('a table is written inside its element, and a second run leaves the file alone', async () => {
  const { json, text, folder } = project({ 'a.html': `<h1>x</h1>${TABLE}<p>y` });
  await json('render');
  const rendered = text('a.html');
  expect(rendered.replace(/<div slot="fallback".*<\/div>/, '')).toBe(`<h1>x</h1>${TABLE}<p>y`);
  expect(textIn(find(rendered, 'tbody'))).toMatch(/38\.39.*33\.9%.*32\.75.*28\.86/);
  const { ino } = statSync(join(folder, 'a.html'));
  expect(await json('render')).toMatchObject({ status: 0, files: [{ changed: false }] });
  expect(statSync(join(folder, 'a.html')).ino).toBe(ino);
  expect(readdirSync(folder)).toEqual(['a.html']);
});

test('content that the inputs have left behind fails the check until it is rendered again', async () => {
  const { json, text, folder } = project({ 'a.html': TABLE });
  await json('render');
  const write = (html) => writeFileSync(join(folder, 'a.html'), html);
  write(text('a.html').replaceAll('<td>', '\n  <td>\n'));
  expect((await json('check')).status).toBe(0);
  write(text('a.html').replace('50 30 20', '100'));
  expect(await json('check')).toMatchObject({
    status: 1,
    findings: [{ code: 'stale-fallback', printed: '38.39', expected: '50.00' }],
  });
  await json('render');
  expect(text('a.html')).not.toContain('38.39');
  expect(text('a.html').match(/<table/g)).toHaveLength(1);
});

test('what the first release rendered still passes the check, unless its facts are out of date', async () => {
  const article = readFileSync('tests/data/formats/article-v1.html', 'utf8');
  const checked = (html) => project({ 'a.html': html }).json('check');
  const { json } = project({ 'a.html': article });
  const { status, findings } = await json('check');
  expect(status).toBe(0);
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: 'notice', element: 'icm-range' }),
  );
  for (const [old, edited] of [
    ['equity="30%"', 'equity="20%"'],
    ['佐藤,鈴木', '鈴木,佐藤'],
  ]) {
    expect((await checked(article.replace(old, edited))).status, edited).toBe(1);
  }
  expect((await json('render')).findings).toEqual([]);
  expect((await json('check')).findings).toEqual([]);
});

test('names stay text, and inside a paragraph nothing ends the paragraph', async () => {
  const names = 'names="&lt;img src=x&gt;,*b* &amp;amp;,{{c}}"';
  const named = `<icm-table ${SPOT} ${names}></icm-table>`;
  const { json, text } = project({ 'a.html': `<p>a ${named} b</p>`, 'a.md': `${named}\n` });
  await json('render');
  for (const file of ['a.html', 'a.md']) {
    expect(text(file)).not.toMatch(/<(img|div|table)/);
    expect(textIn(find(text(file), 'icm-table'))).toMatch(/<img src=x>.*\*b\* &amp;.*\{\{c\}\}/);
  }
  expect(textIn(find(text('a.html'), 'p'))).toMatch(/^a .*38\.39.* b$/);
  expect(text('a.md')).toContain('&#42;b&#42;');
  expect((await json('check')).findings).toEqual([]);
});

test('a worksheet keeps its result folded, or leaves it out where it cannot fold', async () => {
  const hand = 'small-blind="200" big-blind="400" hero="A" cards="AA" played="all-in" winners="A"';
  const sheet = `<icm-worksheet ${SPOT} ${hand}></icm-worksheet>`;
  const { json, text } = project({ 'a.html': sheet, 'b.html': `<p>a ${sheet} b</p>` });
  await json('render');
  expect(textIn(find(text('a.html'), 'details'))).toMatch(/Everyone folded/);
  expect(textIn(find(text('b.html'), 'p'))).toMatch(/^a .*What happened\s+b$/);
});

test('in Markdown a spot’s start tag stays alone on its line, and code stays as it is', async () => {
  const code = `\`\`\`\r\n${TABLE}\r\n\`\`\`\r\n`;
  const { json, text } = project({
    'a.md': `---\r\nlang: ja\r\n---\r\n\r\n<icm-spot ${SPOT} editable>\r\n\r\n<div>\r\n<icm-table></icm-table>\r\n</div>\r\n\r\n</icm-spot>\r\n\r\n${code}`,
  });
  await json('render');
  expect(text('a.md')).toContain('editable>\r\n<div slot="fallback"');
  expect(textIn(find(text('a.md'), 'thead'))).toContain('スタック');
  expect(text('a.md').endsWith(code)).toBe(true);
  expect(await json('render')).toMatchObject({ status: 0, files: [{ changed: false }] });
});

test('every encoding is kept, byte for byte', async () => {
  const hex = (text) => Buffer.from(text, 'hex');
  const utf16le = (text) => Buffer.from(text, 'utf16le');
  const utf16be = (text) => utf16le(text).swap16();
  // Each spells あ表. Shift_JIS adds ∵ in the spelling that an encoder would not choose.
  const [sjis, euc] = [hex('82a0955cfa5b'), hex('a4a2c9bd8eb18fb0a1')];
  const unicode = 'あ表🂡';
  const cases = {
    'utf8.html': ['utf-8', '', Buffer.from(unicode)],
    'bom.html': ['utf-8', '\ufeff', Buffer.from(unicode)],
    'le.html': ['utf-16le', '\ufeff', utf16le(unicode), utf16le],
    'be.html': ['utf-16be', '\ufeff', utf16be(unicode), utf16be],
    'bare-le.html': ['utf-16le', '', utf16le(unicode), utf16le],
    'sjis.html': ['shift_jis', '<meta charset="Shift_JIS">', sjis],
    'bare-sjis.html': ['shift_jis', '', sjis],
    'euc.html': [
      'euc-jp',
      '<meta http-equiv="Content-Type" content="text/html; charset=EUC-JP">',
      euc,
    ],
    'damaged.html': ['utf-8', '<meta charset="utf-8">', hex('e38182ffe38120')],
    'damaged-sjis.html': ['shift_jis', '<meta charset="Shift_JIS">', hex('82a0859f82a0')],
    'gb.html': ['gb18030', '<meta charset="gb18030">', hex('a4a2b1ed9439fc36')],
    'moved.html': ['utf-8', '<!-- <meta charset="latin1"> -->', Buffer.from(unicode)],
  };
  const parts = ([, head, words, encode = Buffer.from], value) => [
    Buffer.concat([
      encode(head),
      words,
      encode(`\r\n${equityOfA(value)}`),
      words,
      encode(`<icm-table ${SPOT}>`),
    ]),
    Buffer.concat([encode('</icm-table>\r\n'), words]),
  ];
  const files = Object.entries(cases).map(([name, each]) => [
    name,
    Buffer.concat(parts(each, '1.00')),
  ]);
  const { json, bytes } = project(Object.fromEntries(files));
  expect((await json('render')).status).toBe(0);
  for (const [name, each] of Object.entries(cases)) {
    const [before, after] = parts(each, '38.39');
    expect(bytes(name).subarray(0, before.length), name).toEqual(before);
    expect(bytes(name).subarray(-after.length), name).toEqual(after);
    const html = new TextDecoder(each[0], { fatal: !name.startsWith('damaged') }).decode(
      bytes(name),
    );
    expect(textIn(find(html, 'thead')), name).toContain('期待値');
  }
  expect((await json('render')).files.filter(({ changed }) => changed)).toEqual([]);
});

test('a file with an error is left untouched, and the others are rendered', async () => {
  const broken = `${equityOfA('1')}<icm-table stacks="5 3"></icm-table>`;
  const { json, text } = project({ 'broken.html': broken, 'sound.html': TABLE });
  const { status, findings } = await json('render');
  expect(status).toBe(1);
  expect(findings.map(({ corrected }) => corrected)).toEqual([undefined, undefined]);
  expect(text('broken.html')).toBe(broken);
  expect(text('sound.html')).toContain('38.39');
});

test('a link stays a link, a file keeps its mode, and --plain writes no styles', async () => {
  const { run, text, folder } = project({ 'real.html': TABLE });
  chmodSync(join(folder, 'real.html'), 0o640);
  symlinkSync('real.html', join(folder, 'link.html'));
  await run(['render', '--plain', 'link.html']);
  expect(lstatSync(join(folder, 'link.html')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'real.html')).mode & 0o777).toBe(0o640);
  expect(text('real.html')).toContain('<table>');
  expect(text('real.html')).not.toContain('style=');
});

test('a file in Windows-1252 keeps its accents, and one in undeclared EUC-JP is left alone', async () => {
  const table = `<icm-table ${SPOT} names="Ren\xe9e, J\xe4ger, Zo\xeb"></icm-table>`;
  const euc = Buffer.concat([
    Buffer.from('a4b3a4cea4aba4e9a4b7a4bfa4cba4c7a4b9a4c8a4ac'.repeat(3), 'hex'),
    Buffer.from(TABLE),
  ]);
  const { json, bytes } = project({ 'latin.html': Buffer.from(table, 'latin1'), 'euc.html': euc });
  const { files } = await json('render');
  expect(textIn(find(bytes('latin.html').toString('latin1'), 'tbody'))).toContain('Renée');
  expect(files[1].failure).toContain('encoding');
  expect(bytes('euc.html')).toEqual(euc);
});

/** Runs `render` on a.html, with this code run once when the temporary file has been written. */
async function renderDisturbed(disturbance) {
  const hook = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeFileSync } = fs;
    fs.writeFileSync = (...write) => {
      writeFileSync(...write);
      ${disturbance};
    };
    syncBuiltinESMExports();`;
  const { folder, text } = project({ 'a.html': TABLE, 'hook.mjs': hook });
  const args = [
    '--import',
    './hook.mjs',
    resolve('dist/esm/cli.js'),
    'render',
    '--lang',
    'en',
    'a.html',
  ];
  const result = await start(process.execPath, args, { cwd: folder }).done;
  return { ...result, text: text('a.html'), files: readdirSync(folder).sort() };
}

test('a file that is saved again while it is rendered is refused, and the save stays', async () => {
  const { status, output, text, files } = await renderDisturbed("writeFileSync('a.html', 'saved')");
  expect(status).toBe(2);
  expect(output).toContain('saved again');
  expect(text).toBe('saved');
  expect(files).toEqual(['a.html', 'hook.mjs']);
});

test('an interrupt leaves a whole file, and no temporary one', async () => {
  const { status, text, files } = await renderDisturbed("process.kill(process.pid, 'SIGINT')");
  expect(status).not.toBe(0);
  expect(text).toMatch(/^<icm-table.*<\/icm-table>\s*$/s);
  expect(files).toEqual(['a.html', 'hook.mjs']);
});
