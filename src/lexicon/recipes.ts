import { anyOf, pattern, words } from './pattern.ts';

/** The heading over a recipe's ingredients, which may go on to say how many they serve. */
export const INGREDIENTS_LABEL = pattern`^\W*${anyOf({
  any: /ingr[eé]di[eë]n[a-z]{1,4}/,
  en: /what you(?:.ll| will)? need/,
  de: /zutaten/,
  fi: /ainekset/,
  pl: /składniki/,
  cs: /suroviny/,
  hu: /hozzávalók/,
  hr: /sastojci/,
  tr: /malzemeler/,
  el: /[υύ]λικ[αά]/,
  ru: /ингредиенты/,
  id: /bahan(?:-bahan)?/,
  vi: /nguyên liệu/,
  zh: /(?:准备|所需)?(?:食材|[用主配原材]料)(?:清单|明细|准备)?/,
  ko: /재료/,
})}(?:\W.{0,30})?$`;

export const AMOUNT = words({ any: /[\d¼-¾⅐-⅞]/, zh: /[适適]量|少[许許]|[一二两三半][个個根勺匙片块把]/ });
