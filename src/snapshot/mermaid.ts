import { withoutControls } from '../shared/control-characters.ts';
import type { StyleReader } from './style.ts';

const MERMAID_SOURCE =
  /^\s*(?:%%[^\n]*\n\s*|---\n[\s\S]{0,500}?\n---\s*){0,5}(?:(?:graph|flowchart) +(?:TB|TD|BT|RL|LR)\b|(?:sequence|class|state|er|requirement)Diagram|(?:gantt|pie|journey|gitGraph|mindmap|timeline|quadrantChart|\w+-beta)\s)/;
const MAX_ANCESTORS = 3;

/** The result of looking in one box. Unless the search is over, it goes on in the box's parent. */
interface Search {
  isOver: boolean;
  source?: string;
}

/** Finds a rendered Mermaid diagram's source, if the page keeps it in a nearby attribute or hidden element. */
export class MermaidSources {
  readonly #styleOf: StyleReader;
  /** Each box is searched once, since it may be the whole article and hold thousands of drawings. */
  readonly #boxes = new Map<Element, Search>();

  constructor(styleOf: StyleReader) {
    this.#styleOf = styleOf;
  }

  sourceOf(drawing: Element): string | undefined {
    let box = drawing.parentElement;
    for (let steps = 0; box && steps < MAX_ANCESTORS; steps++, box = box.parentElement) {
      const search = this.#boxes.get(box) ?? this.#search(box);
      this.#boxes.set(box, search);
      if (search.isOver) return search.source;
    }
    return undefined;
  }

  #search(box: Element): Search {
    // Further up, a source might be that of another diagram.
    if (box.localName === 'form' || box.querySelectorAll('svg[id],h1,h2,h3').length > 1) return { isOver: true };
    const inAttributes = box.getAttributeNames().map((name) => decoded(box.getAttribute(name) ?? ''));
    const hidden = Array.from(box.querySelectorAll('pre,script,textarea'))
      .filter((holder) => holder.localName === 'script' || this.#styleOf(holder).display === 'none')
      .map((holder) => holder.textContent ?? '');
    const source = [...inAttributes, ...hidden].find((text) => MERMAID_SOURCE.test(text));
    return source ? { isOver: true, source: withoutControls(source).trim() } : { isOver: false };
  }
}

function decoded(value: string): string {
  return /\s/.test(value) ? value : (new URLSearchParams(`v=${value.replaceAll('+', '%2B')}`).get('v') ?? '');
}
