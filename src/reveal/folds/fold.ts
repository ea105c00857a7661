import { LOAD_LABEL } from '../../lexicon/reveal.ts';
import { LOAD_MORE } from '../../lexicon/threads.ts';
import { SHOW_MORE_LABEL } from '../../lexicon/unread.ts';
import { safeElement } from '../../shared/dom-clobbering.ts';
import { textOf } from '../../snapshot/text.ts';
import { isClickable } from '../../snapshot/toggle.ts';
import { siblingIndexOf } from '../../snapshot/tree.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { headerOf, isClosed } from '../../snapshot/unread/folds.ts';
import { hasContent } from '../../snapshot/unread/layout.ts';
import { chainOf, contentOf, isOpen, isWithin, targetOf } from '../dom.ts';
import type { Edits } from '../edits.ts';
import type { Gatherer } from '../gatherer.ts';
import { Locator } from '../locator.ts';
import type { Tree } from '../read.ts';
import { readInPlace } from '../read.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import type { Scope } from '../scope.ts';
import { addressOf, awaitContent, lengthOf } from './content.ts';
import { MoreControl } from './more-control.ts';

/** A sibling that the page has replaced is known by this many characters. */
const START_LENGTH = 40;

/** `labelled` is the control, or the heading or row that holds an arrow with no text. */
export function foldAt(labelled: ElementNode, tree: Tree, newScope: () => Scope): Gatherer | undefined {
  const header = headerOf(labelled);
  const box = header.parent;
  if (!box) return undefined;
  const control = tree.elements.slice(labelled.index, labelled.end).find(isClosed);
  const showsMore = [SHOW_MORE_LABEL, LOAD_LABEL, LOAD_MORE].some((words) => words.test(textOf(labelled)));
  if (control && (!showsMore || control.tag === 'summary' || targetOf(control.source)))
    return new Fold(control, labelled, header, newScope);
  return showsMore && (control || isClickable(labelled)) ? new MoreControl(labelled.source, box.source) : undefined;
}

/** A fold with a title. Its content is kept, since an accordion takes it away when the next fold opens. */
class Fold implements Gatherer {
  isInterrupted = false;
  readonly #labelled: Locator;
  readonly #isArrow: boolean;
  /** The number of levels from the labelled element up to the header. */
  readonly #levels: number;
  /** The sibling that followed the header before the fold opened. The content comes in front of it. */
  readonly #next: { element: Element; start: string } | undefined;
  readonly #newScope: () => Scope;
  #inner: Scope;
  #got: { tree: Tree; elements: Element[]; address: string } | undefined;
  /** The length of the fold's text, if it was pressed and its content did not come. */
  #failedAt: number | undefined;

  constructor(control: ElementNode, labelled: ElementNode, header: ElementNode, newScope: () => Scope) {
    this.#labelled = new Locator(labelled.source, true);
    this.#isArrow = control !== labelled;
    this.#levels = labelled.depth - header.depth;
    const siblings = header.parent?.children ?? [];
    let at = siblingIndexOf(header) + 1;
    while (at < siblings.length && !isFilled(siblings[at])) at++;
    const next = siblings[at] as ElementNode | undefined;
    this.#next = next && { element: next.source, start: contentOf(next.source).slice(0, START_LENGTH) };
    this.#newScope = newScope;
    this.#inner = newScope();
  }

