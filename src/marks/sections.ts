import { headingLevelOf } from '../recognize/heading.ts';
import { findHeadline } from '../recognize/headline.ts';
import { holds } from '../snapshot/spans.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';

interface Heading {
  block: Block;
  level: number;
  /** The heading applies only to blocks inside this element. */
  scope: ElementNode;
}

const SCOPE_TAGS = /^(?:aside|nav|footer|form|dialog|figure|details|blockquote|table|li|article|main)$/;
const SCOPE_ROLES = /^(?:complementary|navigation|contentinfo|dialog|note|alert|tabpanel)$/;

/** Returns the headings of the sections that hold a block, the outermost first, without the page's headline. */
export function headingsAbove(snapshot: Snapshot, index: number): string[] {
  const block = snapshot.blocks[index];
  const headline = findHeadline(snapshot).block;
  let open: Heading[] = [];
  for (const heading of headingsOf(snapshot)) {
    if (heading.block.index > index) break;
    if (heading.block === headline) open = [];
    else if (holds(heading.scope, block)) open = [...open.filter(({ level }) => level < heading.level), heading];
  }
  return open
    .filter((heading) => heading.block !== block)
    .map((heading) => heading.block.text.replace(/\s*[¶#§🔗]$/u, ''));
}

const headingsOf = oncePerSnapshot((snapshot): Heading[] =>
  snapshot.blocks.flatMap((block) => {
    const level = block.text ? headingLevelOf(block.element, snapshot) : 0;
    return level > 0 ? [{ block, level, scope: scopeOf(block.element) }] : [];
  }),
);

function scopeOf(element: ElementNode): ElementNode {
  const { tag, attributes, parent } = element;
  return !parent || SCOPE_TAGS.test(tag) || SCOPE_ROLES.test(attributes.role ?? '') ? element : scopeOf(parent);
}
