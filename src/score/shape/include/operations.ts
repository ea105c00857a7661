import { titleButtonKind } from '../../../recognize/title-button.ts';
import { holds } from '../../../snapshot/spans.ts';
import { isInside, upFrom } from '../../../snapshot/tree.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, includeFirmly } from '../evidence.ts';

/** An API's reference is made of buttons, forms and tables, which the model takes for the site's. Each operation stays whole. */
export function includeOperations(estimate: Estimate): Evidence[] {
  const { snapshot, page } = estimate.context;
  const buttons = snapshot.elements.filter(
    (element) => titleButtonKind(element) === 'operation' && !isInside(element, /^(?:nav|aside|footer)$/),
  );
  const controls = new Set(
    buttons.length > 0 ? page.passages.filter(({ buttonShare }) => buttonShare > 0.5).map(({ block }) => block) : [],
  );
  return buttons.map((button, place) => {
    const others = [buttons[place - 1], buttons[place + 1]].map((other) => snapshot.blocks[other?.firstBlock ?? -1]);
    const box =
      upFrom(button).findLast((around) => ![...others, page.headline?.block].some((block) => holds(around, block))) ??
      button;
    const blocks = estimate
      .blocksIn(box)
      .filter((block) => block.text && (holds(button, block) || !controls.has(block)));
    return includeFirmly(estimate, blocks, 'describes an operation of an API');
  });
}
