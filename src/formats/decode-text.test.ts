import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';
import { SAVED_AS, utf8 } from './files.fixture.ts';

const decode = (bytes) => decodeText(bytes, 'a.txt');

test.each(Object.entries(SAVED_AS))('reads a text saved with %s', (_, save) => {
  expect(decode(save('unit élan\n  size 2\n'))).toBe('unit élan\n  size 2\n');
});

test('reads UTF-16 without a mark where most letters are not Latin', () => {
  expect(decode(Buffer.from('титул Лесная застава\n', 'utf16le'))).toBe('титул Лесная застава\n');
});

test('maps the bytes in which Windows-1252 differs from Latin-1', () => {
  const bytes = Uint8Array.from({ length: 32 }, (_, i) => 0x80 + i);
  expect(decode(bytes).replace(/\p{Cc}/gu, '_')).toBe('€_‚ƒ„…†‡ˆ‰Š‹Œ_Ž__‘’“”•–—˜™š›œ_žŸ');
});

test('drops the marks that joining files leaves inside a text', () => {
  expect(decode(utf8('\ufeffa\n\ufeffb\u200b'))).toBe('a\nb');
});

test('names the line that is in another encoding than the rest', () => {
  const bytes = Buffer.concat([utf8('café\n\n'), Buffer.from('forêt', 'latin1')]);
  expect(() => decode(bytes)).toThrow('a.txt:3: this line is not UTF-8, though others are');
});

test.each([
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d)],
  ['rich text', utf8('{\\rtf1\\ansi tower archer}')],
  ['cut UTF-16', Uint8Array.of(0xff, 0xfe, 0x61, 0, 0x62)],
  ['a stray zero', utf8(`${'word '.repeat(20)}\0\n`)],
])('refuses %s', (_, bytes) => {
  expect(() => decode(bytes)).toThrow('a.txt: the file is not plain text');
});

test('takes 64 MiB and not a byte more', () => {
  const bytes = new Uint8Array(64 * 1024 * 1024 + 1).fill(0x61);
  expect(decode(bytes.subarray(1)).length).toBe(bytes.length - 1);
  expect(() => decode(bytes)).toThrow('a.txt: the file is larger than 64 MiB');
});

test('a CRLF is one line end wherever in a long text it falls', () => {
  for (const start of ['', 'a']) {
    const text = decode(utf8(start + '\r\n'.repeat(100_000)));
    expect(text.length).toBe(start.length + 100_000);
  }
});
