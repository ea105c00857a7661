// What page tests can call inside the browser.
import { Clipper } from '../../src/clipper.ts';

export { clip } from '../../src/index.ts';
export { deriveRules } from '../../src/select/derive-rules.ts';
export { checkRule, matchRules } from '../../src/select/rules.ts';
export { takeSnapshot } from '../../src/snapshot/snapshot.ts';
export { Clipper };

/** Renders the blocks that `kept` flags, or all of them. */
export function renderBody(snapshot, style = {}, kept = new Uint8Array(snapshot.blocks.length).fill(1)) {
  return new Clipper(snapshot).render({ kept, omitted: new Set() }, style);
}
