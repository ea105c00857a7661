import { lineText } from '../document/contents.ts';
import type { DocumentNode, Line } from '../document/nodes.ts';
import { charactersOf, type Run } from '../document/runs.ts';
import { withoutStrayEmphasis, withSigns } from './emphasis.ts';
import { escapeBeside, escapeHeadingEnd, escapeLineStart, escapeText, Surroundings } from './escape.ts';
import { escapeInlineTex } from './escape-tex.ts';
import { escapeUrl } from './escape-url.ts';
import { type Marked, type Phrase, phrasesOf } from './phrases.ts';
import { custom, link, type Piece, standard, verbatim } from './turndown.ts';
import type { MarkdownStyle } from './types.ts';

/** Where some phrases stand, which decides what is escaped in them. */
interface Place {
  line: (DocumentNode & Line)['kind'];
  around: Surroundings;
  /** Undefined at the top of the line. */
  parent: Phrase | undefined;
  inLink: boolean;
}

/** Writes the content of paragraphs, headings and cells. */
export class InlineWriter {
  /** The label of each address, for reference links. */
  readonly labels = new Map<string, number>();
  private readonly style: MarkdownStyle;

  constructor(style: MarkdownStyle) {
    this.style = style;
  }

  write(line: DocumentNode & Line): Piece[] {
    const { style } = this;
    const runs = withoutStrayEmphasis(line.runs);
    const isPlain = runs.length === 1 && runs[0]?.marks === 0;
    const around = new Surroundings(
      isPlain ? lineText(runs) : runs.map(signsIn).join(''),
      isPlain,
      style.links === 'reference',
    );
    const nested = phrasesOf(runs, style);
    const phrases = isPlain ? nested : withSigns(nested, style.emphasis);
    return this.writeAll(phrases, { line: line.kind, around, parent: undefined, inLink: false });
  }

  private writeAll(phrases: Phrase[], place: Place): Piece[] {
    return phrases.map((phrase, index) =>
      phrase.kind === 'text'
        ? verbatim(escapeAt(phrase.text, phrases[index - 1], phrases[index + 1], place))
        : this.writeMarkup(phrase, place),
    );
  }

  private writeMarkup(phrase: Exclude<Phrase, { kind: 'text' }>, place: Place): Piece {
    switch (phrase.kind) {
      case 'marked':
        return custom(this.writeAll(phrase.children, { ...place, parent: phrase }), (content) => mark(content, phrase));
      case 'link':
        return this.writeLink(phrase.url, this.writeAll(phrase.children, { ...place, parent: phrase, inLink: true }));
      case 'autolink':
        return verbatim(`<${phrase.url}>`);
      case 'code':
        return standard('CODE', [verbatim(phrase.text)]);
      case 'break':
        return place.line === 'cell' ? verbatim('<br>') : standard('BR');
      case 'image': {
        const alt = escapeText(phrase.alt, new Surroundings(phrase.alt, false, false), true);
        return verbatim(`![${alt}](${escapeUrl(phrase.src)})`);
      }
      case 'formula': {
        const tex = escapeInlineTex(phrase.tex, place.line === 'cell');
        return verbatim(tex && `$${tex}$`);
      }
      case 'footnote-reference':
        return verbatim(`[^${phrase.label}]`);
    }
  }

  private writeLink(url: string, content: Piece[]): Piece {
    if (this.style.links === 'inline') return link(url, content);
    const label = this.labels.get(url) ?? this.labels.size + 1;
    this.labels.set(url, label);
    return custom(content, (text) => `[${text}][${label}]`);
  }
}

/** A formula's dollars can pair with one in the text. */
function signsIn(run: Run): string {
  return run.kind === 'formula' ? `$$${run.tex}` : charactersOf(run);
}

function mark(content: string, { signs, tags }: Marked): string {
  return signs ? signs + content + signs : tags.reduceRight((inner, tag) => `<${tag}>${inner}</${tag}>`, content);
}

function escapeAt(raw: string, previous: Phrase | undefined, next: Phrase | undefined, place: Place): string {
  const { line, around, parent, inLink } = place;
  const text = escapeBeside(escapeText(raw, around, inLink), previous?.kind, next?.kind);
  // `[^` would start a footnote.
  if (!previous && parent?.kind === 'link' && text.startsWith('^')) return `\\${text}`;
  const startsLine = previous ? previous.kind === 'break' : !parent;
  if (line === 'paragraph' && startsLine) return escapeLineStart(text);
  return line === 'heading' && !parent && !next ? escapeHeadingEnd(text) : text;
}
