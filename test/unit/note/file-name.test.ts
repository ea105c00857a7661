import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctName, safeFileName } from '../../../src/note/file-name.ts';

test.each([
  ['潮汐：为什么海水会涨落？', '潮汐：为什么海水会涨落？'],
  ['What is TCP/IP? | "Networks"', 'What is TCP-IP - Networks'],
  ['../../etc/passwd', 'etc-passwd'],
  ['CON', 'CON-'],
  ['~ .hidden. ', 'hidden'],
  ['soft\u00adly\u200e\u00a0said\ntwice', 'softly said twice'],
  ['???', 'Untitled'],
  ['长'.repeat(300), '长'.repeat(66)],
])('%s', (title, name) => expect(safeFileName(title)).toBe(name));

test('any title gives a name that every system takes', () => {
  const character = fc.oneof(fc.constantFrom(...'. ~:/\\*\u200d\ud800'), fc.string({ unit: 'binary', maxLength: 2 }));
  const isValid = fc.property(fc.string({ unit: character, maxLength: 200, size: 'max' }), (title) => {
    const name = safeFileName(title);
    expect(name).not.toMatch(/^$|^[. ~]|[. ]$|[:?*"<>|/\\\p{Cc}\p{Cf}\p{Cs}\u00a0]/u);
    expect(Buffer.byteLength(`${name} (999).md.crdownload`)).toBeLessThan(255);
  });
  fc.assert(isValid, { seed: 1, numRuns: 300 });
});

test('names that differ only in case are numbered too', () => {
  const taken = new Set<string>();
  const names = ['A.md', 'a.md', 'A.md', 'v1.2', 'v1.2'].map((name) => distinctName(name, taken));
  expect(names).toEqual(['A.md', 'a (2).md', 'A (3).md', 'v1.2', 'v1.2 (2)']);
});
