import type { PageIdentity } from '../../src/identity/identity.ts';
import type { MarkChange } from '../../src/marks/changes.ts';
import { pageTextOf } from '../../src/marks/page-text.ts';
import { placeMarks } from '../../src/marks/placement.ts';
import { type Covered, coveredBy } from '../../src/marks/ranges.ts';
import type { Mark, PageMark, TextRange } from '../../src/marks/types.ts';
import { findHeadline } from '../../src/recognize/headline.ts';
import { innerRootsOf } from '../../src/snapshot/tree.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import type { MessageKey } from '../i18n/ui-message.ts';
import { PageWatch } from '../in-page/page-watch.ts';
import { fragmentOf } from './fragment.ts';
import type { PageMapping } from './source.ts';

type Location = Covered & TextRange;

/** Records where each mark is on the page. It keeps only the marks' DOM nodes, so the snapshot can be freed. */
export class Locations {
  /** The page's document, and those of the iframes that Pith can read. */
  readonly documents: Document[];
  readonly identity: PageIdentity;
  /** Changes that give a new text fragment to each mark whose words have changed or that has no page identity. */
  readonly relinks: MarkChange[] = [];
  /** The entries are in page order, with the doubtful marks last. A lost or doubtful mark has no location. */
  readonly #byId = new Map<string, Location | undefined>();
  readonly #doubtful: Set<string>;
  /** The marks that are on the page, but in text that this document does not show. */
  readonly #unshown = new Set<string>();
  /** Maps the id of each mark that was searched for to the page identity that it had at the time. */
  readonly #tried: Map<string, string>;
  readonly #texts = new Map<Node, string | null>();
  readonly #url = location.href;
  /** The whole page is watched only while a mark is missing, since any change might bring it back. */
  readonly #watch: PageWatch | undefined;

  constructor(snapshot: Snapshot, { page, isPageItself, toShown }: PageMapping, marks: readonly PageMark[]) {
    const { own, doubtful } = placeMarks(page, marks);
    this.documents = [document, ...innerRootsOf(snapshot).frames];
    this.identity = page.identified.identity;
    this.#tried = new Map(marks.map((mark) => [mark.id, identityKeyOf(mark)]));
    this.#doubtful = new Set(doubtful.map(({ id }) => id));
    for (const { mark, place } of own) {
      const shown = place && toShown(place);
      const location = shown && { ...shown, ...coveredBy(pageTextOf(snapshot), shown) };
      if (place && !shown) this.#unshown.add(mark.id);
      this.#byId.set(mark.id, location);
      for (const node of location ? nodesOf(location) : []) this.#texts.set(node, node.nodeValue);
      const needsLink = isPageItself && place && !(place.isIntact && mark.page);
      const fragment = needsLink ? fragmentOf(snapshot, place) : mark.fragment;
      if (fragment !== mark.fragment) this.relinks.push({ before: mark, after: { ...mark, fragment } });
    }
    for (const id of this.#doubtful) this.#byId.set(id, undefined);
    // An app may draw another article and keep the nodes of the paragraphs that both have.
    for (const { source } of findHeadline(snapshot).block?.texts ?? []) this.#texts.set(source, source.nodeValue);
    if (isPageItself && marks.some(({ id }) => !this.#byId.get(id))) this.#watch = new PageWatch(snapshot);
  }

  get isOutdated(): boolean {
    const hasChanged = ([node, text]: [Node, string | null]): boolean =>
      !node.isConnected || node.nodeValue !== text || !node.ownerDocument?.defaultView;
    return this.#url !== location.href || Boolean(this.#watch?.hasSeenChange) || [...this.#texts].some(hasChanged);
  }

  knows(mark: PageMark): boolean {
    return this.#tried.get(mark.id) === identityKeyOf(mark);
  }

  isDoubtful({ id }: Mark): boolean {
    return this.#doubtful.has(id);
  }

  /** Says why a mark has no location. */
  reasonFor(mark: Mark): MessageKey {
    return this.isDoubtful(mark) ? 'markDoubtful' : this.#unshown.has(mark.id) ? 'markUnshown' : 'markLost';
  }

  /** Returns the marks that belong to this page with their locations, in page order. */
  of(marks: readonly PageMark[]): [PageMark, Location | undefined][] {
    const byId = new Map(marks.map((mark) => [mark.id, mark]));
    return [...this.#byId].flatMap(([id, location]) => (byId.has(id) ? [[byId.get(id) as PageMark, location]] : []));
  }

  /** Returns the shortest mark under the pointer. */
  under(event: MouseEvent, marks: readonly PageMark[]): PageMark | undefined {
    const [target] = event.composedPath() as Node[];
    const containsPointer = ({ left, right, top, bottom }: DOMRect): boolean =>
      event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    const isUnder = ({ texts, objects }: Covered): boolean =>
      objects.some((object) => object.contains(target ?? null)) ||
      texts.some((text) => text.startContainer.parentNode === target && boxesOf(text).some(containsPointer));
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

function identityKeyOf({ page }: Mark): string {
  return `${page?.digest} ${page?.headline}`;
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
