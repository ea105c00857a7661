import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { STARTERS, starterTemplate } from '../../../extension/options/templates/starters.ts';
import { clipHtmlNote } from '../../../src/node/index.ts';
import { jsonLd, pageWith, RECIPE } from '../../support/data-pages.ts';

vi.mock('../../../extension/i18n/translate.ts', () => ({ t: (key) => key }));

const metas = (pairs) => pairs.map(([name, content]) => `<meta name="${name}" content="${content}">`).join('');

async function fill(name, page) {
  const template = starterTemplate(STARTERS.find(({ id }) => id === `starter-${name}`)).note;
  const { note, markdown, warnings } = await clipHtmlNote(page, { url: 'https://example.com/a', template });
  const [, yaml, body] = note.split(/^---\n/m);
  expect([warnings, body.endsWith(`\n${markdown.trimEnd()}\n`)]).toEqual([undefined, true]);
  return { fields: parse(yaml), opening: body.slice(0, body.indexOf(markdown.trimEnd())) };
}

test('a recipe', async () => {
  expect(await fill('recipe', RECIPE)).toMatchObject({
    fields: { author: ['李明', 'Ada King, Jr.'], cuisine: ['Sichuan'], yield: '4 servings', minutes: 65, rating: 4.5 },
    opening: `
![](https://example.com/tofu.png)

## starterIngredients

- [ ] 400 g tofu \\[soft\\]
- [ ] Salt & \\*pepper\\*

## starterSteps

1. Cut the tofu.
1. Fry. Wait.

## starterPage

`,
  });
});

test('a paper', async () => {
  const head = metas([
    ['citation_title', 'On tides'],
    ['citation_author', 'Keel, Ada'],
    ['citation_author', 'Lin, Bo'],
    ['citation_doi', '10.1000/a_b'],
    ['citation_journal_title', 'Seas'],
    ['citation_pdf_url', '/a.pdf'],
    ['citation_abstract', 'We find that $x$ > 1.'],
  ]);
  expect(await fill('paper', pageWith('On tides', head))).toMatchObject({
    fields: { author: ['Ada Keel', 'Bo Lin'], doi: '10.1000/a_b', journal: 'Seas', pdf: 'https://example.com/a.pdf' },
    opening: '\n> [!abstract] starterAbstract\n> We find that \\$x\\$ > 1.\n\n',
  });
});

test('a product', async () => {
  const product = { '@type': 'Product', brand: { name: 'Acme' }, offers: [{ price: '19.90', priceCurrency: 'EUR' }] };
  expect((await fill('product', pageWith('Kettle', jsonLd(product)))).fields).toMatchObject({
    brand: 'Acme',
    price: 19.9,
    currency: 'EUR',
    rating: null,
  });
});

test('a video', async () => {
  const video = {
    '@type': 'VideoObject',
    author: 'Sea TV',
    uploadDate: '2024-03-01T23:30:00-08:00',
    duration: 'PT212S',
    thumbnailUrl: ['/t.png'],
    description: 'Waves.',
  };
  expect(await fill('video', pageWith('Waves', jsonLd(video)))).toMatchObject({
    fields: { channel: 'Sea TV', published: '2024-03-01', minutes: 4 },
    opening: '\n[![](https://example.com/t.png)](https://example.com/a)\n\nWaves.\n\n',
  });
});

test.each(['recipe', 'paper', 'product', 'video'])('on a page with no data, the %s is the body alone', async (name) => {
  expect((await fill(name, pageWith('Bare', ''))).opening).toBe('\n');
});
