import { CODE_NAME, CODE_WIDGET_CLASSES, COPY_LABEL, MERMAID_CLASS, MONOSPACE_STYLE } from '../../lexicon/code.ts';
import { HEADING_TAGS, PREFORMATTED_TAGS } from '../../snapshot/tags.ts';
import { rawTextOf, textOf, textsOf } from '../../snapshot/text.ts';
import { holdsTag, siblingIndexOf, upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, isElement, isText, type Snapshot } from '../../snapshot/types.ts';
import { isNamedVerse } from '../verse.ts';
import { countLineNumbers, hasGutterClass, holdsCode, isControl } from './boilerplate.ts';
import { knownLanguage, languageOf } from './language.ts';

const SENTENCE_ENDS = [...'.?!”。？！'];
const MIN_PROSE_LINE_LENGTH = 120;
const PROSE_TAG = /^(?:pre|p|h[1-6]|img|ul|blockquote)$/;
/** A wrapper adds at most this much text to its code, apart from line numbers, and is at most this many levels up. */
const WRAPPER_TEXT = 120;
const WRAPPER_LEVELS = 7;

export interface CodeBlock {
  element: ElementNode;
  /** The language is empty if the page names none. */
  language: string;
  /** The gutters, buttons and language labels beside the code. */
  boilerplate: ElementNode[];
  /** Whether the text is only styled as code, and reads as paragraphs. */
  isProse: boolean;
}

/** Yields the code blocks in page order. `shows` is asked as each element is reached, and can skip its subtree. */
export function* findCode(snapshot: Snapshot, shows: (element: ElementNode) => boolean): Generator<CodeBlock> {
  const { elements } = snapshot;
  for (let index = 0; index < elements.length; ) {
    const element = elements[index] as ElementNode;
    const isShown = shows(element);
    const isFound = isShown && isCode(element, snapshot);
    if (isFound) yield describeCode(element, snapshot);
    index = isShown && !isFound ? index + 1 : element.end;
  }
}

export function isInCode({ texts, element }: Block, snapshot: Snapshot): boolean {
  return upFrom(texts[0]?.parent ?? element).some((at) => isCode(at, snapshot));
}

function describeCode(outer: ElementNode, { elements }: Snapshot): CodeBlock {
  const inner = elements.slice(outer.index + 1, outer.end).filter(({ tag }) => tag === 'code');
  const element = inner.length === 1 && inner[0] && standsAlone(inner[0], outer) ? inner[0] : outer;
  const { wrappers, boilerplate, label } = surroundingsOf(element);
  const language = languageOf([...inner.slice(0, 1), element, ...wrappers]) ?? label;
  const isProse =
    language === undefined && inner.length === 0 && (holdsProse(outer) || [outer, ...wrappers].some(isNamedVerse));
  return { element, language: language ?? '', boilerplate, isProse };
}

function isCode(element: ElementNode, snapshot: Snapshot): boolean {
  const { tag, attributes } = element;
  if (PREFORMATTED_TAGS.has(tag) || tag === 'textarea') return true;
  if (tag === 'code') return hasLines(element, snapshot) && fillsItsLines(element);
  if (tag !== 'div' && tag !== 'table') return false;
  for (const name of attributes.class?.split(' ', 20) ?? []) if (CODE_WIDGET_CLASSES.has(name)) return true;
  if (isUndrawnDiagram(element)) return true;
  if (tag === 'table') return isListing(element, snapshot);
  if (snapshot.blocks[element.endBlock - 1]?.texts.at(-1)?.whiteSpace !== 'keep') return false;
  if (!CODE_NAME.test(attributes.class ?? '') && !MONOSPACE_STYLE.test(attributes.style ?? '')) return false;
  if (holdsTag(element, PROSE_TAG, snapshot)) return false;
  const texts = textsOf(element).filter(({ text }) => /[^\d\s]/.test(text));
  const isPreformatted = texts.length > 0 && texts.every(({ whiteSpace }) => whiteSpace === 'keep');
  return isPreformatted && (element.endBlock - element.firstBlock > 1 || hasLines(element, snapshot));
}

/** Whether an element holds Mermaid source that no script has drawn. */
function isUndrawnDiagram({ attributes, children }: ElementNode): boolean {
  return attributes.class === MERMAID_CLASS && children.length > 0 && children.every(isText);
}

/** Question sites and mail archives put paragraphs in a `pre`: long lines that end as sentences do. */
function holdsProse(element: ElementNode): boolean {
  if (element.tag !== 'pre') return false;
  const text = rawTextOf(element);
  let prose = 0;
  for (const line of text.split('\n')) {
    const end = line.trimEnd().slice(-1);
    const shortest = end > '\u3000' ? MIN_PROSE_LINE_LENGTH / 4 : MIN_PROSE_LINE_LENGTH;
    if (line.length >= shortest && SENTENCE_ENDS.includes(end)) prose += line.length;
  }
  return prose > text.length * 0.8;
}

