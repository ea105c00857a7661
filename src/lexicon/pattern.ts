// The lexicon holds every word list and name pattern once, in a file for each topic. A constant that ends in `_NAME`
// is tested on markup, such as classes and ids, and so is one in `_CLASS`. The others are tested on visible text.

/** The words for one concept, by language code. `any` is for symbols and numbers. */
type Words = Record<string, RegExp>;

/** Joins a concept's languages into one group, for use inside `pattern`. */
export function anyOf(words: Words): string {
  const sources = Object.values(words).map(({ source }) => source);
  return `(?:${sources.join('|')})`;
}

/** A template tag that makes a regular expression which ignores case. Backslashes are written as in a literal. */
export function pattern(text: TemplateStringsArray, ...groups: string[]): RegExp {
  return new RegExp(String.raw(text, ...groups), 'i');
}

/** Works like `pattern`, for text that is already in lower case. A long pattern that minds case compiles much sooner. */
export function lowerCasePattern(text: TemplateStringsArray, ...groups: string[]): RegExp {
  return new RegExp(String.raw(text, ...groups));
}

/** Matches a concept in any of its languages, ignoring case. */
export function words(byLanguage: Words): RegExp {
  return pattern`${anyOf(byLanguage)}`;
}

/** A template tag for a pattern that is built at its first use. A Unicode class is slow even in a literal that never runs. */
export function unicodePattern(text: TemplateStringsArray, ...groups: string[]): () => RegExp {
  let built: RegExp | undefined;
  return () => (built ??= new RegExp(String.raw(text, ...groups), 'u'));
}
