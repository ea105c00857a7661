import { CALLOUT_KINDS, CALLOUT_TITLE_NAME, CERTAIN_CALLOUT_CLASS, hasCalloutClass } from '../lexicon/structures.ts';
import { textOf } from '../snapshot/text.ts';
import { type ElementNode, isText } from '../snapshot/types.ts';

const TITLE_TAG = /^(?:summary|th|h[2-6])$/;
const MAX_CALLOUT_LENGTH = 2000;
const MAX_TITLE_LENGTH = 100;

export interface Callout {
  kind: string;
  title: ElementNode | undefined;
  /** Whether the title says no more than the kind does. */
  isTitleKind: boolean;
}

export function calloutOf(element: ElementNode): Callout | undefined {
  const className = element.attributes.class;
  if (!className || !hasCalloutClass(className.split(' ', 20))) return undefined;
  // Some sites call a whole article a note.
  if (element.textLength > MAX_CALLOUT_LENGTH && !className.includes(CERTAIN_CALLOUT_CLASS)) return undefined;
  const words = `${element.attributes['data-callout'] ?? ''} ${className}`.toLowerCase().split(/[\s_-]+/, 30);
  const kind = words.map((word) => CALLOUT_KINDS.get(word)).find(Boolean) ?? 'NOTE';
  const title = titleOf(element);
  const text = title ? textOf(title).replace(/:$/, '') : '';
  const isTitleKind = text.toUpperCase() === kind;
  // Both apps ignore the marker's case, so the page's own word can be the marker.
  return { kind: isTitleKind ? text : kind, title, isTitleKind };
}

function titleOf(callout: ElementNode): ElementNode | undefined {
  for (let at = firstWithText(callout); at; at = firstWithText(at)) {
    const isTitle = TITLE_TAG.test(at.tag) || CALLOUT_TITLE_NAME.test(at.attributes.class ?? '');
    if (isTitle && at.textLength <= MAX_TITLE_LENGTH && at.endBlock < callout.endBlock) return at;
  }
  return undefined;
}

function firstWithText({ children }: ElementNode): ElementNode | undefined {
  const first = children.find((child) => (isText(child) ? child.text.trim() : child.textLength > 0));
  return first && !isText(first) ? first : undefined;
}

/** DocBook draws a callout as a table: an icon, a title and the text. */
export function isCalloutTable({ parent, attributes }: ElementNode): boolean {
  return parent !== undefined && attributes.border === '0' && calloutOf(parent) !== undefined;
}
