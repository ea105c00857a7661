import { equationsIn } from '../recognize/equation.ts';
import type { ElementNode } from '../snapshot/types.ts';
import type { Builder, StructureReader } from './builder.ts';
import { displayTex } from './tex.ts';

export const equationReader: StructureReader = {
  matches: (element, { snapshot }) => element.tag === 'table' && equationsIn(element, snapshot) !== undefined,
  read: readEquations,
  nests: false,
};

function readEquations(table: ElementNode, builder: Builder): boolean {
  for (const { parts, number, blocks } of equationsIn(table, builder.snapshot) ?? []) {
    const shown = parts.filter((part) => builder.shows(part));
    const tex = displayTex(shown.map(({ formula }) => formula?.tex.replace(/^\\displaystyle\b\s*/, '')).join(' '));
    const tag = number && !tex.includes('\\tag') ? ` \\tag{${number}}` : '';
    if (tex)
      builder.flow.add({
        kind: 'formula',
        tex: tex + tag,
        blocks: blocks.filter((block) => builder.keptContent.kept[block]),
      });
  }
  return true;
}
