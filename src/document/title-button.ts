import { titleButtonKind } from '../recognize/title-button.ts';
import { holdsTag } from '../snapshot/tree.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder } from './builder.ts';
import { flatten } from './flatten.ts';

/** Writes the parts of a button that titles a section, such as a method, a path and a summary, as one line. */
export function readTitleButton(button: ElementNode, builder: Builder): boolean {
  if (button.endBlock - button.firstBlock < 2 || !titleButtonKind(button)) return false;
  if (holdsTag(button, /^(?:h\d|img|pre|table|li)$/, builder.snapshot)) return false;
  const line = flatten(builder.collect('paragraph', button).children, 'space');
  if (line.runs.length > 0) builder.flow.add({ kind: 'paragraph', ...line });
  return true;
}
