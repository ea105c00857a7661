/** A space separates tags only before a `#`. */
const SEPARATOR = /[,，、;；]|\s(?=#)/;
const SUGGESTIONS = 6;

export function parseTags(typed = ''): string[] {
  return [...new Set(typed.split(SEPARATOR).map(cleanTag))].filter(Boolean);
}

function cleanTag(tag: string): string {
  return tag.replace(/\s+/g, ' ').replace(/^[# ]+| $/g, '');
}

/** Suggests earlier tags, each with the text that the field will hold once it is picked. */
export function suggestTags(typed: string, earlier: string[]): { tag: string; completed: string }[] {
  const last = typed.split(SEPARATOR).at(-1) ?? '';
  const finished = parseTags(typed.slice(0, typed.length - last.length));
  const begun = cleanTag(last).toLowerCase();
  const unused = earlier.filter((tag) => !finished.includes(tag));
  const index = (tag: string): number => tag.toLowerCase().indexOf(begun);
  return [...unused.filter((tag) => index(tag) === 0), ...unused.filter((tag) => index(tag) > 0)]
    .slice(0, SUGGESTIONS)
    .map((tag) => ({ tag, completed: `${[...finished, tag].join(', ')}, ` }));
}
