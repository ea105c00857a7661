import type { Name } from '../../recognize/roles.ts';
import type { ElementNode } from '../../snapshot/types.ts';

/** Totals over the regions that are marked up alike, such as a thread's posts. They tend to share their fate. */
export interface SimilarRegions {
  index: number;
  hash: number;
  count: number;
  length: number;
  prose: number;
}

/** Nested elements that hold the same passages, taken as one, so that wrappers do not count as distance. */
export interface Region {
  /** The outermost of its elements. */
  element: ElementNode;
  parent: Region | undefined;
  depth: number;
  /** The place among the page's regions, where a parent comes before its children. */
  index: number;
  /** The region holds the passages from `first` up to, but not including, `end`. */
  first: number;
  end: number;
  names: Name[];
  /** The roles that its own names settle or hint at, and those of all the regions from the root down. */
  roles: number;
  inheritedRoles: number;
  /** Hashes of its elements' tags, and of their tags and classes. */
  tags: number;
  shape: number;
  /** The regions with the same shapes from the root down, with the same tags so, and with the same shape and parent's shape. */
  samePath: SimilarRegions;
  sameTags: SimilarRegions;
  sameShape: SimilarRegions;
  length: number;
  linkLength: number;
  prose: number;
  /** The prose of the passages that are its own children. */
  ownProse: number;
  headings: number;
  linkedHeadings: number;
  cues: number;
  images: number;
  controls: number;
}

const NO_GROUP: SimilarRegions = { index: 0, hash: 0, count: 0, length: 0, prose: 0 };
/** Numbers below 2^30 are stored unboxed. */
export const SMALL_INTEGER = 0x3fffffff;

export function newRegion(element: ElementNode, parent: Region | undefined, index: number): Region {
  return {
    element,
    parent,
    depth: parent ? parent.depth + 1 : 0,
    index,
    first: SMALL_INTEGER,
    end: 0,
    names: [],
    roles: 0,
    inheritedRoles: 0,
    tags: 0,
    shape: 0,
    samePath: NO_GROUP,
    sameTags: NO_GROUP,
    sameShape: NO_GROUP,
    length: 0,
    linkLength: 0,
    prose: 0,
    ownProse: 0,
    headings: 0,
    linkedHeadings: 0,
    cues: 0,
    images: 0,
    controls: 0,
  };
}

export function sizeOf(region: Region): number {
  return region.end - region.first;
}

/** The smallest region that holds both. */
export function sharedRegion(one: Region, other: Region): Region {
  let region = one;
  while (region.parent && (other.first < region.first || other.end > region.end)) region = region.parent;
  return region;
}

/** The largest region around `start` that `fits`, as do all on the way up to it. `inner` is the child on that way. */
export function widen(start: Region, fits: (region: Region, inner: Region) => boolean): Region {
  let region = start;
  while (region.parent && fits(region.parent, region)) region = region.parent;
  return region;
}

/** The child of `top` that holds `start`. */
export function branchTo(start: Region, top: Region): Region {
  return widen(start, (region) => region !== top);
}

/** Whether most of a region's prose is in paragraphs of its own, so that a box among its children stands amid them. */
export function hasOwnParagraphs({ ownProse, prose }: Region): boolean {
  return 2 * ownProse > prose;
}

/** The roles of `start` and of the regions around it, short of `top`. */
export function rolesBelow(top: Region, start: Region): number {
  let roles = 0;
  for (let region: Region | undefined = start; region && region !== top; region = region.parent) roles |= region.roles;
  return roles;
}
