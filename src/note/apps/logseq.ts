// What a note needs so that Logseq shows it as the page had it.
import { Format, type Run } from '../../document/runs.ts';
import { ZERO_WIDTH_SPACE } from '../../shared/invisible-characters.ts';
import { isPlainWikilink, splitNote, splitTags, withoutWikilinks } from '../properties.ts';

/** The first character of a macro, a block reference, Hiccup, embedded HTML, a directive or a property's colons. */
const OWN_SYNTAX = /\{(?=\{)|\((?=\()|\[(?=:)|@(?=@)|#(?=\+)|:(?=:(?:\s|$))/g;
/** Logseq would find a link, a tag or a macro in such a value, unless it is in quotes. */
const NEEDS_QUOTES = /\[[[:]|\]\(|\{\{|\(\(|@@|(?:^|\s)#|<\S/;
/** Logseq splits these properties at commas into the names of pages. */
const PAGE_LISTS = ['tags', 'alias'];

/** Breaks up Logseq's own syntax in the page's text with a zero-width space, since it has no escape for most of it. */
export function inertInLogseq(run: Run): Run {
  if (run.kind !== 'text' || run.formats & Format.code) return run;
  return { ...run, text: run.text.replace(OWN_SYNTAX, `$&${ZERO_WIDTH_SPACE}`) };
}

/**
 * Turns front matter into Logseq's properties, since Logseq drops all of a front matter that has a list. The title
 * names the page, and two files cannot have the same page, so a file with a `number` above 1 has that in its title.
 */
export function withLogseqProperties(note: string, number = 1): string {
  const { properties, body } = splitNote(note);
  const lines = Array.from(properties, ([key, texts]) => {
    const name = key.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, '-');
    if (name === 'title') return `title:: ${texts.join(', ')}${number > 1 ? ` (${number})` : ''}\n`;
    return `${name}:: ${PAGE_LISTS.includes(name) ? pageList(texts) : plainValue(texts)}\n`;
  });
  return lines.length > 0 ? `${lines.join('')}\n${body}` : body;
}

function pageList(texts: string[]): string {
  const names = texts
    .flatMap((text) => splitTags(withoutWikilinks(text)))
    .map((name) => name.replace(/^[\s#]+|[[\]]/g, '').trim());
  return [...new Set(names.filter(Boolean))].map((name) => `[[${name}]]`).join(', ');
}

function plainValue(texts: string[]): string {
  const value = texts.join(', ');
  return texts.some((text) => NEEDS_QUOTES.test(text) && !isPlainWikilink(text)) ? `"${value}"` : value;
}
