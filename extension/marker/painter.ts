import type { Covered } from '../../src/marks/ranges.ts';
import type { Mark } from '../../src/marks/types.ts';
import { holdStyle } from '../in-page/controls.ts';
import { LAYERS, type Layer, layerName, MARK_RGB } from '../messaging/mark-style.ts';

/** Paints marks with `CSS.highlights`, and pictures with an animation. Neither changes a node. */
export class Painter {
  /** Each iframe's document needs highlights of its own. */
  readonly #highlights = new Map<Document, Map<Layer, Highlight>>();
  readonly #onNewDocument: () => void;
  #outlines: Animation[] = [];

  /** A highlight has no colour until its document has a style sheet for it. */
  constructor(onNewDocument: () => void) {
    this.#onNewDocument = onNewDocument;
  }

  paint(marks: Iterable<[Mark, Covered]>, current: string | undefined): void {
    for (const layers of this.#highlights.values()) for (const highlight of layers.values()) highlight.clear();
    for (const outline of this.#outlines) outline.cancel();
    this.#outlines = [];
    for (const [{ id, color, comment }, { texts, objects }] of marks) {
      const line = id === current ? 'current' : comment && 'commented';
      for (const range of texts) {
        const layers = this.#layersOf(range.startContainer.ownerDocument as Document);
        layers.get(color)?.add(range);
        if (line) layers.get(line)?.add(range);
      }
      const ring = `0 0 0 ${id === current ? 7 : 4}px rgb(${MARK_RGB[color]})`;
      this.#outlines.push(...objects.map((object) => holdStyle(object, { boxShadow: [ring, ring] })));
    }
  }

  #layersOf(owner: Document): Map<Layer, Highlight> {
    let layers = this.#highlights.get(owner);
    if (!layers) {
      // Priorities start at 1, so that marks are painted over the body's shading.
      layers = new Map(LAYERS.map((layer, index) => [layer, Object.assign(new Highlight(), { priority: index + 1 })]));
      for (const [layer, highlight] of layers) owner.defaultView?.CSS.highlights.set(layerName(layer), highlight);
      this.#highlights.set(owner, layers);
      this.#onNewDocument();
    }
    return layers;
  }
}
