import { LETTER_OR_DIGIT } from '../../../lexicon/characters.ts';
import { TOGGLE_LABEL } from '../../../lexicon/hidden.ts';
import { titleButtonKind } from '../../../recognize/title-button.ts';
import { blocksInSpan } from '../../../snapshot/spans.ts';
import { upFrom } from '../../../snapshot/tree.ts';
import type { ElementNode, Snapshot } from '../../../snapshot/types.ts';
import { cuesOf, TEASER_CUE } from '../../facts/cues.ts';
import type { Estimate } from '../estimate.ts';
import { type Attachment, raise } from '../evidence.ts';

/** A title may have a line of summary and a badge with it. */
const MAX_TITLE_BLOCKS = 3;

/** The title of a fold looks like a control, but stays as long as any of what it unfolds does. */
export function attachFoldTitles(start: Estimate): Attachment[] {
  const { snapshot } = start.context;
  const folds = snapshot.elements.map((element) => foldAt(element, snapshot)).filter((fold) => fold !== undefined);
  return folds.flatMap(([title, end]): Attachment[] => {
    const blocks = start.blocksIn(title).filter(({ text }) => LETTER_OR_DIGIT().test(text));
    const isLabel = blocks.some(({ text }) => TOGGLE_LABEL.test(text) || cuesOf(text) & TEASER_CUE);
    if (isLabel || blocks.length > MAX_TITLE_BLOCKS) return [];
    const content = blocksInSpan({ firstBlock: title.endBlock, endBlock: end });
    return [(estimate) => raise(blocks, estimate.highestOf(content), 'is the title of kept text')];
  });
}

/** Returns a fold's title and the block at which its content ends, if the element is the title or the hidden content. */
function foldAt(element: ElementNode, { elements }: Snapshot): [ElementNode, number] | undefined {
  if (element.tag === 'summary' || titleButtonKind(element)) {
    const box = upFrom(element).find(({ endBlock }) => endBlock > element.endBlock);
    return box?.firstBlock === element.firstBlock ? [element, box.endBlock] : undefined;
  }
  const opener = element.opener < 0 ? undefined : elements[element.opener];
  return opener && element.isBlock && opener.endBlock === element.firstBlock ? [opener, element.endBlock] : undefined;
}
