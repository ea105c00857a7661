import { expect, test } from 'vitest';
import { linked, shape } from '../../support/shape.ts';
import { paragraphs, STORY } from '../../support/site.ts';

const INGREDIENTS = ['2 cups rolled oats', '½ tsp sea salt', '3 tbsp melted butter', '1 large egg'];
const STEPS = [
  'Heat the oven and line a tray with paper.',
  'Rub the butter into the oats, then add the egg.',
  'Serve.',
];
const INTRO = STORY.slice(0, 2);
const page = (card) => `<article><h1>The last ferry</h1><div data-p=0.9>${paragraphs(INTRO)}</div>${card}</article>`;
const list = (lines, tag = 'ul') => `<${tag}>${lines.map((line) => `<li>${line}</li>`).join('')}</${tag}>`;
const recipe = (fields) => linked({ '@type': 'Recipe', ...fields });
const DECLARED = recipe({ recipeIngredient: INGREDIENTS.map((line) => line.replace('½', '&frac12;')) });

test.each([
  ['links', list(INGREDIENTS.map((line) => `<a href="https://shop.example/${line.length}">${line}</a>`))],
  ['labels of check boxes', `<form>${INGREDIENTS.map((line) => `<div><label>${line}</label></div>`).join('')}</form>`],
  ['a side bar', `<aside class=sidebar>${list(INGREDIENTS)}</aside>`],
])('declared ingredients stay as %s', (_, card) => {
  expect(shape(DECLARED + page(card)).kept).toEqual([...INTRO, ...INGREDIENTS]);
});

test('an ingredient keeps its amount from another block, also when the page has scaled it', () => {
  const rows = INGREDIENTS.map((line, at) => [`${10 * (at + 1)}`, line.replace(/^\S+ /, '')]);
  const card = `<div>${rows.map((cells) => `<div>${cells.map((cell) => `<div>${cell}</div>`).join('')}</div>`).join('')}</div>`;
  expect(shape(DECLARED + page(card)).kept).toEqual([...INTRO, ...rows.flat()]);
});

test('a list that the page has again for shopping stays once', () => {
  const menu = list(Array.from({ length: 9 }, (_, at) => `<a href=/${at}>Page ${at}</a>`));
  expect(shape(DECLARED + page(list(INGREDIENTS) + menu + list(INGREDIENTS))).kept).toEqual([...INTRO, ...INGREDIENTS]);
});

test.each([
  ['a list of texts', STEPS],
  ['one text with markup', STEPS.map((step) => `&lt;p&gt;${step}&lt;/p&gt;`).join('')],
  ['sections of steps', [{ '@type': 'HowToSection', name: 'Dough', itemListElement: STEPS.map((text) => ({ text })) }]],
])('steps stay that are declared as %s', (_, recipeInstructions) => {
  expect(shape(recipe({ recipeInstructions }) + page(list(STEPS, 'ol'))).kept).toEqual([...INTRO, ...STEPS]);
});

test('microdata declares ingredients too', () => {
  const card = `<div>${INGREDIENTS.map((line) => `<div itemprop=recipeIngredient>${line}</div>`).join('')}</div>`;
  expect(shape(page(card)).kept).toEqual([...INTRO, ...INGREDIENTS]);
});

test('Chinese ingredients stay under their heading, with nothing declared', () => {
  const lines = ['五花肉 500克', '冰糖 适量', '生抽 2勺', '八角'];
  expect(shape(page(`<div><h2>用料</h2>${list(lines)}</div>`)).kept).toEqual([...INTRO, '用料', ...lines]);
});

test('the data of another recipe keeps nothing, although a tag repeats a word of it', () => {
  const tags = list(['butter', 'egg', 'oats'].map((tag) => `<a href=/tags/${tag}>${tag}</a>`));
  expect(shape(DECLARED + page(tags)).kept).toEqual(INTRO);
});

test('a menu of recipes by ingredient is no list of ingredients', () => {
  const menu = list(['Oats (12)', 'Eggs (40)', 'Fish (7)'].map((name) => `<a href=/by>${name}</a>`));
  expect(shape(page(`<div><h2>Ingredients</h2>${menu}</div>`)).kept).toEqual(INTRO);
});

test.each([null, 7, { a: [] }, [[[[[[[['deep']]]]]]]]])('the odd declaration %j does no harm', (value) => {
  expect(shape(recipe({ recipeIngredient: value, recipeInstructions: value }) + page('')).kept).toEqual(INTRO);
});
