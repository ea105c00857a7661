import type { DocumentNode } from '../document/nodes.ts';
import type { Metadata } from '../metadata/types.ts';
import type { LinkedPage } from './links.ts';

/** An article with all its pages, one tab of many, or one entry of a manual. */
export interface Chapter {
  meta: Metadata;
  /** An entry that only names those under it has no nodes. */
  nodes: readonly DocumentNode[];
  /** How deep the chapter is in the table of contents, from 0. */
  depth: number;
  /** The pages that the chapter holds. Links to them lead into the chapter. */
  pages?: readonly LinkedPage[];
}