  covers(element: Element): boolean {
    if (element === this.#labelled.find()) return true;
    return this.#isInPlace() && this.#inner.covers(element);
  }

  async gather(run: Run): Promise<void> {
    this.isInterrupted = false;
    const control = this.#control();
    if (!control || !run.mayOpenFolds) return;
    if (!isOpen(control)) {
      const before = lengthOf(this.#read(run));
      run.userFolds.noteAround(control, this.#header() ?? control);
      if (!run.presser.press(control)) return;
      const patience = (): number => (isOpen(this.#control()) ? 2 * PATIENCE_MS.silent : PATIENCE_MS.silent / 2);
      const hasCome = await awaitContent(
        run,
        () => this.#read(run),
        (tree) => lengthOf(tree) > before,
        patience,
      );
      this.#failedAt = hasCome ? undefined : this.#sourceLength();
      if (!hasCome) return;
      if (!this.#got) run.count(0, 1);
      this.#inner = this.#newScope();
    }
    await this.#inner.explore(run, () => this.#read(run));
    this.isInterrupted = run.isStopped || this.#inner.isInterrupted;
    const tree = this.#read(run);
    if (!tree || !isOpen(this.#control()) || this.#failedAt !== undefined) return;
    this.#inner.finish(run);
    const address = addressOf(tree.root.source);
    this.#got = { tree: this.#inner.complete(tree), elements: this.#elements(), address };
  }

  finish(run: Run): void {
    if (this.#isInPlace()) this.#inner.finish(run);
  }

  edit(edits: Edits): void {
    const labelled = edits.nodeOf(this.#labelled.find());
    if (!labelled) return;
    const parts = edits.tree.unread.filter(({ element, reason }) => element === labelled.index && reason === 'folded');
    if (this.#failedAt === this.#sourceLength() && parts.length === 0) edits.added.set(labelled, { reason: 'folded' });
    const got = this.#got;
    if (!got) return;
    if (this.#isInPlace()) {
      this.#inner.edit(edits);
      return;
    }
    const nodes = this.#elements().flatMap((element) => edits.nodeOf(element) ?? []);
    const [header] = nodes;
    const length = nodes.reduce((sum, { textLength }) => sum + textLength, 0);
    const isSame = this.#labelled.isLike(labelled.source) && got.address === addressOf(labelled.source);
    if (!header || !isSame || length >= got.tree.root.textLength) return;
    edits.before.set(
      header,
      got.tree.root.children.map((node) => ({ node, tree: got.tree })),
    );
    // Whatever has come to follow a shut fold is not its content.
    for (const node of nodes)
      if (node === header || !hasContent(node) || isOpen(this.#control())) edits.removed.add(node);
  }

  /** Whether the content that was got is still in the page. */
  #isInPlace(): boolean {
    return isOpen(this.#control()) && this.#got?.elements.every((part) => safeElement(part).isConnected) === true;
  }

  #control(): Element | undefined {
    const labelled = this.#labelled.find();
    return (
      (labelled && this.#isArrow ? safeElement(labelled).querySelector('[aria-expanded],summary') : labelled) ??
      undefined
    );
  }

  #header(): Element | undefined {
    const labelled = this.#labelled.find();
    return labelled && chainOf(labelled)[this.#levels];
  }

  /** The header, and the elements that hold the fold's content. */
  #elements(): Element[] {
    const elements: Element[] = [];
    const next = this.#next;
    const isNext = (element: Element): boolean => {
      if (!next || safeElement(next.element).isConnected) return element === next?.element;
      // The sibling may be a fold that has opened or shut since.
      const text = contentOf(element);
      return text !== '' && (text.startsWith(next.start) || next.start.startsWith(text));
    };
    for (let at = this.#header() ?? null; at; at = safeElement(at).nextElementSibling) {
      if (elements.length > 0 && isNext(at)) break;
      elements.push(at);
    }
    const control = this.#control();
    const target = control && isOpen(control) ? targetOf(control) : undefined;
    const isApart = target && !elements.some((element) => isWithin(target, element) || isWithin(element, target));
    return isApart ? [...elements, target] : elements;
  }

  #sourceLength(): number {
    return this.#elements().reduce((sum, element) => sum + contentOf(element).length, 0);
  }

  #read(run: Run): Tree | undefined {
    return readInPlace(this.#elements(), run.shadowRootOf);
  }
}

function isFilled(node: ElementNode['children'][number] | undefined): boolean {
  return node !== undefined && isElement(node) && hasContent(node);
}
