// This module is bundled into the page, where the page tests call its exports.
import { Clipper } from '../../src/clipper.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import { textRangeOf } from '../../src/marks/ranges.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { marksForClip, newMark } from './new-marks.ts';

export { clip } from '../../src/index.ts';
export { DEFAULT_STYLE } from '../../src/markdown/types.ts';
export { deriveRules } from '../../src/select/derive-rules.ts';
export { checkRule, matchRules } from '../../src/select/rules.ts';
export { innerRootsOf } from '../../src/snapshot/tree.ts';
export { Walk } from '../../src/snapshot/walk.ts';
export { packPage } from '../../tools/corpus/pack.ts';
export { Clipper, marksForClip, newMark, pageTextOf, takeSnapshot };

/** Renders the blocks that `kept` flags, or all of them. */
export function renderBody(snapshot, style = {}, kept = new Uint8Array(snapshot.blocks.length).fill(1)) {
  return new Clipper(snapshot).render({ kept, omitted: new Set() }, style);
}

/** Marks the words between each pair of ⟦ and ⟧, after taking those brackets out of the page. */
export function markBracketed(comments = []) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const points = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    for (let at = text.data.search(/[⟦⟧]/); at >= 0; at = text.data.search(/[⟦⟧]/)) {
      text.deleteData(at, 1);
      points.push([text, at]);
    }
  }
  const snapshot = takeSnapshot(document);
  return Array.from({ length: points.length / 2 }, (_, place) => {
    const [[startContainer, startOffset], [endContainer, endOffset]] = points.slice(place * 2);
    const range = new StaticRange({ startContainer, startOffset, endContainer, endOffset });
    return { ...newMark(snapshot, textRangeOf(pageTextOf(snapshot), range), 'yellow'), comment: comments[place] ?? '' };
  });
}
export { NAMES, walk } from './app-walk.ts';
