import { safeElement } from '../../shared/dom-clobbering.ts';
import { textOf } from '../../snapshot/text.ts';
import { type ElementNode, isElement } from '../../snapshot/types.ts';
import { isInPageTab } from '../../snapshot/unread/tabs.ts';
import { attributeOf, childrenOf, isShown, targetOf } from '../dom.ts';
import type { Edits, Piece } from '../edits.ts';
import type { Gatherer } from '../gatherer.ts';
import { Locator } from '../locator.ts';
import { readInPlace, type Tree } from '../read.ts';
import { PATIENCE_MS, type Run } from '../run.ts';
import { isSafeToPress } from '../safety.ts';
import type { Scope } from '../scope.ts';
import { awaitContent } from './content.ts';

/** A panel that starts as it did has the same data, whatever the user has opened in it since. */
const START_LENGTH = 200;

interface Tab {
  locator: Locator;
  /** `texts` are the panel's text as it came, and once its own folds were open. */
  got?: { panel: Piece<ElementNode>; texts: string[]; isWhole: boolean };
}

/** `panel` is the one that shows. */
export function tabsAround(panel: ElementNode, { elements }: Tree, newScope: () => Scope): Gatherer | undefined {
  const row = elements.slice(0, panel.index).findLast(({ attributes }) => attributes.role === 'tablist');
  const tabs = elements.slice(row?.index ?? 0, row?.end ?? 0).filter((tab) => tab.attributes.role === 'tab');
  const sources = tabs.filter(isInPageTab).map(({ source }) => source);
  // The user's tab could not be put back if the page does not say which it is.
  return panel.parent && sources.some(isSelected) ? new Tabs(sources, panel.parent.source, newScope) : undefined;
}

/** A tab set that builds one panel at a time. */
class Tabs implements Gatherer {
  isInterrupted = false;
  readonly #tabs: Tab[];
  readonly #box: Locator;
  readonly #newScope: () => Scope;

  constructor(tabs: Element[], box: Element, newScope: () => Scope) {
    this.#tabs = tabs.map((tab) => ({ locator: new Locator(tab, true) }));
    this.#box = new Locator(box);
    this.#newScope = newScope;
  }

  covers(element: Element): boolean {
    return element === this.#panel();
  }

  async gather(run: Run): Promise<void> {
    const chosen = this.#selected();
    const control = chosen?.locator.find();
    if (!chosen || !control || !isSafeToPress(control)) return;
    for (const tab of [chosen, ...this.#tabs.filter((other) => other !== chosen)]) {
      if (tab.got?.isWhole || !run.mayOpenFolds) continue;
      if (tab !== chosen && !(await this.#select(tab, run))) continue;
      if (tab !== chosen && !tab.got) run.count(0, 1);
      await this.#keep(tab, run);
    }
    if (this.#selected() !== chosen) await this.#select(chosen, run);
    this.isInterrupted = run.isStopped || this.#tabs.some(({ got }) => got?.isWhole === false);
  }

  edit(edits: Edits): void {
    const selected = this.#selected();
    const shown = edits.nodeOf(this.#panel());
    if (!selected || !shown?.parent || !this.#tabs.some((tab) => tab.got && tab !== selected)) return;
    const text = textOf(shown);
    if (selected.got?.texts.every((known) => known.slice(0, START_LENGTH) !== text.slice(0, START_LENGTH))) return;

    const panels = this.#tabs.flatMap((tab, at): Piece<ElementNode>[] => {
      const label = edits.nodeOf(tab.locator.find());
      const isLive = tab === selected && !(tab.got && tab.got.panel.node.textLength > shown.textLength);
      const panel = isLive ? edits.pieceOf(shown) : tab.got?.panel;
      if (!label || !panel) return [];
      // The panels may all have had one id, so each names its own label.
      const id = label.attributes.id ?? `tab-${shown.index}-${at}`;
      edits.attributes.set(label, { ...label.attributes, id });
      const { id: _, ...attributes } = panel.node.attributes;
      return [{ ...panel, attributes: { ...attributes, 'aria-labelledby': id } }];
    });
    const live = panels.findIndex(({ node }) => node === shown);
    for (const other of shown.parent.children.filter(isElement))
      if (other.attributes.role === 'tabpanel' && (other !== shown || live < 0)) edits.removed.add(other);
    edits.before.set(shown, panels.slice(0, Math.max(live, 0)));
    edits.after.set(shown, panels.slice(live + 1));
    if (live >= 0) edits.attributes.set(shown, panels[live]?.attributes ?? {});

    for (const part of edits.tree.unread) if (part.element === shown.index) edits.dropped.add(part);
    const [first] = panels;
    if (first && panels.length < this.#tabs.length)
      edits.added.set(live < 0 ? first.node : shown, { reason: 'folded' });
  }

  async #select(tab: Tab, run: Run): Promise<boolean> {
    const textIn = (tree: Tree | undefined): string => (tree ? textOf(tree.root) : '');
    const before = textIn(this.#read(run));
    const shownBefore = this.#panel();
    const control = tab.locator.find();
    if (!control || !run.presser.press(control)) return false;
    const isChosen = (): boolean => this.#selected() === tab;
    const isNew = (tree: Tree): boolean => isChosen() && tree.blocks.length > 0 && textIn(tree) !== before;
    const patience = (): number => (isChosen() ? PATIENCE_MS.silent : PATIENCE_MS.drawing);
    if (await awaitContent(run, () => this.#read(run), isNew, patience)) return true;
    // Two tabs may have the same content, if the page has at least built a panel for this one.
    const panel = this.#panel();
    return isChosen() && !run.isStopped && before === textIn(this.#read(run)) && panel !== shownBefore;
  }

  async #keep(tab: Tab, run: Run): Promise<void> {
    const first = this.#read(run);
    const inner = this.#newScope();
    await inner.explore(run, () => this.#read(run));
    inner.finish(run);
    const last = this.#read(run);
    const tree = last && inner.complete(last);
    const node = tree?.root.children.find(isElement);
    if (!first || !last || !tree || !node || this.#selected() !== tab) return;
    const isWhole = !run.isStopped && !inner.isInterrupted;
    tab.got = { panel: { node, tree }, texts: [textOf(first.root), textOf(last.root)], isWhole };
  }

  #selected(): Tab | undefined {
    return this.#tabs.find(({ locator }) => isSelected(locator.find()));
  }

  #panel(): Element | undefined {
    const box = this.#box.find();
    const tab = this.#selected()?.locator.find();
    const target = tab && targetOf(tab);
    return [...(target ? [target] : []), ...(box ? childrenOf(box) : [])].find(
      (panel) => attributeOf(panel, 'role') === 'tabpanel' && safeElement(panel).firstChild && isShown(panel),
    );
  }

  #read(run: Run): Tree | undefined {
    const panel = this.#panel();
    return panel && readInPlace([panel], run.shadowRootOf);
  }
}

function isSelected(tab: Element | undefined): boolean {
  return tab !== undefined && attributeOf(tab, 'aria-selected') === 'true';
}
