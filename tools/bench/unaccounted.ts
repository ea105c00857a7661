// Checks that nothing is lost in silence. It reads the rendered Markdown, and shares no judgement with `src/account`.
import MarkdownIt from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { unreadInBody } from '../../src/account/unread.ts';
import { Clipper } from '../../src/clipper.ts';
import { emojiOf, isPicture } from '../../src/recognize/figure.ts';
import { imageSource } from '../../src/recognize/image.ts';
import { contentOf, type Selection } from '../../src/select/select.ts';
import { upFrom } from '../../src/snapshot/tree.ts';
import type { Block, ElementNode, Snapshot, TextNode } from '../../src/snapshot/types.ts';

export interface Unaccounted {
  block: number;
  kind: 'text' | 'formula' | 'picture';
  /** The text, the formula's TeX or the picture's address. */
  content: string;
  isKept: boolean;
}

/** A text with fewer letters may be a label or a number, unless it is all of a table's cell. */
const MIN_LETTERS = 25;
const parser = new MarkdownIt({ html: true }).use(footnotes);
parser.validateLink = () => true;

/**
 * Returns the content of the body that is neither in the note, nor behind a grey line, nor in a warning. The body is
 * what is kept, the unlinked text amid that, and whatever is in `truth`, which is the body's text if it is known.
 */
export function findUnaccounted(
  snapshot: Snapshot,
  selection: Selection,
  { truth = '', markdown }: { truth?: string; markdown?: string } = {},
): Unaccounted[] {
  const clipper = new Clipper(snapshot);
  const source = markdown ?? clipper.render(selection).markdown;
  const html = parser.render(source);
  const shown = lettersOf(
    parser.utils.unescapeAll(html.replace(/<[^>]*>/g, '').replaceAll('\\', '')) + clipper.meta.title,
  );
  const [raw, body] = [lettersOf(source), lettersOf(truth).toLowerCase()];
  const pieces = clipper.leftOut(selection).flatMap((run) => run.pieces);
  const grey = new Map(pieces.map(({ block, text }) => [block, lettersOf(text)]));
  const warned = unreadInBody(snapshot, selection).flatMap(({ parts }) =>
    parts.filter(({ reason }) => reason !== 'rows'),
  );
  const { kept, discussion } = selection;
  const [first, last] = [kept.indexOf(1), kept.lastIndexOf(1)];
  // With nothing kept, the user is told just that.
  if (first < 0) return [];

  return snapshot.blocks.flatMap((block): Unaccounted[] => {
    const { index } = block;
    const isKept = kept[index] === 1;
    const post = discussion?.postAt(index);
    // A post's byline is rewritten, and comments have a control of their own.
    if (
      post &&
      (isKept ? post.head.includes(index) : discussion?.role === 'comments' || post.boilerplate.includes(index))
    )
      return [];
    if (!isKept && (grey.has(index) || selection.reasonFor(index).by !== 'score')) return [];
    if (warned.some(({ element }) => snapshot.elements[element]?.block === index)) return [];
    const letters = lettersOf(block.text);
    const isAmid = index > first && index < last && !upFrom(block.element).some(isNavigation);
    const isTrue = letters.length >= MIN_LETTERS && body.includes(letters.toLowerCase());
    const counts = (node: ElementNode): boolean => isKept || isTrue || (isAmid && !upFrom(node).some(isControl));
    const { texts, media } = contentOf(block, selection);
    const lost = (kind: Unaccounted['kind'], content: string): Unaccounted[] => [
      { block: index, kind, content, isKept },
    ];
    const lacks = (text: string): boolean =>
      ![shown, raw, grey.get(index)].some((place) => place?.includes(lettersOf(text)));
    return [
      ...texts.flatMap((node) => {
        const isLost = isSubstantial(node, block) && counts(node.parent) && !post?.trimmed.includes(node);
        // A typed number in front of an item or a footnote is replaced.
        return isLost && lacks(node.text.replace(/^\s*\S{1,5}[\s.、)\]:：]/, '')) ? lost('text', node.text.trim()) : [];
      }),
      ...media.flatMap((node) => {
        if (grey.has(index) || !counts(node)) return [];
        const tex = node.formula?.tex.replace(
          /\\(?:begin|end|label|tag)\*?\{[^}]*\}|\\(?:displaystyle|nonumber)/g,
          '\n',
        );
        if (tex !== undefined) return tex.split('\n').some(lacks) ? lost('formula', tex) : [];
        const address = isPicture(node) && !emojiOf(node) && !node.attributes.mermaidSource ? imageSource(node) : '';
        return /^https?:/.test(address) && lacks(address.split(/[?#%()\s]/)[0] ?? '') ? lost('picture', address) : [];
      }),
    ];
  });
}

function lettersOf(text: string): string {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).join('');
}

function isSubstantial({ text }: TextNode, block: Block): boolean {
  const isCell = /^(?:t[dh]|gridcell|cell)$/.test(block.element.attributes.role ?? block.element.tag);
  // A Chinese character says as much as several letters.
  const { length } = lettersOf(text.replace(/\p{sc=Han}/gu, '$&$&$&'));
  return /\p{L}/u.test(text) && (length >= MIN_LETTERS || (isCell && block.text === text.trim()));
}

function isNavigation({ tag, attributes }: ElementNode): boolean {
  return tag === 'nav' || attributes.role === 'navigation';
}

function isControl({ tag }: ElementNode): boolean {
  return tag === 'a' || tag === 'button' || tag === 'label';
}
