import { withoutControls } from '../shared/control-characters.ts';
import type { StyleReader } from './style.ts';

const MERMAID_SOURCE =
  /^\s*(?:%%[^\n]*\n\s*|---\n[\s\S]{0,500}?\n---\s*){0,5}(?:(?:graph|flowchart) +(?:TB|TD|BT|RL|LR)\b|(?:sequence|class|state|er|requirement)Diagram|(?:gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|\w+-beta)\s)/;
const MAX_ANCESTORS = 3;

/** Returns a rendered Mermaid diagram's source, if the page keeps it in a nearby attribute or hidden element. */
export function mermaidSourceOf(drawing: Element, styleOf: StyleReader): string | undefined {
  let box = drawing.parentElement;
  for (let steps = 0; box && steps < MAX_ANCESTORS; steps++, box = box.parentElement) {
    // Further up, a source might be that of another diagram.
    if (box.localName === 'form' || box.querySelectorAll('svg[id],h1,h2,h3').length > 1) break;
    const inAttributes = box.getAttributeNames().map((name) => decoded(box?.getAttribute(name) ?? ''));
    const hidden = Array.from(box.querySelectorAll('pre,script,textarea'))
      .filter((holder) => holder.localName === 'script' || styleOf(holder).display === 'none')
      .map((holder) => holder.textContent ?? '');
    const source = [...inAttributes, ...hidden].find((text) => MERMAID_SOURCE.test(text));
    if (source) return withoutControls(source).trim();
  }
  return undefined;
}

function decoded(value: string): string {
  return /\s/.test(value) ? value : (new URLSearchParams(`v=${value.replaceAll('+', '%2B')}`).get('v') ?? '');
}
