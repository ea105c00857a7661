// Reads the annotations that a page draws beside the lines of a code block.
import { CODE_ANNOTATION_NAME, DIFF_LINE_NAME } from '../../lexicon/code.ts';
import { textOf } from '../../snapshot/text.ts';
import { siblingIndexOf, upFrom } from '../../snapshot/tree.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { hasGutterClass, isControl } from './boilerplate.ts';
import type { Sign } from './types.ts';

const NUMBER_ATTRIBUTES = ['data-value', 'data-md-annotation-id', 'data-target-annotation', 'alt'];
/** The explanations of a code block follow it, or one of this many of its wrappers. */
const MAX_WRAPPERS = 5;

/** The diff prefix for a line that the page shows as added or removed. */
export function changeOf({ tag, attributes }: ElementNode): Sign | undefined {
  if (tag === 'ins' || tag === 'del') return tag === 'ins' ? '+' : '-';
  const match = attributes.class ? DIFF_LINE_NAME.exec(attributes.class) : null;
  return match ? (match[1] ? '+' : '-') : undefined;
}

/** The number of a marker that ties a line to an explanation, even if the page only draws that number. */
export function calloutNumberOf(element: ElementNode): string | undefined {
  const { tag, attributes } = element;
  if (tag !== 'img' && !CODE_ANNOTATION_NAME.test(attributes.class ?? '')) return undefined;
  for (const part of [element, ...partsOf(element)]) {
    const values = NUMBER_ATTRIBUTES.map((name) => part.attributes[name] ?? '');
    const number = values.find((value) => /^\(?\d{1,2}\)?$/.test(value));
    if (number) return number.replace(/\D/g, '');
  }
  return /^\d{1,2}$/.exec(textOf(element))?.[0];
}

/** The number that a link with no text draws from an attribute. At the start of a line this would be a line number. */
export function drawnNumberOf(marker: ElementNode): string | undefined {
  if (marker.tag !== 'a' && marker.tag !== 'aside') return undefined;
  const link = [marker, ...partsOf(marker)].find(({ attributes }) => attributes.href?.startsWith('#'));
  if (link?.textLength !== 0 || hasGutterClass(link)) return undefined;
  const entries = [link, ...partsOf(link)].flatMap(({ attributes }) => Object.entries(attributes));
  return entries.find(([name, value = '']) => /^data-(?!line)/.test(name) && /^\d{1,2}$/.test(value))?.[1];
}

/** The table or definition list after a code block that pairs the numbers of its markers with their explanations. */
export function explanationsAfter(
  code: ElementNode,
  numbers: ReadonlySet<number>,
): { element: ElementNode; items: [number: number, explanation: ElementNode][] } | undefined {
  const element = upFrom(code, MAX_WRAPPERS).map(nextWithText).find(Boolean);
  if (!element) return undefined;
  const parts = termsAndCellsOf(element);
  const items: [number, ElementNode][] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const [term, explanation] = parts.slice(at, at + 2) as [ElementNode, ElementNode?];
    const drawn = partsOf(term).map(calloutNumberOf).find(Boolean);
    const number = Number(drawn ?? textOf(term).replace(/[().]/g, ''));
    if (!explanation || !numbers.has(number)) return undefined;
    items.push([number, explanation]);
  }
  const isAll = parts.reduce((sum, part) => sum + textOf(part).length + 1, 0) >= textOf(element).length;
  return items.length > 0 && isAll ? { element, items } : undefined;
}

function nextWithText(element: ElementNode): ElementNode | undefined {
  const at = siblingIndexOf(element) + 1;
  return element.parent?.children
    .slice(at, at + 4)
    .filter(isElement)
    .find((next) => next.textLength > 0 && !isControl(next));
}

function termsAndCellsOf(element: ElementNode): ElementNode[] {
  return /^(?:td|dt|dd)$/.test(element.tag) ? [element] : element.children.filter(isElement).flatMap(termsAndCellsOf);
}

/** The explanation that pops up from a marker. */
export function popupOf(marker: ElementNode): ElementNode | undefined {
  return partsOf(marker).find(({ opener }) => opener >= 0);
}

function partsOf({ children }: ElementNode): ElementNode[] {
  return children.filter(isElement).flatMap((child) => (child.opener >= 0 ? [child] : [child, ...partsOf(child)]));
}
