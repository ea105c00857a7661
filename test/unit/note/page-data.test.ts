import { describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { clipHtmlNote } from '../../../src/node/index.ts';
import { fillNote } from '../../../src/note/fill.ts';
import { PageAnswers } from '../../../src/note/page/answers.ts';
import { firstNumber } from '../../../src/note/page/number.ts';
import { jsonLd, pageWith, RECIPE } from '../../support/data-pages.ts';

const url = 'https://example.com/food/tofu';

async function print(template, page = RECIPE) {
  const { note, warnings } = await clipHtmlNote(page, { url, template });
  expect(warnings).toBeUndefined();
  return note;
}

const field = async (expression, page) =>
  parse((await print(`---\nx: {{ ${expression} }}\n---\n`, page)).split(/^---$/m)[1]).x;

test.each([
  ['schema.Recipe.name', 'Mapo tofu'],
  ['schema.NewsArticle.name', 'Mapo tofu'],
  ['schema.Recipe.recipeIngredient', ['400 g tofu [soft]', 'Salt & *pepper*']],
  ['schema.Recipe.recipeIngredient[1]', 'Salt & *pepper*'],
  ['schema.Recipe.recipeIngredient.size', 2],
  ['schema.Recipe.aggregateRating.ratingValue', 4.5],
  ['schema.Recipe.aggregateRating.ratingCount | number', 1204],
  ['schema.Recipe.totalTime | minutes', 65],
  ['schema.Recipe.author', ['李明', 'Ada King, Jr.']],
  ['schema.Recipe.author.name', ['李明', 'Ada King, Jr.']],
  ['schema.Recipe.author | map: "name" | last', 'Ada King, Jr.'],
  ['schema.Recipe.publisher.logo.url', 'https://example.com/logo.png'],
  ['schema.Recipe.image.first.url', 'https://example.com/small.png'],
  ['schema.Recipe.nutrition', { '@type': 'NutritionInformation', calories: '240 kcal', fatContent: '9.5 g' }],
  ['schema.all.Person.name', ['李明']],
  ['schema.Recipe.cookTime', null],
  ['schema.Movie.actor.name', null],
  ['meta.description', 'Hot & numbing'],
  ['meta["OG:image"]', 'https://example.com/tofu.png'],
  ['meta["article:tag"]', ['tofu', '川菜']],
  ['meta.nothing', null],
  ['image', 'https://example.com/tofu.png'],
  ['icon', 'https://example.com/food/icon.png'],
  ['authors', ['李明', 'Ada King, Jr.']],
  ['selection', null],
  ['".price" | select', 'about ¥1,299.50'],
  ['".price" | select | number', 1299.5],
  ['".cast a" | select_all', ['Ada', 'Bo']],
  ['".cast a" | select_all: "href"', ['https://example.com/ada']],
  ['".lazy" | select: "src"', 'https://example.com/real.png'],
  ['"//ul/li[2]/a" | select', 'Bo'],
  ['".folded" | select', 'A hidden line'],
  ['".none" | select', null],
])('%s is %j', async (expression, value) => {
  expect(await field(expression)).toEqual(value);
});

test.each([
  ['.notes', '## Notes\n\nServe it *hot*.\n\nBuy now'],
  ['.price', 'about **¥1,299.50**'],
  ['.folded a', '[hidden](https://example.com/food/more)'],
  ['.none', ''],
])('the Markdown of %s', async (selector, markdown) => {
  expect(await print(`{{ "${selector}" | select_markdown }}`)).toBe(markdown);
});

test('a date of the data is a date in the front matter', async () => {
  expect(await print('---\nx: {{ schema.Recipe.datePublished }}\n---\n')).toContain('x: 2024-03-01\n');
});

test('a loop takes one thing as it takes a list, and a text as it takes a thing', async () => {
  const loop = '{% for step in schema.HowTo.step %}({{ step.text }}{{ step.tip }}){% endfor %}';
  const page = (step) =>
    pageWith('How', jsonLd([{ '@type': 'WebSite' }, { '@type': 'https://schema.org/HowTo', step }]));
  for (const step of [{ text: 'Go' }, [{ text: 'Go' }], 'Go', ['Go']])
    expect(await print(loop, page(step))).toBe('(Go)');
});

test('a long text of the data is whole, and a broken script does not hide the others', async () => {
  const text = `${'word '.repeat(2000)}]]>`;
  const page = pageWith(
    'Long',
    `<script type="application/ld+json">{,</script>${jsonLd({ '@type': 'Book', abstract: text })}`,
  );
  expect(await field('schema.Book.abstract', page)).toBe(text);
});

test.each([
  [
    jsonLd([
      { '@type': 'Organization', image: '/logo.png' },
      { '@type': 'Movie', image: [{ url: '/a.png' }] },
    ]),
    '',
    'https://example.com/a.png',
  ],
  [
    '<meta property="og:image" content="javascript:run()">',
    '<p><img src="b.png" width="600" height="400"></p>',
    'https://example.com/food/b.png',
  ],
  ['', '', null],
])('the lead image of %s%s', async (head, body, image) => {
  expect(
    await field(
      'image',
      pageWith(
        'Film',
        head,
        `${body}<p>And the sea falls back again, as it has done since there was a sea to fall.</p>`,
      ),
    ),
  ).toBe(image);
});

test.each([
  ['Ada Keel, Bo Lin and Cy Moor', ['Ada Keel', 'Bo Lin', 'Cy Moor']],
  ['李明、王芳', ['李明', '王芳']],
  ['Martin Luther King, Jr.', ['Martin Luther King, Jr.']],
  ['Department of Health and Human Services', ['Department of Health and Human Services']],
  ['', []],
])('the authors of %j', async (author, authors) => {
  expect(await field('authors', pageWith('Paper', `<meta name="author" content="${author}">`))).toEqual(authors);
});

test.each([
  ['$1,250,000', 1250000],
  ['1.234,56 €', 1234.56],
  ['19,99', 19.99],
  ['1 299 kr', 1299],
  ['0,125', 0.125],
  ['-3.5 °C', -3.5],
  ['ISBN-13', 13],
  ['(142 min)', 142],
  ['１２元', 12],
  ['free', null],
])('the number in %s', (text, number) => expect(firstNumber(text)).toBe(number));

test.each([
  ['{{ "p..a" | select }}', '"p..a" is not a valid selector'],
  ['{% for i in (1..600) %}{{ "#a" | append: i | select }}{% endfor %}', 'it asks too much of the page'],
  ['{{ shema.Recipe }}', 'undefined variable: shema'],
])('%s is an error, and the default template is used', async (template, reason) => {
  expect(await clipHtmlNote(RECIPE, { template })).toMatchObject({
    templateError: expect.stringContaining(reason),
    note: expect.stringContaining('The tide rises'),
  });
});

test('two runs at one time each get their answers', async () => {
  const answers = new PageAnswers(async (queries) => queries.map(([, selector]) => [selector]));
  const runs = ['a', 'b'].map((selector) => answers.settle(() => answers.get('matches', selector, 'text', 0)));
  expect(await Promise.all(runs)).toEqual([['a'], ['b']]);
});

describe('the page is asked', () => {
  async function queriesOf(note) {
    const ask = vi.fn((queries) =>
      queries.map(([name]) => (name === 'head' ? { metas: [], jsonLd: [], base: '' } : ['.b'])),
    );
    const meta = { title: 'T', author: 'A', published: '', site: '', description: '', language: '', url };
    const input = { meta, content: 'x', text: 'x', tags: [], clipped: new Date(), answers: new PageAnswers(ask) };
    await fillNote(input, note && { note, fileName: '' });
    return ask.mock.calls.map(([queries]) => queries.map((query) => query.join(' ')));
  }

  test('nothing by the default template, or by a name that a template has taken for itself', async () => {
    expect(await queriesOf()).toEqual([]);
    expect(await queriesOf('{% assign image = "a" %}{{ image.size }}{% if false %}{{ icon }}{% endif %}')).toEqual([]);
  });

  test('each thing once, and all that it can at a time', async () => {
    expect(await queriesOf('{{ schema.A }}{{ meta.b }}{{ ".a" | select | select }}{{ ".a" | select }}')).toEqual([
      ['head', 'matches .a text 1'],
      ['matches .b text 1'],
    ]);
  });
});
