import { decodeText, loadIcm } from 'icm-lab';
import { expect, test } from 'vitest';
import { guessEncoding } from '../../web/model/encoding.ts';

const icm = await loadIcm();
const withCode = (code) => expect.objectContaining({ name: 'IcmError', code });
const sample = '佐藤\t5000\r\n';

test.each([
  ['utf-8', Buffer.from(sample)],
  ['utf-8', Buffer.from(`\ufeff${sample}`)],
  ['utf-16le', Buffer.from(sample, 'utf16le')],
  ['utf-16le', Buffer.from(`\ufeff${sample}`, 'utf16le')],
  ['utf-16be', Buffer.from(sample, 'utf16le').swap16()],
  ['utf-16be', Buffer.from(`\ufeff${sample}`, 'utf16le').swap16()],
  ['shift_jis', Buffer.from('8db293a109353030300d0a', 'hex')],
])('a file in %s is decoded', (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: sample, encoding });
  expect(decodeText(new Uint8Array(bytes).buffer).text).toBe(sample);
  expect(decodeText(bytes, encoding)).toEqual({ text: sample, encoding });
  expect([bytes].map(decodeText)).toEqual([{ text: sample, encoding }]);
  expect(guessEncoding(bytes)).toBe(encoding);
});

const latin = (text) => Buffer.from(text, 'latin1');
const hex = (text) => Buffer.from(text, 'hex');
const ascii = 'Ann 1500\n'.repeat(5000);

test.each([
  ['Renée 1500\nJäger 3000\n', 'windows-1252', latin('Renée 1500\nJäger 3000\n')],
  ['Mika (21500, 5€ bounty)', 'windows-1252', latin('Mika (21500, 5\x80 bounty)')],
  ['1st £500\n2nd £300', 'windows-1252', latin('1st £500\n2nd £300')],
  ['たなか,5000\nスズキ,3000', 'shift_jis', hex('82bd82c882a92c353030300a83588359834c2c33303030')],
  ['佐藤 5万\n鈴木 3万', 'shift_jis', hex('8db293a12035969c0a97e996d82033969c')],
  ['Mika wins 60 chips\n\0\n', 'utf-8', latin('Mika wins 60 chips\n\0\n')],
])('the encoding of %j is found to be %s, however far into a file', (text, encoding, bytes) => {
  expect(guessEncoding(bytes)).toBe(encoding);
  expect(decodeText(bytes, encoding).text).toBe(text);
  expect(guessEncoding(Buffer.concat([latin(ascii), bytes]))).toBe(encoding);
});

test.each([
  ['utf-8', latin('Renée 1500')],
  ['windows-1252', Buffer.from('Ann 1500', 'utf16le')],
  ['no such encoding', latin('Ann 1500')],
])('a file that is not in %s is refused, and not garbled', (encoding, bytes) => {
  expect(() => decodeText(bytes, encoding)).toThrow(withCode('unknown-encoding'));
});

test.each([
  ['binary-file', Buffer.from('PK\x03\x04\x14\x00')],
  ['unknown-encoding', Buffer.from('Jos\xe9,5000', 'latin1')],
  ['unknown-encoding', Buffer.from('M\xfcller,5000', 'latin1')],
  ['text-too-long', Buffer.alloc(10 * 1024 * 1024 + 1, '1')],
])('a file is refused as %s', (code, bytes) => {
  expect(() => decodeText(bytes)).toThrow(withCode(code));
});

test.each([
  ['65.2%', 65.2, 1, true],
  ['０．６５２', 0.652, 3, false],
  ['▲10.9', -10.9, 1, false],
  ['¥1,234.50', 1234.5, 2, false],
  ['1.2万', 12000, -3, false],
  ['1.88倍', 1.88, 2, false],
  ['9/46', 9 / 46, 12, false],
])('%s is one number', (text, value, digits, percent) => {
  expect(icm.parseNumber(text)).toEqual({ value, digits, percent });
});

test.each(['3OOO', '1/0', '5 3', '1,23,4', '4,0000', '¥12,3456', '1e999'])(
  '%s is not one number',
  (text) => {
    expect(() => icm.parseNumber(text)).toThrow(withCode('unreadable-number'));
  },
);

test('10,000 rows with a bounty each give a handful of notices', () => {
  const stacks = Array.from({ length: 10_000 }, (_, seat) => 1000 + seat);
  const result = icm.parseStacks(stacks.map((stack) => `Ann ${stack} ($5)`).join('\n'));
  expect(result.stacks).toEqual(stacks);
  expect(result.notices).toHaveLength(4);
  // The fourth notice counts the rows after the first three.
  expect(result.notices.at(-1).details.number).toBe(9997);
});
