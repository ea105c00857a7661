import { NOTEBOOK_PROMPT, PROMPT_NAME } from '../../lexicon/code.ts';
import { rawTextOf } from '../../snapshot/text.ts';
import { contains, upFrom } from '../../snapshot/tree.ts';
import { type Block, type ElementNode, oncePerSnapshot, type Snapshot } from '../../snapshot/types.ts';
import { isNamedVerse } from '../verse.ts';
import { languageOf } from './language.ts';
import { tableLinesOf } from './line-table.ts';
import { isCode } from './markup.ts';
import { positionedLinesOf } from './positioned-lines.ts';
import { innerCodeOf, surroundingsOf } from './surroundings.ts';
import type { CodeBlock } from './types.ts';

export type { CodeBlock };

const SENTENCE_ENDS = [...'.?!”。？！'];
const MIN_PROSE_LINE_LENGTH = 120;
const MAX_PROMPT_LENGTH = 12;
/** A gutter's `pre`, or a word in a line of code, is at most this deep in its box. */
const MAX_LEVELS = 6;

/** Every code block of the page, in page order. One lies in another only if it is in a comment between its lines. */
export const findAllCode = oncePerSnapshot((snapshot): CodeBlock[] => {
  const found = findCodeIn(snapshot.root, snapshot);
  if (found.length === 0) return found;
  addPrompts(found, snapshot);
  // A gutter or a prompt may be a `pre` of its own.
  const boilerplate = new Set(found.flatMap((code) => code.boilerplate));
  const blocks = found.filter(({ element }) => !upFrom(element, MAX_LEVELS).some((at) => boilerplate.has(at)));
  // A short line of one block is no label of the next.
  const elements = new Set(
    blocks.filter(({ lines }) => !lines?.some(({ kind }) => kind === 'text')).map(({ element }) => element),
  );
  for (const code of blocks)
    code.boilerplate = code.boilerplate.filter((part) => !upFrom(part, MAX_LEVELS).some((at) => elements.has(at)));
  return blocks;
});

/** Yields the code blocks whose element or boilerplate `shows` accepts, in page order. */
export function* findCode(snapshot: Snapshot, shows: (element: ElementNode) => boolean): Generator<CodeBlock> {
  for (const code of findAllCode(snapshot)) if (shows(code.element) || code.boilerplate.some(shows)) yield code;
}

export function isInCode({ index }: Block, snapshot: Snapshot): boolean {
  return codeFlagsOf(snapshot)[index] === 1;
}

const codeFlagsOf = oncePerSnapshot((snapshot) => {
  const flags = new Uint8Array(snapshot.blocks.length);
  for (const { element } of findAllCode(snapshot)) flags.fill(1, element.firstBlock, element.endBlock);
  return flags;
});

function findCodeIn(root: ElementNode, snapshot: Snapshot, found: CodeBlock[] = []): CodeBlock[] {
  for (let index = root.index; index < root.end; ) {
    const element = snapshot.elements[index] as ElementNode;
    const code = element.endBlock > element.firstBlock && isCode(element, snapshot) && describeCode(element, snapshot);
    index = code ? element.end : index + 1;
    if (!code) continue;
    found.push(code);
    for (const line of code.lines ?? []) if (line.kind === 'text') findCodeIn(line.element, snapshot, found);
  }
  return found;
}

function describeCode(outer: ElementNode, snapshot: Snapshot): CodeBlock {
  const descendants = snapshot.elements.slice(outer.index + 1, outer.end);
  const inner = descendants.filter(({ tag }) => tag === 'code');
  const element = innerCodeOf(outer, inner);
  const { wrappers, boilerplate, label } = surroundingsOf(element, outer, inner[0]);
  const lines = element.tag === 'table' ? tableLinesOf(element, snapshot) : positionedLinesOf(element, snapshot);
  // The last `pre` of a table is its code, and the first may be its gutter.
  const pre = lines ? descendants.findLast(({ tag }) => tag === 'pre') : undefined;
  const language =
    languageOf([...inner.slice(0, 1), ...(pre ? upFrom(pre, pre.depth - element.depth) : [element]), ...wrappers]) ??
    label;
  const isProse =
    language === undefined && inner.length === 0 && (holdsProse(outer) || [outer, ...wrappers].some(isNamedVerse));
  return { element, language: language ?? '', boilerplate, isProse, lines };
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

/** Gives each of a notebook's prompts to the code that follows it, or else to the code before, whose output it labels. */
function addPrompts(found: CodeBlock[], { blocks }: Snapshot): void {
  let next = 0;
  for (const { text, element, index } of blocks) {
    const match = text.length <= MAX_PROMPT_LENGTH && text.includes('[') && NOTEBOOK_PROMPT.exec(text);
    if (!match || element.endBlock - element.firstBlock > 1) continue;
    const isNamed = upFrom(element, 2).some(({ attributes }) => PROMPT_NAME.test(attributes.class ?? ''));
    while ((found[next]?.element.firstBlock ?? Number.POSITIVE_INFINITY) <= index) next++;
    const isBeforeCode = found[next]?.element.firstBlock === index + 1;
    const before = found[next - 1];
    const isInside = before && before.element.endBlock > index;
    if (isInside ? !isNamed || !contains(element, before.element) : !(isNamed || isBeforeCode || match[1])) continue;
    const owner = isBeforeCode ? found[next] : found[next - (isInside ? 2 : 1)];
    (owner ?? found[next])?.boilerplate.push(element);
  }
}
