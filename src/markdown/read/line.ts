import { decodeHTMLStrict } from 'entities/decode';
import type { Token } from 'marked';
import type { Line } from '../../document/nodes.ts';
import {
  appendRun,
  charactersOf,
  Format,
  isGap,
  type Run,
  type RunContent,
  type Styling,
  sameStyling,
  styled,
} from '../../document/runs.ts';
import { imageUrl, linkUrl } from '../../shared/address/resolve.ts';
import type { NoteToken } from './syntax.ts';
import { CELL_TAGS, LINE_TAGS, readTag, TAG_FORMATS, type Tag, WRAPPER_TAGS } from './tags.ts';

const TOKEN_FORMATS = { strong: Format.strong, em: Format.emphasis, del: Format.strike, mark: Format.marked };
/** The extension gives such addresses to the pictures that it holds. */
const HELD_PICTURE = /^(?:blob:|data:image\/)/i;
const ANCHOR_ID = /^[\p{L}\p{N}_.:-]+$/u;

/** Reads the content of a paragraph, a heading or a cell. `formats` apply to all of it. */
export function readLine(tokens: readonly Token[], formats = 0): Line {
  const reader = new LineReader();
  reader.read(tokens, { formats, href: '' });
  return reader.finish();
}

class LineReader {
  readonly #line: Line = { runs: [], blocks: [] };
  /** The formats of the HTML tags that are open. They need not nest with Markdown's own. */
  readonly #tags: Styling = { formats: 0, href: '' };

  read(tokens: readonly Token[], styling: Styling): void {
    for (const token of tokens) this.#token(token as NoteToken, styling);
  }

  finish(): Line {
    const { runs } = this.#line;
    while (runs.length > 0 && isGap(runs.at(-1) as Run)) runs.pop();
    return this.#line;
  }

  #token(token: NoteToken, styling: Styling): void {
    switch (token.type) {
      case 'strong':
      case 'em':
      case 'del':
      case 'mark':
        this.read(token.tokens, { ...styling, formats: styling.formats | TOKEN_FORMATS[token.type] });
        break;
      case 'link': {
        const isAutolink = !token.raw.startsWith('[');
        const href = safeLink(isAutolink ? token.href : decodeHTMLStrict(token.href));
        const linked = href ? { formats: styling.formats | Format.link, href } : styling;
        if (isAutolink) this.#text(token.text, linked);
        else this.read(token.tokens, linked);
        break;
      }
      case 'image':
        this.#image(decodeHTMLStrict(token.href), readLine(token.tokens).runs.map(charactersOf).join(''), styling);
        break;
      case 'codespan':
        this.#add({ kind: 'text', text: token.text }, { ...styling, formats: styling.formats | Format.code });
        break;
      case 'br':
        this.#add({ kind: 'break' }, styling);
        break;
      case 'formula':
        this.#add({ kind: 'formula', tex: token.tex }, styling);
        break;
      case 'footnote-reference':
        this.#add({ kind: 'footnote-reference', label: token.label }, styling);
        break;
      case 'html': {
        const tag = readTag(token.raw);
        if (!tag || !this.#applyTag(tag, styling)) this.#text(token.raw, styling);
        break;
      }
      case 'escape':
        this.#text(token.text, styling);
        break;
      case 'checkbox':
        break;
      default:
        this.#text(decodeHTMLStrict(token.raw), styling);
    }
  }

  /** Returns false for an unknown tag, which may well be text, as in `List<String>`. */
  #applyTag({ name, isClosing, attributes }: Tag, styling: Styling): boolean {
    const format = TAG_FORMATS.get(name);
    if (name === 'a') {
      const id = attributes.get('id') ?? attributes.get('name') ?? '';
      if (ANCHOR_ID.test(id)) this.#line.anchor ??= { id, isBlockId: false };
      this.#tags.href = safeLink(attributes.get('href') ?? '');
    }
    if (format) {
      const isOpen = name === 'a' ? this.#tags.href !== '' : !isClosing;
      this.#tags.formats = isOpen ? this.#tags.formats | format : this.#tags.formats & ~format;
    } else if (name === 'img') this.#image(attributes.get('src') ?? '', attributes.get('alt') ?? '', styling);
    else if (name === 'br') this.#add({ kind: 'break' }, styling);
    else if (CELL_TAGS.test(name)) this.#text(' ', styling);
    else if (!LINE_TAGS.test(name)) return WRAPPER_TAGS.test(name);
    else if (this.#line.runs.at(-1)?.kind !== 'break') this.#add({ kind: 'break' }, styling);
    return true;
  }

  #image(address: string, alt: string, styling: Styling): void {
    const src = HELD_PICTURE.test(address) ? address : imageUrl(address, '');
    if (src) this.#add({ kind: 'image', alt, src }, styling);
    else this.#text(alt, styling);
  }

  /** The writers expect a space at the edge of a format to be a run of its own. */
  #text(raw: string, styling: Styling): void {
    const text = raw.replace(/[ \t\n]+/g, ' ');
    const words = text.replace(/^ | $/g, '');
    if (text.startsWith(' ')) this.#add({ kind: 'space', text: ' ' }, styling);
    if (!words) return;
    this.#add({ kind: 'text', text: words }, styling);
    if (text.endsWith(' ')) this.#add({ kind: 'space', text: ' ' }, styling);
  }

  #add(content: RunContent, { formats, href }: Styling): void {
    const { runs } = this.#line;
    const run = styled(content, { formats: formats | this.#tags.formats, href: href || this.#tags.href });
    const last = runs.at(-1);
    if (isGap(run) && (!last || (run.kind === 'space' && isGap(last)))) return;
    if (last?.kind === 'space' && run.kind === 'break') runs.pop();
    const beforeSpace = last?.kind === 'space' && sameStyling(last, run) ? runs.at(-2) : undefined;
    if (run.kind === 'text' && beforeSpace?.kind === 'text' && sameStyling(beforeSpace, run)) {
      runs.pop();
      beforeSpace.text += ' ';
    }
    appendRun(runs, run);
  }
}

function safeLink(address: string): string {
  return address.startsWith('#') ? address : linkUrl(address, '');
}
