// Compares a note with the post that its page was built from.
import { parseHTML } from 'linkedom';
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { overlapOf, wordsOf } from '../corpus/measure.ts';
import type { WrittenPost } from './posts/posts.ts';
import { LINK_ORIGIN } from './posts/writer.ts';

export interface Comparison {
  /** The blocks and phrases of the post that the note lacks. */
  lost: string[];
  /** The note's blocks that the post has in no form. */
  extra: string[];
  /** The share of the note's words that the author wrote. */
  precision: number;
  hasTitle: boolean;
  isExact: boolean;
}

/** A theme adds a few words of its own, such as the kind of a callout. */
const MIN_PRECISION = 0.97;
const DISPLAY_FORMULA = /^[ \t>]*\$\$[^$]+\$\$/gm;
const INLINE_FORMULA = /\$[^$\n]+\$/g;
const parser = new MarkdownIt({ html: true }).use(footnotes);

const lowerWords = (text: string | null): string[] => wordsOf((text ?? '').toLowerCase());
const squeezed = (text: string | null): string => lowerWords(text).join('');

export function compare(post: WrittenPost, markdown: string, title = ''): Comparison {
  const [wanted, found] = [read(post.expected), read(markdown)];
  const text = found.words.join('');
  const lost = [
    ...wanted.blocks.filter((block) => {
      const index = found.blocks.indexOf(block);
      if (index >= 0) found.blocks.splice(index, 1);
      return index < 0;
    }),
    ...post.phrases.filter((phrase) => !text.includes(squeezed(phrase))).map((phrase) => `phrase: ${phrase}`),
  ];
  const written = [...wanted.words, ...lowerWords(post.phrases.join(' '))];
  // A theme may repeat the title, or show a picture's description as its caption.
  const allowed = [...written, ...lowerWords(post.title), ...wanted.descriptions];
  const precision = found.words.length > 0 ? overlapOf(found.words, allowed).precision : 1;
  const phrases = squeezed(post.phrases.join(' '));
  const extra = found.blocks.filter((block) => !phrases.includes(squeezed(block.replace(/^.*?: /, ''))));
  const hasTitle = title.trim() === post.title;
  return { lost, extra, precision, hasTitle, isExact: lost.length === 0 && precision >= MIN_PRECISION && hasTitle };
}

/** Returns all the words of a post's body, in order, as a reader sees them. */
export function textOf(post: WrittenPost): string {
  return [...read(post.expected).words, ...post.phrases].join(' ');
}

/** Names each block by its kind and its words. Code must match to the space. A formula's TeX may be rewritten. */
function read(markdown: string): { blocks: string[]; words: string[]; descriptions: string[] } {
  const html = parser.render(markdown.replace(DISPLAY_FORMULA, '').replace(INLINE_FORMULA, 'formula'));
  const { body } = parseHTML(`<html><body>${html.replace(/<\/t[dh]>|<br>/g, ' $&')}</body></html>`).document;
  for (const link of body.querySelectorAll('.footnote-ref, .footnote-backref')) link.remove();
  const each = (selector: string, name: (element: Element) => string): string[] =>
    [...body.querySelectorAll(selector)].map(name).filter((block) => !block.endsWith(': '));
  const blocks = [
    ...(markdown.match(DISPLAY_FORMULA) ?? []).map(() => 'formula'),
    ...each('h1, h2, h3, h4, h5, h6', ({ textContent }) => `heading: ${squeezed(textContent)}`),
    ...each('body > p', ({ textContent }) => `paragraph: ${squeezed(textContent)}`),
    ...each('blockquote > p', ({ textContent }) => `quotation: ${squeezed(textContent)}`),
    ...each('li', nameOfItem),
    ...each('tr', ({ children }) => `row: ${[...children].map(({ textContent }) => squeezed(textContent)).join('|')}`),
    ...each('pre', ({ textContent }) => `code: ${textContent?.trimEnd()}`),
    ...each(`a[href^="${LINK_ORIGIN}"]`, (link) => `link: ${link.getAttribute('href')}`),
    ...each('img', (image) => `picture: ${squeezed(image.getAttribute('alt')) || '?'}`),
  ];
  const descriptions = each('img', (image) => image.getAttribute('alt') ?? '').flatMap(lowerWords);
  // A callout's kind is markup, and no word of the note.
  return { blocks, words: lowerWords((body.textContent ?? '').replace(/\[![a-z]+\]/gi, '')), descriptions };
}

function nameOfItem(item: Element): string {
  const own = [...item.childNodes].filter(({ nodeName }) => !['UL', 'OL', 'PRE'].includes(nodeName));
  const text = own.map(({ textContent }) => textContent).join(' ');
  if (item.closest('.footnotes')) return `footnote: ${squeezed(text)}`;
  let path = '';
  for (let list = item.parentElement; list; list = list.parentElement?.closest('ul, ol') ?? null)
    path += `${list.localName} `;
  return `${path}item${/^\s*(\[[ x]\])/.exec(text)?.[1] ?? ''}: ${squeezed(text)}`;
}
