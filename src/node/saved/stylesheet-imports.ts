/** An `@import` counts only at the top of a stylesheet, so matching stops at the first rule. */
const AT_THE_TOP =
  /\s+|<!--|\/\*[\s\S]*?\*\/|@(?:charset|layer)[^;{]*;|@import\s*(?:url\(\s*)?(?:"([^"]*)"|'([^']*)'|([^"')\s]{1,2000}))\s*\)?([^;{]{0,500})(?:;|$)/giy;

/** Replaces each `@import` by the CSS that `read` gives for its address, under the import's conditions. */
export function withImports(css: string, read: (reference: string) => string): string {
  return css.replace(AT_THE_TOP, (whole, double?: string, single?: string, bare?: string, conditions = '') => {
    const reference = double ?? single ?? bare;
    if (reference === undefined) return whole;
    const media = conditions.replace(/layer(?:\([^)]*\))?/, '');
    const rules = `@media ${media}{${read(reference)}}`;
    return media === conditions ? rules : `@layer{${rules}}`;
  });
}
