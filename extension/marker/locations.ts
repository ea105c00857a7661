import { pageTextOf } from '../../src/marks/page-text.ts';
import { placeMarks } from '../../src/marks/placement.ts';
import { type Covered, coveredBy } from '../../src/marks/ranges.ts';
import type { Mark, Stretch } from '../../src/marks/types.ts';
import { innerRootsOf } from '../../src/snapshot/inner-roots.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { PageWatch } from '../in-page/page-watch.ts';

type Location = Covered & Stretch;

/** Where marks were in the page when it was last read. It holds their own nodes, and lets the snapshot go. */
export class Locations {
  /** The page, and the frames that Pith can read. */
  readonly documents: Document[];
  /** By id, in page order. A lost mark has none. */
  readonly #byId = new Map<string, Location | undefined>();
  readonly #texts = new Map<Node, string | null>();
  /** Only a lost mark can gain by a change elsewhere on the page. */
  readonly #watch: PageWatch | undefined;

  constructor(snapshot: Snapshot, marks: readonly Mark[]) {
    this.documents = [document, ...innerRootsOf(snapshot).frames];
    for (const { mark, place } of placeMarks(snapshot, marks)) {
      const location = place && { ...place, ...coveredBy(pageTextOf(snapshot), place) };
      this.#byId.set(mark.id, location);
      for (const node of location ? nodesOf(location) : []) this.#texts.set(node, node.nodeValue);
    }
    if ([...this.#byId.values()].includes(undefined)) this.#watch = new PageWatch(snapshot);
  }

  get isOutdated(): boolean {
    const hasChanged = ([node, text]: [Node, string | null]): boolean =>
      !node.isConnected || node.nodeValue !== text || !node.ownerDocument?.defaultView;
    return Boolean(this.#watch?.hasSeenChange) || [...this.#texts].some(hasChanged);
  }

  knows({ id }: Mark): boolean {
    return this.#byId.has(id);
  }

  /** In page order. */
  of(marks: readonly Mark[]): [Mark, Location | undefined][] {
    const byId = new Map(marks.map((mark) => [mark.id, mark]));
    return [...this.#byId].flatMap(([id, location]) => (byId.has(id) ? [[byId.get(id) as Mark, location]] : []));
  }

  /** The shortest of the marks under the pointer. */
  under(event: MouseEvent, marks: readonly Mark[]): Mark | undefined {
    const [target] = event.composedPath() as Node[];
    const isHit = ({ left, right, top, bottom }: DOMRect): boolean =>
      event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    const isUnder = ({ texts, objects }: Covered): boolean =>
      objects.some((object) => object.contains(target ?? null)) ||
      texts.some((text) => text.startContainer.parentNode === target && boxesOf(text).some(isHit));
    return this.of(marks)
      .flatMap(([mark, at]) => (at && isUnder(at) ? [{ mark, length: at.end - at.start }] : []))
      .sort((one, other) => one.length - other.length)[0]?.mark;
  }

  scrollTo({ id }: Mark): void {
    const { texts = [], objects = [] } = this.#byId.get(id) ?? {};
    const [text] = texts;
    const element = text?.startContainer.parentElement ?? objects[0];
    const boxNow = (): DOMRect | undefined => (text ? boxesOf(text)[0] : element?.getBoundingClientRect());
    const isInView = (box: DOMRect | undefined): boolean => !box || (box.top >= 0 && box.bottom <= innerHeight);
    if (!isInView(boxNow())) element?.scrollIntoView({ block: 'center', behavior: 'instant' });
    // The element may be many screens high.
    if (!isInView(boxNow())) scrollBy({ top: (boxNow()?.top ?? 0) - innerHeight / 2, behavior: 'instant' });
  }

  release(): void {
    this.#watch?.stop();
  }
}

function nodesOf({ texts, objects }: Covered): Node[] {
  return [...texts.map(({ startContainer }) => startContainer), ...objects];
}

function boxesOf({ startContainer, startOffset, endOffset }: StaticRange): DOMRect[] {
  const range = (startContainer.ownerDocument as Document).createRange();
  const { length } = startContainer as Text;
  range.setStart(startContainer, Math.min(startOffset, length));
  range.setEnd(startContainer, Math.min(endOffset, length));
  return [...range.getClientRects()];
}
