import type { DocumentNode } from '../document/nodes.ts';
import { Format, spaceRun, textRun } from '../document/runs.ts';
import { publicAddress } from '../shared/address/clean.ts';

/** Makes the node that stands in a note where a page, or a part of one, is missing. */
export function missingNotice(text: string, address: string): DocumentNode {
  const url = publicAddress(address);
  const runs = [textRun(text), spaceRun(), textRun(url, Format.link, url)];
  return { kind: 'callout', type: 'WARNING', children: [{ kind: 'paragraph', runs, blocks: [] }] };
}

export function headingOf(text: string, level: number, blocks: number[] = []): DocumentNode {
  return { kind: 'heading', level, runs: [textRun(text)], blocks };
}
