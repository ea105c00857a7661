// Finds the boxes that show something of which the snapshot has nothing.
import { DECORATION_NAME } from '../../lexicon/pictures.ts';
import { DRAWING_BOX_NAME, FORMULA_BOX_NAME } from '../../lexicon/unread.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import { PDF_ADDRESS, PDF_TYPE } from '../../shared/pdf.ts';
import type { StyleReader } from '../style.ts';
import { upFrom } from '../tree.ts';
import type { ElementNode } from '../types.ts';
import { boxOf, hasContent } from './layout.ts';
import type { UnreadReason } from './types.ts';

const EMBED_TAG = /^(?:embed|object|i?frame)$/;
const BOX_TAG = /^(?:div|section|figure|canvas)$|-/;
/** A smaller box holds an icon, a rule or a button. */
const MIN_BOX_PX = { width: 150, height: 40 };
const MIN_FORMULA_PX = 8;
const MAX_WRAPPERS = 2;
/** A box with one of these layouts takes its height from its parent. */
const STRETCHING = /flex|grid|table/;

/** Returns why an embedded document was not read, if the element is one. */
export function reasonForEmbed({ tag, block, attributes, source }: ElementNode): UnreadReason | undefined {
  if (!EMBED_TAG.test(tag)) return undefined;
  const types = [attributes.type, (source as HTMLIFrameElement).contentDocument?.contentType];
  if (types.includes(PDF_TYPE) || PDF_ADDRESS.test(attributes.src ?? attributes.data ?? '')) return 'pdf';
  return block >= 0 ? 'frame' : undefined;
}

/** Returns why an element with no content was not read, if it shows anything. */
export function reasonForEmpty(element: ElementNode, styleOf: StyleReader): UnreadReason | undefined {
  const { tag, attributes, parent, source } = element;
  if (!parent) return undefined;
  // MathJax leaves this in the place of a formula until it is scrolled into view.
  if (tag === 'mjx-lazy') return 'formula';
  const name = `${tag} ${attributes.class ?? ''} ${attributes.id ?? ''} ${attributes.role ?? ''}`;
  // The outermost empty element stands for a formula, whose glyphs are empty elements too.
  if (hasContent(parent) && element.children.length > 0 && FORMULA_BOX_NAME.test(name))
    return (boxOf(element)?.width ?? 0) >= MIN_FORMULA_PX && isDrawn(element) ? 'formula' : undefined;
  if (element.children.length > 0 || !BOX_TAG.test(tag)) return undefined;
  const box = boxOf(element);
  if (!box || box.width < MIN_BOX_PX.width || box.height < MIN_BOX_PX.height) return undefined;
  const { position = '', visibility, opacity } = styleOf(source);
  // A box that lies over or under the text is decoration.
  const isLayer = position === 'fixed' || (position === 'absolute' && hasContent(parent));
  if (isLayer || visibility === 'hidden' || opacity === '0' || /^(?:presentation|none)$/.test(attributes.role ?? ''))
    return undefined;
  if (upFrom(element, MAX_WRAPPERS).some(isDecoration)) return undefined;
  if (tag === 'canvas') return 'box';
  // Children that are hidden may still take up room.
  if (source.shadowRoot || source.querySelector(':not(script,template,style)')) return undefined;
  const isDefined = tag.includes('-') && source.matches(':defined');
  if (FORMULA_BOX_NAME.test(name) && isFilled(element, styleOf)) return 'formula';
  return isDefined || DRAWING_BOX_NAME.test(name) || isFilled(element, styleOf) ? 'box' : undefined;
}

function isDecoration(element: ElementNode): boolean {
  const { class: className, id, 'aria-hidden': hidden } = element.attributes;
  return hidden === 'true' || (!hasContent(element) && DECORATION_NAME.test(`${className} ${id}`));
}

/** Whether a formula's element holds glyphs, and not only hidden text such as a preview. */
function isDrawn({ source }: ElementNode): boolean {
  return safeElement(source).querySelector('svg,canvas,mjx-c') !== null;
}

/** Whether no style gives the empty box its height. Only the content of a closed shadow root can then. */
function isFilled({ source, parent }: ElementNode, styleOf: StyleReader): boolean {
  const declared = source.computedStyleMap?.();
  const isUnset = (property: string): boolean =>
    /^(?:auto|0px|none|normal|static|relative|visible)$/.test(`${declared.get(property)}`);
  const sizing = 'height min-height aspect-ratio position contain-intrinsic-height content-visibility'.split(' ');
  if (!declared || !sizing.every(isUnset)) return false;
  const around = parent ? styleOf(parent.source) : {};
  const isColumn = around.flexDirection === 'column' && `${declared.get('flex-grow')}` === '0';
  if (STRETCHING.test(`${around.display} ${declared.get('display')}`) && !isColumn) return false;
  const view = source.ownerDocument.defaultView;
  const hasGenerated = ['::before', '::after'].some(
    (pseudo) => view?.getComputedStyle(source, pseudo).content !== 'none',
  );
  const { paddingTop, paddingBottom } = view?.getComputedStyle(source) ?? {};
  const inner = source.clientHeight - Number.parseFloat(`${paddingTop}`) - Number.parseFloat(`${paddingBottom}`);
  return !hasGenerated && inner >= MIN_BOX_PX.height;
}
