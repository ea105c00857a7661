import { describe, expect, test, vi } from 'vitest';
import { STARTERS, starterTemplate } from '../../../extension/options/templates/starters.ts';
import { clipHtmlNote } from '../../../src/node/index.ts';
import { jsonLd, obsidianTemplate, pageWith } from '../../support/data-pages.ts';

vi.mock('../../../extension/i18n/translate.ts', () => ({ t: (key) => key }));

const TEXTS = ['Cut *it*.', 'Heat to 180. Fry.', 'Serve.'];
const PRINTED = ['Cut \\*it\\*.', 'Heat to 180. Fry.', 'Serve.'];
const [cut, fry, serve] = TEXTS.map((text) => ({ '@type': 'HowToStep', name: 'Step', text }));
const section = (itemListElement) => ({ '@type': 'HowToSection', name: 'Part', itemListElement });
const SECTIONS = [section([cut, fry]), section([serve])];

const imported = (source) => JSON.stringify(obsidianTemplate(source));
const clip = (recipeInstructions, template) =>
  clipHtmlNote(pageWith('Tofu', jsonLd({ '@type': 'Recipe', recipeInstructions })), { template });

describe.each([
  ['steps', [cut, fry, serve]],
  ['sections', SECTIONS],
  ['steps beside a section of one step', [cut, section(fry), serve]],
  ['sections within a section', section(SECTIONS)],
  ['a section of texts', [{ ...section(TEXTS), text: 'About this part' }]],
  ['lists within a list', [[cut, fry], [serve]]],
  ['a list of entries', { '@type': 'ItemList', itemListElement: [cut, fry, serve].map((item) => ({ item })) }],
  ['directions', [{ '@type': 'HowToStep', itemListElement: TEXTS.map((text) => ({ text })) }]],
  ['a step that repeats its text', [{ ...cut, itemListElement: [{ text: 'Cut' }] }, fry, serve]],
  ['names and descriptions', [{ name: TEXTS[0] }, { name: 'Step', description: TEXTS[1] }, serve]],
  ['texts', TEXTS],
  ['lines', TEXTS.join('\n')],
  ['one numbered line', TEXTS.map((text, index) => `${index + 1}. ${text}`).join(' ')],
  ['HTML', `<ol><li>${TEXTS.join('</li><li>')}</li></ol>`],
])('instructions given as %s', (_, instructions) => {
  test('arrive in an imported template', async () => {
    const { note, warnings } = await clip(instructions, imported('{{schema:@Recipe:recipeInstructions[*].text|list}}'));
    expect([note, warnings]).toEqual([PRINTED.map((text) => `- ${text}\n`).join(''), undefined]);
  });

  test('arrive in the starter', async () => {
    const { note, warnings } = await clip(instructions, starterTemplate(STARTERS[0]).note);
    expect([note.match(/(?<=^1\. ).*/gm), warnings]).toEqual([PRINTED, undefined]);
  });
});

test.each([
  '{{schema:recipeInstructions|map:item => item.text|join:"\\n"}}',
  '{% for step in schema:recipeInstructions %}\n{{step.text}}\n{% endfor %}',
  '{{schema:recipeInstructions[*].text}}{{schema:recipeInstructions[*].itemListElement[*].text|join:"\\n"}}',
  '{% for part in schema:recipeInstructions %}{% for step in part.itemListElement %}{{step.text}}{% endfor %}{% endfor %}',
])('%s gives each step of the sections once', async (source) => {
  expect((await clip(SECTIONS, imported(source))).note).toBe(`${PRINTED.join('\n')}\n`);
});

test.each([imported('Steps: {{schema:recipeInstructions|list}}'), '{{ schema.Recipe.recipeInstructions }}'])(
  'a template that prints none of the steps gets a warning, unless there are none',
  async (template) => {
    expect((await clip(SECTIONS, template)).warnings).toEqual([expect.stringContaining('printed none of them')]);
    expect((await clip([], template)).warnings).toBeUndefined();
  },
);

test('steps that are only in microdata get a warning, unless the body brings them', async () => {
  const steps = '<div itemprop="recipeInstructions"><h3>Steps</h3>\n<p>Cut the tofu into cubes and fry it.</p></div>';
  const warningsOf = async (source) =>
    (await clipHtmlNote(pageWith('Tofu', '', steps), { template: imported(source) })).warnings;
  expect(await warningsOf('Steps {{schema:recipeInstructions}}')).toEqual([expect.stringContaining('none of them')]);
  expect(await warningsOf('{{schema:recipeInstructions}}{{content}}')).toBeUndefined();
});
