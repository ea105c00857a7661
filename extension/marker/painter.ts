import type { Covered } from '../../src/marks/ranges.ts';
import type { Mark } from '../../src/marks/types.ts';
import { hold } from '../in-page/hold.ts';
import { INKS, LAYERS, type Layer, layerName } from '../messaging/mark-style.ts';

/** Paints marks with `CSS.highlights`, and pictures with an animation. Neither changes a node. */
export class Painter {
  /** Each frame paints its own text. */
  readonly #highlights = new Map<Document, Map<Layer, Highlight>>();
  readonly #onNewDocument: () => void;
  #frames: Animation[] = [];

  /** A highlight has no colour until its document has a style sheet for it. */
  constructor(onNewDocument: () => void) {
    this.#onNewDocument = onNewDocument;
  }

  paint(marks: Iterable<[Mark, Covered]>, current: string | undefined): void {
    for (const layers of this.#highlights.values()) for (const highlight of layers.values()) highlight.clear();
    for (const frame of this.#frames) frame.cancel();
    this.#frames = [];
    for (const [{ id, color, comment }, { texts, objects }] of marks) {
      const line = id === current ? 'current' : comment && 'commented';
      for (const range of texts) {
        const layers = this.#layersOf(range.startContainer.ownerDocument as Document);
        layers.get(color)?.add(range);
        if (line) layers.get(line)?.add(range);
      }
      const shadow = `0 0 0 ${id === current ? 7 : 4}px rgb(${INKS[color]})`;
      this.#frames.push(...objects.map((object) => hold(object, { boxShadow: [shadow, shadow] })));
    }
  }

  #layersOf(owner: Document): Map<Layer, Highlight> {
    let layers = this.#highlights.get(owner);
    if (!layers) {
      // Each is above the body's highlight.
      layers = new Map(LAYERS.map((layer, place) => [layer, Object.assign(new Highlight(), { priority: place + 1 })]));
      for (const [layer, highlight] of layers) owner.defaultView?.CSS.highlights.set(layerName(layer), highlight);
      this.#highlights.set(owner, layers);
      this.#onNewDocument();
    }
    return layers;
  }
}
