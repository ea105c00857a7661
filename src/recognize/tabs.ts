import { TAB_LABELS_NAME, TAB_NAME } from '../lexicon/structures.ts';
import { upFrom } from '../snapshot/tree.ts';
import { type ElementNode, isElement, oncePerSnapshot, type Snapshot } from '../snapshot/types.ts';

/** A tab set is several panels under one row of labels. The sections of an accordion are not one. */
export interface TabSet {
  /** Each panel with its label. */
  tabs: Map<ElementNode, ElementNode>;
  /** The elements that hold the labels, including labels that have no panel. */
  row: ElementNode[];
}

const MAX_LABEL_LENGTH = 80;
/** The labels are looked for in this many elements before the first panel, for each panel. */
const ELEMENTS_PER_TAB = 25;

export const findTabSets = oncePerSnapshot((snapshot): TabSet[] => {
  const seen = new Set<ElementNode>();
  const sets: TabSet[] = [];
  for (const panel of snapshot.elements) {
    const { parent, opener, attributes, isBlock } = panel;
    if (!parent || !isBlock || (opener < 0 && attributes.role !== 'tabpanel') || seen.has(parent)) continue;
    // An empty box that a control opens, such as an arrow that scrolls the labels, is no panel.
    if (opener >= 0 && panel.endBlock === panel.firstBlock) continue;
    seen.add(parent);
    const set = tabSetOf(panel, parent, snapshot);
    if (set) sets.push(set);
  }
  return sets;
});

/** Where a theme shows all the panels, only the names of the boxes around a label tell that it is a tab's. */
export function namedTabAround(element: ElementNode): Record<'label' | 'row' | 'set', ElementNode> | undefined {
  const [label, row, set] = upFrom(element, 3).filter(({ attributes }) => TAB_NAME.test(attributes.class ?? ''));
  return label && row && set && { label, row, set };
}

function tabSetOf(sample: ElementNode, parent: ElementNode, { elements }: Snapshot): TabSet | undefined {
  const alike = filledChildren(parent).filter(
    ({ tag, attributes }) => tag === sample.tag && attributes.role === sample.attributes.role,
  );
  const own = ownLabels(parent, alike);
  if (own) return { tabs: own, row: [...own.values()] };
  const labelRow = alike[0] && alike[0].opener < 0 && TAB_LABELS_NAME.test(alike[0].attributes.class ?? '');
  // The row may be a sibling with the panels' own tag.
  for (const panels of labelRow ? [alike, alike.slice(1)] : [alike]) {
    const start = panels[0]?.index ?? 0;
    const before = elements
      .slice(Math.max(0, start - ELEMENTS_PER_TAB * (panels.length + 2)), start)
      .filter(({ end }) => end <= start);
    const labels = namedLabels(panels, before) ?? labelsInOrder(panels, before);
    if (!labels || (panels.length === 1 && labels[0]?.attributes.role !== 'tab')) continue;
    const list = before.findLast((row) => row.attributes.role === 'tablist' && row.end >= (labels[0]?.end ?? 0));
    const tabs = new Map(panels.map((panel, at) => [panel, labels[at] as ElementNode]));
    return { tabs, row: list ? [list] : labels };
  }
  return undefined;
}

/** Some sets have a button or a radio button's label before each panel, and a style sets those in a row. */
function ownLabels(parent: ElementNode, panels: ElementNode[]): TabSet['tabs'] | undefined {
  const parts = filledChildren(parent);
  const tabs: TabSet['tabs'] = new Map();
  for (const [at, panel] of panels.entries()) {
    const label = parts[2 * at];
    if (!label || !isOwnLabel(label, parent) || parts[2 * at + 1] !== panel) return undefined;
    tabs.set(panel, label);
  }
  return tabs.size > 1 ? tabs : undefined;
}

/** An accordion has a button before each panel too, so markup must call these tabs. */
function isOwnLabel(label: ElementNode, parent: ElementNode): boolean {
  const isTabButton = label.tag === 'button' && TAB_NAME.test(`${label.attributes.class} ${parent.attributes.class}`);
  return (isTabButton || label.tag === 'label') && isLabel(label);
}

function namedLabels(panels: ElementNode[], before: ElementNode[]): ElementNode[] | undefined {
  const byId = new Map<string | undefined, ElementNode>();
  const byTarget = new Map<string | undefined, ElementNode>();
  for (const label of before.filter(isLabel)) {
    const { id, href, 'aria-controls': controls, 'data-bs-target': bsTarget, 'data-target': target } = label.attributes;
    byId.set(id, label);
    byTarget.set((controls ?? bsTarget ?? target ?? href)?.replace('#', ''), label);
  }
  const labels = panels.map(
    ({ attributes: { id = ' ', 'aria-labelledby': labelledBy = ' ' } }) => byTarget.get(id) ?? byId.get(labelledBy),
  );
  return labels.every((label) => label !== undefined) ? labels : undefined;
}

function labelsInOrder(panels: ElementNode[], before: ElementNode[]): ElementNode[] | undefined {
  const tabs = before.filter(({ attributes }) => attributes.role === 'tab');
  if (panels.length === 1) return tabs.filter(({ attributes }) => attributes['aria-selected'] === 'true').slice(-1);
  if (tabs.length >= panels.length && panels[0]?.attributes.role === 'tabpanel') return tabs.slice(-panels.length);
  for (const row of before.toReversed()) {
    if (row.endBlock < (panels[0]?.firstBlock ?? 0) - 1) continue;
    const labels = filledChildren(row);
    if (labels.length === panels.length && labels.every((label) => isLabel(label) && label.tag === labels[0]?.tag))
      return labels;
  }
  return undefined;
}

function isLabel({ textLength, tag }: ElementNode): boolean {
  return textLength > 0 && textLength <= MAX_LABEL_LENGTH && tag !== 'p' && tag !== 'td' && tag !== 'th';
}

function filledChildren({ children }: ElementNode): ElementNode[] {
  return children.filter(isElement).filter((child) => child.endBlock > child.firstBlock);
}
