import { expect, test } from 'vitest';
import { checkIsReadable } from '../../../src/cli/readable.ts';
import { clipHtml } from '../../../src/node/index.ts';

const check = (bytes: string) => (): void =>
  checkIsReadable(clipHtml(Buffer.from(`<p>${bytes}`, 'latin1'), { threshold: 0 }));
const RUSSIAN = '\xd1\xee\xe2\xe5\xf2 \xef\xee\xf0\xf2\xe0 ';

test.each([
  ['every word', RUSSIAN],
  ['half of each character', '\x82A\x82B\x82C'.repeat(5)],
  ['the prose around code', `${RUSSIAN}<pre>for (const item of items) console.log(item.name, item.value);</pre>`],
])('a text that has lost %s is refused', (_, bytes) => {
  expect(check(bytes)).toThrow('--encoding');
});

test.each([
  ['its accents', "Le conseil s'est r\xe9uni pour d\xe9battre de la digue, tr\xe8s ab\xeem\xe9e par les temp\xeates."],
  ['a few bytes', 'Cut \xff\xff\xff'],
  ['nothing, and is about the replacement character', '\xef\xbf\xbd'.repeat(20)],
])('a text that has lost %s passes', (_, bytes) => {
  expect(check(bytes)).not.toThrow();
});
