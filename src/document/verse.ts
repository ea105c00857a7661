import { stanzasOf } from '../recognize/verse.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import { flatten } from './flatten.ts';

export const verseReader: StructureReader = {
  matches: (element, { snapshot }) => stanzasOf(element, snapshot) !== undefined,
  read: readVerse,
  nests: false,
};

function readVerse(box: ElementNode, builder: Builder): boolean {
  for (const lines of stanzasOf(box, builder.snapshot) ?? []) {
    const { children } = builder.flow.collect('paragraph', () => {
      for (const line of lines) builder.visit(line);
    });
    if (children.length > 0) builder.flow.add({ kind: 'paragraph', ...flatten(children, 'break') });
  }
  return true;
}
