import type { Template } from '../storage/templates.ts';

/**
 * The template picked by hand, or else the one with the longest pattern that matches the URL.
 * Nothing means the built-in one, which an empty `pickedId` asks for.
 */
export function pickTemplate(templates: Template[], url: string, pickedId?: string): Template | undefined {
  if (pickedId !== undefined) return templates.find((template) => template.id === pickedId);
  const matches = templates.flatMap((template) =>
    template.patterns.filter((pattern) => matchesUrl(pattern, url)).map(({ length }) => ({ template, length })),
  );
  return matches.sort((a, b) => b.length - a.length)[0]?.template;
}

/** A pattern is the start of an address, with `*` for anything. The scheme and `www.` do not count. */
function matchesUrl(pattern: string, url: string): boolean {
  const address = bare(url);
  const [start = '', ...pieces] = bare(pattern).split('*');
  if (!address.startsWith(start)) return false;
  let position = start.length;
  for (const piece of pieces) {
    const found = address.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  // "example.com" is a whole host name, and not the start of "example.community".
  return /[/*]/.test(bare(pattern)) || /^([/:?#]|$)/.test(address.slice(position));
}

function bare(url: string): string {
  return url
    .replace(/[^ -~]+/g, (text) => encodeURI(text.replace(/\p{Cs}/gu, '')))
    .replace(/^[\w*]+:\/\/(www\.)?|^www\./i, '')
    .toLowerCase();
}
