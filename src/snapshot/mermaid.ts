import { withoutControls } from '../shared/control-characters.ts';
import type { StyleReader } from './style.ts';

const DIAGRAM =
  /^\s*(?:%%[^\n]*\n\s*|---\n[\s\S]{0,500}?\n---\s*){0,5}(?:(?:graph|flowchart) +(?:TB|TD|BT|RL|LR)\b|(?:sequence|class|state|er|requirement)Diagram|(?:gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|\w+-beta)\s)/;
const MOST_LEVELS_UP = 3;

/** The source of a drawn Mermaid diagram, where the page keeps it in an attribute or a hidden element beside it. */
export function mermaidSourceOf(drawing: Element, styleOf: StyleReader): string | undefined {
  let box = drawing.parentElement;
  for (let level = 0; box && level < MOST_LEVELS_UP; level++, box = box.parentElement) {
    // Further up, a source might be that of another diagram.
    if (box.localName === 'form' || box.querySelectorAll('svg[id],h1,h2,h3').length > 1) break;
    const carried = box.getAttributeNames().map((name) => decoded(box?.getAttribute(name) ?? ''));
    const hidden = Array.from(box.querySelectorAll('pre,script,textarea'))
      .filter((holder) => holder.localName === 'script' || styleOf(holder).display === 'none')
      .map((holder) => holder.textContent ?? '');
    const source = [...carried, ...hidden].find((text) => DIAGRAM.test(text));
    if (source) return withoutControls(source).trim();
  }
  return undefined;
}

function decoded(value: string): string {
  return /\s/.test(value) ? value : (new URLSearchParams(`v=${value.replaceAll('+', '%2B')}`).get('v') ?? '');
}
