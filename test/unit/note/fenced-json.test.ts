import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clipHtmlNote } from '../../../src/node/index.ts';

const FENCED = readFileSync('test/fixtures/saved/fenced.json', 'utf8');
const BARE = FENCED.split('\n')[1] as string;
const noteBy = async (template: string): Promise<string> =>
  (await clipHtmlNote('<title>Tides</title><p>Text', { template, threshold: 0 })).note;

test.each([
  ['as copied', FENCED],
  ['from Windows', `\ufeff${FENCED.replaceAll('\n', '\r\n')}`],
  ['of tildes', `\n~~~~\n${BARE}\n~~~~`],
  ['left open', `\`\`\` JSON\n${BARE}\n`],
  ['among words', `Here it is:\n\n${FENCED}\nImport it.`],
])('a template in a fence %s is read', async (_, template) => {
  expect(await noteBy(template)).toMatch(/^---\ntitle: "Tides"\n.*# Tides\n\nText\n?$/s);
});

test('a comment above the JSON is refused as such, and not as Liquid', async () => {
  await expect(noteBy(`// Mine\n${BARE}`)).rejects.toThrow('is not JSON');
});

test('a fence within the JSON stays', async () => {
  const json = JSON.stringify({ noteContentFormat: '```\n{{title}}\n```' }, null, 2);
  expect(await noteBy(`\`\`\`json\n${json}\n\`\`\``)).toContain('```\nTides\n```');
});

test.each(['```json\n{"name": "{{ title }}"}\n```\n', '# {{ title }}\n\n```json\n{"schemaVersion": 1}\n```\n'])(
  'the Liquid template %j prints its fence',
  async (template) => {
    expect(await noteBy(template)).toBe(template.replace('{{ title }}', 'Tides'));
  },
);
