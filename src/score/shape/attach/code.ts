import { findAllCode } from '../../../recognize/code/code.ts';
import { blocksInSpan } from '../../../snapshot/spans.ts';
import type { Estimate } from '../estimate.ts';
import { type Attachment, raise } from '../evidence.ts';

/** An editor or a diff has a block for each line. They stay as long as any of them does, since half of some code is none. */
export function joinCode(start: Estimate): Attachment[] {
  return findAllCode(start.context.snapshot)
    .filter(({ element }) => element.endBlock - element.firstBlock > 1)
    .map(({ element }) => {
      const evidence = raise(start.blocksIn(element), start.highestOf(blocksInSpan(element)), 'goes with its code');
      return () => evidence;
    });
}
