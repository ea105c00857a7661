import type { BlockList } from './blocks.ts';
import { readImage, readShownSize } from './image.ts';
import type { OpenElement } from './open-element.ts';
import type { Style } from './style.ts';
import type { MutableElement } from './types.ts';

const NUMBERED_ADDRESS = /[/?].*\d|\d\.[a-z]/;

/** Reads what only the live element knows about a node whose children the walk does not enter. */
export function readLeaf(
  node: MutableElement,
  element: Element,
  style: Style,
  current: OpenElement,
  list: BlockList,
): void {
  const { tag, attributes } = node;
  if (tag === 'br') {
    list.addBreak(node, current.container, current.inPre);
  } else if (tag === 'img') {
    readImage(element, attributes, style);
  } else if (tag === 'video' || tag === 'audio') {
    attributes.src ??= element.querySelector('source[src]')?.getAttribute('src') ?? undefined;
  } else if (tag === 'iframe') {
    readShownSize(attributes, style);
  } else if (tag === 'input' && attributes.type?.toLowerCase() === 'checkbox') {
    const checked: boolean | undefined = (element as HTMLInputElement).checked;
    if (checked !== undefined) attributes.checked = checked ? '' : undefined;
    list.addMedia(node, current.container);
  } else if (tag === 'svg' || tag === 'select') {
    node.totalLength += element.innerHTML.length;
    if (tag === 'select') readOptions(node, element);
  }
}

/** Reads a menu that may turn pages. Its last option shows whether it does, so other menus cost little. */
function readOptions(node: MutableElement, select: Element): void {
  const options = select.querySelectorAll('option');
  if (!NUMBERED_ADDRESS.test(options[options.length - 1]?.getAttribute('value') ?? '')) return;
  node.options = Array.from(options, (option) => ({
    label: option.textContent ?? '',
    address: option.getAttribute('value') ?? '',
    isSelected: option.getAttribute('selected') !== null,
  }));
}
