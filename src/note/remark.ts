import { splitFrontMatter } from './front-matter.ts';

/**
 * Puts the user's remark above the body but below a title, in place of the `earlier` one. It is their own Markdown, and
 * a quotation keeps an unclosed fence or tag in it from taking in the body.
 */
export function withRemark(note: string, remark: string, earlier = ''): string {
  if (!remark && !earlier) return note;
  const body = (splitFrontMatter(note)?.body ?? note).replace(/^\n*(?:# .*\n+)?/, '');
  const head = note
    .slice(0, note.length - body.length)
    .replace(/\n*$/, '\n\n')
    .trimStart();
  const rest = earlier && body.startsWith(quoted(earlier)) ? body.slice(quoted(earlier).length) : body;
  return head + (remark && quoted(remark)) + rest;
}

function quoted(remark: string): string {
  return `> ${remark}\n\n`;
}
