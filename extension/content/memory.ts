import { pageAddress } from '../../src/snapshot/page-address.ts';
import type { Block } from '../../src/snapshot/types.ts';
import type { Tuning } from '../messaging/page-api.ts';
import type { Corrections } from './clipping.ts';
import { Drafts } from './drafts.ts';

/** What the user did on one page. It outlives the popup, lasts until the tab loads anew, and holds no nodes. */
export interface PageMemory {
  tuning?: Tuning;
  comments?: boolean;
  /** By the block's key. */
  corrections: Map<string, boolean>;
  /** Corrections within a selection, by block. They hold while the same text is selected. */
  selection?: { text: string; corrections: Corrections };
  drafts: Drafts;
}

const KEY_LENGTH = 200;

const pages = new Map<string, PageMemory>();

export function memoryOf(url: string): PageMemory {
  const address = pageAddress(url);
  const memory = pages.get(address) ?? { corrections: new Map(), drafts: new Drafts() };
  pages.set(address, memory);
  return memory;
}

/** Names each block by its content, so that a correction finds it again after the page has been redrawn. */
export function blockKeys(blocks: readonly Block[]): string[] {
  const seen = new Map<string, number>();
  return blocks.map(({ text, media, element }) => {
    const content = text || media[0]?.attributes.src || '';
    const key = `${element.tag} ${content.slice(0, KEY_LENGTH)}`;
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return `${occurrence} ${key}`;
  });
}
