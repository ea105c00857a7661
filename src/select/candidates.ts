// Generates the candidate selectors from which `derive-rules.ts` picks a rule.
import { safeElement } from '../shared/dom-clobbering.ts';
import type { Block, ElementNode } from '../snapshot/types.ts';
import { type StableNames, tagSelector } from './stable-names.ts';

const MAX_SCOPES = 3;
const MAX_DESCENDANTS = 12;
/** Matches a line's opening: a label before a colon or a number, or else the first few words or Chinese characters. */
const OPENING =
  /^(?:[^"\d:：]{6,24}[:：]|\p{sc=Han}{2,8}[:：]|[^"\d]{10,24}(?=\d)|[^"]{0,8}\p{sc=Han}[^"]{0,6}|[^"]{1,32})/u;
const DISTINCTIVE_TEXT = /.{6}|\p{sc=Han}{2}/u;

/** Yields rules that select the element by its own names, first alone and then inside named ancestors. */
export function* byName(element: ElementNode, names: StableNames): Generator<string> {
  const own = names.selectorsOf(element);
  yield* own;
  if (own.length === 0) return;
  let scopes = 0;
  for (let ancestor = element.parent; ancestor?.parent && scopes < MAX_SCOPES; ancestor = ancestor.parent) {
    const [scope] = names.selectorsOf(ancestor);
    if (!scope) continue;
    scopes++;
    for (const selector of own) yield `${scope}${ancestor === element.parent ? ' > ' : ' '}${selector}`;
  }
}

/** Yields rules that select an unnamed element by a named descendant near its start. */
export function* byContents(
  element: ElementNode,
  elements: readonly ElementNode[],
  names: StableNames,
): Generator<string> {
  const [path] = byPosition(element, names);
  for (const inner of elements.slice(element.index + 1, Math.min(element.end, element.index + MAX_DESCENDANTS))) {
    const [name] = names.selectorsOf(inner);
    if (!name) continue;
    // The path is exact, since a wrapper of the whole article has nearly everything somewhere inside it.
    let chain = name;
    for (let step = inner.parent; step && step !== element; step = step.parent)
      chain = `${tagSelector(step)} > ${chain}`;
    yield `${path}:has(> ${chain})`;
  }
}

/** Yields paths from the nearest named ancestor: first to all similar elements, then to this element alone. */
export function* byPosition(element: ElementNode, names: StableNames): Generator<string> {
  const steps = [element];
  let ancestor = element.parent;
  for (; ancestor?.parent && names.selectorsOf(ancestor).length === 0; ancestor = ancestor.parent)
    steps.unshift(ancestor);
  // No selector crosses into a shadow root or an iframe.
  const inside = steps.findLastIndex((step) => safeElement(step.source).parentNode !== step.parent?.source);
  const reachable = steps.slice(Math.max(inside, 0));
  const start =
    ancestor && inside < 0 ? [ancestor.parent ? names.selectorsOf(ancestor)[0] : tagSelector(ancestor)] : [];
  for (const indexed of new Set([0, 1, reachable.length])) {
    const path = reachable.map(
      (step, index) => names.styledTagOf(step) + (index >= reachable.length - indexed ? positionOf(step) : ''),
    );
    yield [...start, ...path].join(' > ');
  }
}

/**
 * Yields each rule first in a form that skips a box of paragraphs, because an unnamed box that holds a chart on this
 * page may hold the whole article on the next.
 */
export function* withProseGuard(rules: Iterable<string>): Generator<string> {
  for (const rule of rules) yield* [`${rule}:not(:has(p ~ p ~ p))`, rule];
}

/** Counts from the nearer end, since the number of paragraphs in between differs from page to page. */
function positionOf({ source }: ElementNode): string {
  const element = safeElement(source);
  const count = (direction: 'previousSibling' | 'nextSibling'): number => {
    let siblings = 0;
    for (let node = element[direction]; node; node = safeElement(node as Element)[direction]) {
      if ((node as Element).localName === element.localName) siblings++;
    }
    return siblings;
  };
  const before = count('previousSibling');
  const after = count('nextSibling');
  if (after < before) return after === 0 ? ':last-of-type' : `:nth-last-of-type(${after + 1})`;
  return before === 0 ? ':first-of-type' : `:nth-of-type(${before + 1})`;
}

/** Yields rules that select an element by its opening words, or an image by its address. */
export function* byOpening(element: ElementNode, block: Block): Generator<string> {
  const path = `//${element.parent ? `${tagSelector(element.parent)}/` : ''}${tagSelector(element)}`;
  yield* startingWith(path, safeElement(element.source).textContent ?? '');
  const source = block.media[0]?.attributes.src;
  if (source && /^[^"\\\n]{1,300}$/.test(source)) yield `[src="${source}"]`;
}

/** Yields rules for a block with no element of its own, such as a line between two pairs of `br`. */
export function* byLooseText(block: Block): Generator<string> {
  const first = block.texts.find((text) => text.text.trim());
  if (first) yield* startingWith(`//${tagSelector(first.parent)}/text()`, first.source.data);
}

function* startingWith(path: string, content: string): Generator<string> {
  // XPath's idea of white space is narrower than JavaScript's.
  const text = content.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');
  for (const opening of [OPENING.exec(text)?.[0], /^[^"]{1,100}/u.exec(text)?.[0]]) {
    if (!opening?.trim() || (opening !== text && !DISTINCTIVE_TEXT.test(opening))) continue;
    yield opening === text
      ? `${path}[normalize-space()="${text}"]`
      : `${path}[starts-with(normalize-space(), "${opening}")]`;
  }
}
