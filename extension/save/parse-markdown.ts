import DOMPurify from 'dompurify';
import { Marked, type TokenizerAndRendererExtension } from 'marked';

const FRONT_MATTER = /^---\n.*?\n---(\n|$)/s;

/** None of these tags can load anything except `img`, whose URL is checked before it is shown. */
const ALLOWED = {
  ALLOWED_TAGS: (
    'a b blockquote br code del em h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre rt ruby s strong sub sup ' +
    'table tbody td th thead tr u ul var'
  ).split(' '),
  ALLOWED_ATTR: ['align', 'alt', 'colspan', 'href', 'rowspan', 'src', 'start'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
};

const userMark: TokenizerAndRendererExtension = {
  name: 'mark',
  level: 'inline',
  start: (source) => source.indexOf('=='),
  tokenizer(source) {
    const [raw, inner] = /^==(?=[^\s=])((?:\\.|[^\\])+?)(?<!\s)==/s.exec(source) ?? [];
    return raw && inner ? { type: 'mark', raw, tokens: this.lexer.inlineTokens(inner) } : undefined;
  },
  renderer({ tokens = [] }) {
    return `<mark>${this.parser.parseInline(tokens)}</mark>`;
  },
};

const markdown = new Marked({
  extensions: [
    userMark,
    verbatim('formula', '$', /^\$\$([^$]+)\$\$|^\$([^\s$](?:[^$\n]*[^\s$])?)\$/, 'var'),
    verbatim('footnote', '[^', /^\[\^([^\]\s]+)\]:?/, 'sup'),
    verbatim('callout', '[!', /^\[!([a-z]+)\][+-]?(?=\s|$)/i, 'b'),
  ],
  // A footnote looks like a link definition, which would not be shown.
  tokenizer: { def: (source) => (source.startsWith('[^') ? undefined : false) },
  renderer: {
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    // The URL is not normalised, because loaded images are looked up by its exact text.
    image: ({ href, text }) => `<img src="${escapeHtml(href)}" alt="${escapeHtml(text)}">`,
  },
});

/** Makes an extension that shows the text captured by `pattern` literally, inside `tag`. */
function verbatim(name: string, opening: string, pattern: RegExp, tag: string): TokenizerAndRendererExtension {
  return {
    name,
    level: 'inline',
    start: (source) => source.indexOf(opening),
    tokenizer: (source) => {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], text: match[1] ?? match[2] } : undefined;
    },
    renderer: ({ text }) => `<${tag}>${escapeHtml(text)}</${tag}>`,
  };
}

function escapeHtml(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The nodes belong to an inert document, in which no image loads. */
export function parseMarkdown(source: string): DocumentFragment {
  const html = markdown.parse(source, { async: false });
  return DOMPurify.sanitize(html, { ...ALLOWED, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
}

export function withoutFrontMatter(note: string): string {
  return note.replace(FRONT_MATTER, '');
}

export function textOfNote(note: string): string {
  return (parseMarkdown(withoutFrontMatter(note)).textContent ?? '').trim();
}
