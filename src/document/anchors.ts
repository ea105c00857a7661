import type { Snapshot } from '../snapshot/types.ts';

/** Each id that a link can point to, with the block at which its element starts. */
export type Anchors = [id: string, block: number][];

export function anchorsOf({ elements }: Snapshot): Anchors {
  const anchors: Anchors = [];
  for (const { tag, attributes, firstBlock } of elements)
    for (const id of [attributes.id, tag === 'a' && attributes.name]) if (id) anchors.push([id, firstBlock]);
  return anchors;
}
