import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import en from '../../../public/_locales/en/messages.json';

function placeholders(messages: Record<string, { message: string }>) {
  return Object.entries(messages).map(([key, { message }]) => [key, (message.match(/\$\d/g) ?? []).sort()]);
}

test.each(['zh_CN', 'zh_TW'])('%s has the keys of English, each with the same placeholders', (name) => {
  const messages = JSON.parse(readFileSync(`public/_locales/${name}/messages.json`, 'utf8'));
  expect(placeholders(messages)).toEqual(placeholders(en));
});

test('no two keys differ in case alone, which browsers ignore', () => {
  const keys = Object.keys(en);
  expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
});

test('every message is used', () => {
  const files = readdirSync('extension', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const source = ['manifest.json', ...files.map((file) => `extension/${file}`)]
    .map((file) => readFileSync(file))
    .join();
  const words = new Set(source.match(/[a-zA-Z]+/g));
  // These endings are joined to a name in the code.
  const isUsed = (key: string) => words.has(key) || words.has(key.replace(/(Placeholder|Rules|Size)$/, ''));
  expect(Object.keys(en).filter((key) => !isUsed(key))).toEqual([]);
});
