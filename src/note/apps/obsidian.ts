// What a note needs so that Obsidian shows it as the page had it.
import { ZERO_WIDTH_SPACE } from '../../shared/invisible-characters.ts';
import { withChangedTags } from '../change-front-matter.ts';
import { segmentsOf } from '../code.ts';
import { splitFrontMatter } from '../front-matter.ts';
import { splitTags } from '../properties.ts';

/** Templater runs `<% %>` wherever the file has it, and `<%+ %>` even where it only appears once rendered. */
const TEMPLATER_OPENING = /<(?=%|\\%[-_*~\\\s]{0,20}\+)/g;
const TEMPLATER_COMMAND = /<%[\s\S]*?%>/g;
/** Dataview runs a code span or block that starts with `=` or `$=`. This matches what comes before those. */
const BEFORE_QUERY = { span: /^\s*(?=\$?=\s*\S)/, block: /^[\s>]*(?=\$?=)/ };
const TEMPLATE_SLOT = /\{\{[\s\S]*?\}\}|\{%[\s\S]*?%\}/;

/**
 * Keeps Templater and Dataview from running anything in the note's body but what `template` itself has. Code has no
 * escapes, and plug-ins also read the rendered text, so only an invisible character can stop them.
 */
export function withInertCode(note: string, template = ''): string {
  const body = splitFrontMatter(note)?.body ?? note;
  return note.slice(0, note.length - body.length) + stopDataview(stopTemplater(body, template), template);
}

function stopTemplater(body: string, template: string): string {
  const own = (template.match(TEMPLATER_COMMAND) ?? []).map(patternOf);
  const isOwn = (start: number): boolean =>
    own.some((pattern) => pattern.test(body.slice(start, body.indexOf('%>', start) + 2)));
  return body.replace(TEMPLATER_OPENING, (sign, start: number) => (isOwn(start) ? sign : sign + ZERO_WIDTH_SPACE));
}

function stopDataview(body: string, template: string): string {
  const own = segmentsOf(template)
    .filter(({ kind, text }) => kind !== 'text' && BEFORE_QUERY[kind].test(text))
    .map(({ text }) => patternOf(text));
  return segmentsOf(body)
    .map(({ kind, text }) =>
      kind === 'text' || own.some((pattern) => pattern.test(text))
        ? text
        : text.replace(BEFORE_QUERY[kind], `$&${ZERO_WIDTH_SPACE}`),
    )
    .join('');
}

/** Matches what a piece of a template can print. */
function patternOf(piece: string): RegExp {
  const literals = piece.split(TEMPLATE_SLOT).map((text) => text.replace(/[$(-+.?[-^{-}]/g, '\\$&'));
  return new RegExp(`^${literals.join('[\\s\\S]*')}$`);
}

/** A tag cannot hold these signs, and `C++` and `C#` must not both become `C`. */
const WIDE_SIGNS: Record<string, string> = { '+': '＋', '#': '＃' };
const NOT_IN_TAG = /[\s!-,.:-@[-^`{-~\u2000-\u200c\u200e-\u206f\u2e00-\u2e7f]+/g;

/** Gives each tag once, in a form that Obsidian accepts. A text may hold several tags. */
export function obsidianTags(texts: string[]): string[] {
  const tags = texts.flatMap(splitTags).map(validTag);
  const keys = tags.map((tag) => tag.toLowerCase());
  return tags.filter((tag, index) => tag && keys.indexOf(tag.toLowerCase()) === index);
}

function validTag(text: string): string {
  const words = text
    .replace(/^[\s#]+/, '')
    .replace(/[+#]/g, (sign) => WIDE_SIGNS[sign] as string)
    .split(NOT_IN_TAG);
  // Obsidian takes digits alone for no tag.
  return words.filter(Boolean).join('-').replace(/^\d+$/, '_$&');
}

export function withObsidianTags(note: string): string {
  return withChangedTags(note, obsidianTags);
}
