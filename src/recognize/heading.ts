import { HEADING_TAGS } from '../snapshot/tags.ts';
import type { ElementNode } from '../snapshot/types.ts';

const DEFAULT_LEVEL = 2;

export function isHeading({ tag, attributes }: ElementNode): boolean {
  return HEADING_TAGS.has(tag) || attributes.role === 'heading';
}

/** From 1 to 6. */
export function levelOf({ tag, attributes }: ElementNode): number {
  const level = Number(HEADING_TAGS.has(tag) ? tag[1] : attributes['aria-level']);
  return Number.isInteger(level) && level >= 1 && level <= 6 ? level : DEFAULT_LEVEL;
}
