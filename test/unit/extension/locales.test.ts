import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import en from '../../../public/_locales/en/messages.json';
import { findUsedKeys } from './used-keys.ts';

type Messages = Record<string, { message: string }>;

function messagesOf(name: string): Messages {
  return JSON.parse(readFileSync(`public/_locales/${name}/messages.json`, 'utf8'));
}

function placeholders(messages: Messages) {
  return Object.entries(messages).map(([key, { message }]) => [key, (message.match(/\$\d/g) ?? []).sort()]);
}

test.each(['zh_CN', 'zh_TW'])('%s has the keys of English, each with the same placeholders', (name) => {
  expect(placeholders(messagesOf(name))).toEqual(placeholders(en));
});

test('no two keys differ in case alone, which browsers ignore', () => {
  const keys = Object.keys(en);
  expect(new Set(keys.map((key) => key.toLowerCase())).size).toBe(keys.length);
});

test('every message has a description, which explains each of its placeholders', () => {
  const isDescribed = ({ message, description = '' }) =>
    description.trim() !== '' && (message.match(/\$\d/g) ?? []).every((each) => description.includes(each));
  expect(Object.keys(en).filter((key) => !isDescribed(en[key]))).toEqual([]);
});

test('every message is used, and no key is built from parts', { timeout: 180_000 }, () => {
  const { used, joined } = findUsedKeys();
  const inManifest = readFileSync('manifest.json', 'utf8').match(/(?<=__MSG_)\w+(?=__)/g);
  expect(joined).toEqual([]);
  expect(new Set([...used, ...inManifest])).toEqual(new Set(Object.keys(en)));
});

test.each([
  ['en', /\bmark(s|ed|ing)?\b/i],
  ['zh_CN', /标注|划线/],
  ['zh_TW', /標註|劃線|高亮|醒目/],
])('%s has one word for a highlight', (name, otherWords) => {
  expect(Object.values(messagesOf(name)).filter(({ message }) => otherWords.test(message))).toEqual([]);
});
