import { type Name, namesOf } from '../../recognize/roles.ts';
import type { ElementNode, Snapshot } from '../../snapshot/types.ts';
import type { Passage } from './passages.ts';
import { newRegion, type Region, type SimilarRegions, SMALL_INTEGER } from './regions.ts';
import { findUnclosed } from './unclosed.ts';

/** Builds the tree of regions under `root`, and gives each passage its own. */
export function buildRegions(snapshot: Snapshot, passages: Passage[], root: Region): Region[] {
  const { elements } = snapshot;
  // The number of passages in each element. A child that has fewer than its parent starts a region.
  const held = new Uint32Array(elements.length);
  for (const { block } of passages) {
    for (let element: ElementNode | undefined = block.element; element; element = element.parent)
      (held[element.index] as number)++;
  }
  const regions = [root];
  const regionOf: Region[] = [];
  const unclosed = findUnclosed(snapshot);
  for (let index = 0; index < elements.length; index++) {
    const element = elements[index] as ElementNode;
    const outer = element.parent?.index ?? 0;
    let region = regionOf[outer] ?? root;
    if (held[index]) {
      if (held[outer] !== held[index])
        region = add(regions, element, regionOf[unclosed.get(element)?.index ?? outer] ?? root);
      addShape(region, element, addNames(region, element, snapshot));
    } else if (element.tag === 'img') region.images++;
    else if (element.tag === 'input' || element.tag === 'button') region.controls++;
    regionOf.push(region);
  }
  for (const passage of passages) {
    const { element, texts, text } = passage.block;
    const around = regionOf[element.index] as Region;
    passage.region = held[element.index] === 1 ? around : add(regions, element, around);
    // An inline element that holds most of the text names the passage too, but in a heading it is only the anchor.
    const middle = passage.headingLevel ? undefined : texts[texts.length >> 1]?.parent;
    for (let inline = middle; inline && inline.depth > element.depth; inline = inline.parent)
      if (2 * inline.textLength > text.length) addNames(passage.region, inline, snapshot);
    countPassage(passage);
  }
  for (let index = regions.length - 1; index > 0; index--) addToParent(regions[index] as Region);
  groupSimilar(regions);
  return regions;
}

function add(regions: Region[], element: ElementNode, parent: Region): Region {
  const region = newRegion(element, parent, regions.length);
  regions.push(region);
  return region;
}

function mix(hash: number, value: number): number {
  return (Math.imul(hash + 1, 0x2c1b3c6d) + value) & SMALL_INTEGER;
}

function addNames(region: Region, element: ElementNode, snapshot: Snapshot): Name[] {
  const names = namesOf(element, snapshot);
  for (const name of names) {
    if (!region.names.includes(name)) region.names.push(name);
    region.roles |= name.hints;
  }
  return names;
}

function addShape(region: Region, { attributes }: ElementNode, names: Name[]): void {
  const tag = (names[0] as Name).template;
  region.tags = mix(region.tags, tag);
  region.shape = mix(mix(region.shape, tag), attributes.class ? (names[1] as Name).template : 0);
}

function countPassage({ region, index, text, linkShare, prose, headingLevel, cues }: Passage): void {
  region.first = index;
  region.end = index + 1;
  region.length = text.length;
  region.linkLength = Math.round(text.length * linkShare);
  region.prose = prose;
  region.headings = headingLevel ? 1 : 0;
  region.linkedHeadings = headingLevel && linkShare > 0.5 ? 1 : 0;
  region.cues = cues;
  if (region.parent) region.parent.ownProse += prose;
}

function addToParent(region: Region): void {
  const parent = region.parent as Region;
  if (region.first < parent.first) parent.first = region.first;
  if (region.end > parent.end) parent.end = region.end;
  parent.length += region.length;
  parent.linkLength += region.linkLength;
  parent.prose += region.prose;
  parent.headings += region.headings;
  parent.linkedHeadings += region.linkedHeadings;
  parent.cues |= region.cues;
  parent.images += region.images;
  parent.controls += region.controls;
}

function groupSimilar(regions: Region[]): void {
  const groups = new Map<number, SimilarRegions>();
  const join = (region: Region, hash: number): SimilarRegions => {
    const group = groups.get(hash) ?? { index: groups.size, hash, count: 0, length: 0, prose: 0 };
    if (group.count++ === 0) groups.set(hash, group);
    group.length += region.length;
    group.prose += region.prose;
    return group;
  };
  for (const region of regions) {
    const parent = region.parent ?? region;
    region.samePath = join(region, mix(parent.samePath.hash + 1, region.shape));
    region.sameTags = join(region, mix(parent.sameTags.hash + 2, region.tags));
    region.sameShape = join(region, mix(parent.shape + 3, region.shape));
    // The body's classes describe the whole page, not a part of it.
    if (region.parent) region.inheritedRoles = parent.inheritedRoles | region.roles;
  }
}