/** Code that shares a line with a sentence stays in it. */
function fillsItsLines(code: ElementNode): boolean {
  const { parent } = code;
  if (code.isBlock || !parent) return true;
  const endsLine = (step: 1 | -1): boolean => {
    let neighbour = parent.children[siblingIndexOf(code) + step];
    if (neighbour && isText(neighbour) && !neighbour.text.trim())
      neighbour = parent.children[siblingIndexOf(code) + 2 * step];
    return neighbour ? !isText(neighbour) && (neighbour.isBlock || neighbour.tag === 'br') : parent.isBlock;
  };
  return !HEADING_TAGS.has(parent.tag) && endsLine(-1) && endsLine(1);
}

function hasLines(element: ElementNode, snapshot: Snapshot): boolean {
  if (holdsTag(element, /^img$/, snapshot)) return false;
  if (element.endBlock - element.firstBlock > 1 || holdsTag(element, /^br$/, snapshot)) return true;
  return textsOf(element)[0]?.whiteSpace === 'keep' && rawTextOf(element).trim().includes('\n');
}

/** A listing is a table with a row for each line, which holds the line's number and then its code. */
function isListing(table: ElementNode, { elements }: Snapshot): boolean {
  let rows = 0;
  for (let index = table.index + 1; index < table.end; index++) {
    const row = elements[index] as ElementNode;
    if (row.tag !== 'tr') continue;
    const [gutter, line, extra] = row.children.filter(isElement);
    if (!gutter || !line || extra || (countLineNumbers(gutter) !== 1 && textOf(gutter) !== '')) return false;
    const isPreformatted = textsOf(line).every(({ whiteSpace }) => whiteSpace === 'keep');
    if (!isPreformatted && !(hasGutterClass(gutter) && CODE_NAME.test(line.attributes.class ?? ''))) return false;
    rows++;
  }
  return rows > 1;
}

/** Whether all else in the `pre` is a header, a button or a gutter around its one `code`. */
function standsAlone(code: ElementNode, pre: ElementNode): boolean {
  if (pre.tag !== 'pre' || code.textLength === 0) return false;
  for (let at = code; at !== pre && at.parent; at = at.parent) {
    for (const sibling of at.parent.children) {
      if (sibling === at) continue;
      if (isText(sibling) ? sibling.text.trim() : !isAccessory(sibling, at)) return false;
    }
  }
  return true;
}

function isAccessory(element: ElementNode, code: ElementNode): boolean {
  if (element.textLength === 0 || isControl(element) || isGutter(element, code)) return true;
  return element.isBlock && element.textLength < WRAPPER_TEXT && (element.parent?.children.length ?? 0) <= 3;
}

function isGutter(element: ElementNode, code: ElementNode): boolean {
  const count = countLineNumbers(element);
  if (count === 0 || hasGutterClass(element)) return count > 0;
  // Numbers anywhere but in the first of two columns may be a program's output.
  const isFirstColumn = element.index === (element.parent?.index ?? 0) + 1 && element.end === code.index;
  return isFirstColumn && countLineNumbers(code) === 0 && (count > 1 || element.tag === 'td');
}

/** Climbs through the elements that wrap this code and little else. */
function surroundingsOf(code: ElementNode): { wrappers: ElementNode[]; boilerplate: ElementNode[]; label?: string } {
  const wrappers: ElementNode[] = [];
  const boilerplate: ElementNode[] = [];
  let label: string | undefined;
  let otherText = 0;

  function findBoilerplate(node: ElementNode): void {
    const text = textOf(node);
    const language = /^h[1-6]$|^p$|^t[dh]$/.test(node.tag) ? undefined : knownLanguage(text);
    label ??= language;
    if (language || isControl(node) || COPY_LABEL.test(text)) boilerplate.push(node);
    else if (/^(?:div|span|figcaption|header)$/.test(node.tag)) {
      for (const child of node.children)
        if (!isText(child) && (child.tag !== 'span' || node.tag !== 'span')) findBoilerplate(child);
    }
  }

  for (let at = code; at.parent && wrappers.length < WRAPPER_LEVELS; at = at.parent) {
    // A long run of siblings is an article, and reading it for each code block would be quadratic.
    if (at.parent.children.length > 16) break;
    const others: ElementNode[] = [];
    for (const sibling of at.parent.children) {
      if (sibling === at) continue;
      if (isText(sibling)) otherText += sibling.text.trim().length;
      else if (isGutter(sibling, at)) boilerplate.push(sibling);
      else if (sibling.endBlock > sibling.firstBlock) others.push(sibling);
    }
    for (const other of others) otherText += other.textLength;
    if (otherText > WRAPPER_TEXT || others.some((other) => holdsCode(other) || /^(?:tr|li)$/.test(other.tag))) break;
    for (const other of others) findBoilerplate(other);
    wrappers.push(at.parent);
  }
  return { wrappers, boilerplate, label };
}
