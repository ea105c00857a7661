// Reads the words that a page's JSON-LD and microdata give as its content. They only point to visible text, and never enter a note.
import { textOf } from '../../snapshot/text.ts';
import { oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { declaredBy } from './declared.ts';
import { chooseNamed, ofType } from './json-ld.ts';
import { withoutEntities } from './text.ts';
import { isThing, listOf } from './things.ts';

export interface DeclaredContent {
  summaries: string[];
  /** The text of the article, the product or the recipes. */
  body: string[];
  recipes: DeclaredRecipe[];
  product: DeclaredProduct | undefined;
}

export interface DeclaredRecipe {
  ingredients: string[];
  steps: string[];
}

interface DeclaredProduct {
  prices: string[];
  pictures: string[];
}

/** Every passage is looked for in these texts, so their length is capped. */
const MAX_TEXT_LENGTH = 60_000;
/** Steps are nested deepest: a section has a list of steps, and a step a list of directions. */
const MAX_DEPTH = 5;
const MAX_RECIPES = 5;

export const declaredContent = oncePerSnapshot((snapshot): DeclaredContent => {
  const { metas, linked, titles } = declaredBy(snapshot);
  const { things, post } = linked;
  const product = chooseNamed(ofType(things, /^(?:Individual)?Product(?:Group|Model)?$/), titles);
  const recipes = ofType(things, /^Recipe$/)
    .slice(0, MAX_RECIPES)
    .map((recipe) => ({
      ingredients: plainTexts(recipe.recipeIngredient ?? recipe.ingredients, ['name']),
      steps: plainTexts(recipe.recipeInstructions, ['itemListElement', 'text', 'name']),
    }));
  if (recipes.length === 0) recipes.push(...recipeInMicrodata(snapshot));
  return {
    summaries: [
      ...metas.each(['description', 'og:description']),
      ...plainTexts([post?.description, post?.abstract, post?.alternativeHeadline]),
    ],
    body: [
      ...plainTexts([post?.articleBody, post?.reviewBody, post?.text, product?.description]),
      ...recipes.flatMap(({ ingredients, steps }) => [...ingredients, ...steps]),
    ],
    recipes,
    product: product && {
      prices: valuesIn(product.offers, ['price', 'lowPrice', 'priceSpecification', 'offers']),
      pictures: valuesIn(product.image, ['url', 'contentUrl']),
    },
  };
});

function recipeInMicrodata({ elements }: Snapshot): DeclaredRecipe[] {
  const described = elements.filter(({ attributes, microdata }) => attributes.itemprop || microdata);
  const valuesOf = (property: RegExp): string[] =>
    described.flatMap((element) => [
      ...(property.test(element.attributes.itemprop ?? '') ? [textOf(element)] : []),
      ...(element.microdata ?? []).filter(({ name }) => property.test(name)).map(({ value }) => value),
    ]);
  const recipe = {
    ingredients: valuesOf(/^(?:recipeIngredient|ingredients)$/),
    steps: valuesOf(/^recipeInstructions$/),
  };
  return recipe.ingredients.length + recipe.steps.length > 0 ? [recipe] : [];
}

/** Lists the strings and numbers in a value. Of a thing, it takes the first of `fields` that the thing has. */
function valuesIn(value: unknown, fields: string[], depth = 0): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (!value || depth > MAX_DEPTH) return [];
  const inner = isThing(value) ? [[...fields, '@value'].map((field) => value[field]).find(Boolean)] : listOf(value);
  return inner.flatMap((item) => valuesIn(item, fields, depth + 1));
}

/** Sites put HTML in these fields, and often escape it too. */
function plainTexts(value: unknown, fields: string[] = []): string[] {
  return valuesIn(value, fields).map((text) =>
    withoutEntities(withoutEntities(text.slice(0, MAX_TEXT_LENGTH)).replace(/<\/?[a-z][^<>]*>/g, ' ')),
  );
}
