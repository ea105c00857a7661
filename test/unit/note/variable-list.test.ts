import { expect, test } from 'vitest';
import { answerQueries } from '../../../src/data/provider.ts';
import { clipHtml } from '../../../src/node/index.ts';
import { parseDocument } from '../../../src/node/parse.ts';
import { fillNote } from '../../../src/note/fill.ts';
import { renderObsidian } from '../../../src/note/obsidian/render.ts';
import { PageAnswers } from '../../../src/note/page/answers.ts';
import { listVariables } from '../../../src/note/variable-list.ts';
import { takeSnapshot } from '../../../src/snapshot/snapshot.ts';
import { RECIPE } from '../../support/data-pages.ts';

const url = 'https://example.com/tofu';
const document = parseDocument(RECIPE);
const source = { document, snapshot: takeSnapshot(document, { url }), parse: parseDocument };
const answers = new PageAnswers((queries) => answerQueries(source, queries));
const input = {
  meta: clipHtml(RECIPE, { url }).meta,
  content: 'Body',
  text: 'Body',
  tags: [],
  clipped: new Date(),
  answers,
};
// A list prints as JSON, which writes a line break as `\n`.
const letters = (text) => text.replace(/\\n|[^\p{L}\d]/gu, '');

test.each([
  [undefined, '{{ schema.Recipe.author.worksFor.name }}'],
  ['obsidian', '{{schema:@Recipe:author[*].worksFor.name}}'],
])('in the language %s, each listed expression prints the listed value', async (language, deepest) => {
  const rows = await answers.settle(async () => [
    ...(await listVariables(input, language, '')),
    ...(await listVariables(input, language, '.cast a')),
  ]);
  expect(rows).toContainEqual({ expression: deepest, value: 'Kitchen, Inc.' });
  for (const { expression, value } of rows) {
    const { note } = await fillNote(input, { note: `(${expression})`, fileName: '', language }, renderObsidian);
    expect([expression, letters(note)]).toEqual([expression, letters(value)]);
  }
});
