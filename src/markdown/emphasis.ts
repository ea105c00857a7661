import { Format, type Run } from '../document/runs.ts';
import { type CharacterKind, firstCharacter, kindOf, lastCharacter } from './characters.ts';
import { BOTH, type Formatted, type InlineNode } from './inline-nodes.ts';

/** For each format that Markdown has signs for: those to choose from, and how many stand on each side. */
const SIGNS: Record<number, [choices: string, count: number] | undefined> = {
  [Format.emphasis]: ['*_', 1],
  [Format.strong]: ['*_', 2],
  [BOTH]: ['*_', 3],
  [Format.strike]: ['~', 2],
  [Format.marked]: ['=', 2],
};
const SENTENCE_MARKS = '。，、：；！？….,:;!? ';
const STRAY_MARKS = `${SENTENCE_MARKS}“”‘’"'`;
const OPENERS = '“‘「『（《〈【〔("\'[';
const CLOSERS = '”’」』）》〉】〕)"\']';

/**
 * Picks signs that will render for each emphasis. CommonMark ignores a sign that has punctuation on its inner side
 * and a letter on its outer side, which is the rule in Chinese: `**注意：**夏天`. `outer` is the signs around them all.
 */
export function withSigns(nodes: InlineNode[], preferred: '*' | '_', outer = ''): InlineNode[] {
  const result: InlineNode[] = [];
  for (const [index, node] of nodes.entries()) {
    const [choices = '', count] = (node.kind === 'formatted' && SIGNS[node.format]) || [];
    if (count && node.kind === 'formatted') {
      const next = nodes[index + 1];
      moveLeadingMarksOut(node, result.at(-1));
      movePunctuationOut(node, result, next);
      const previous = result.at(-1);
      // Equal signs that touch would be read as one longer sign.
      const touching = (previous ? signsOf(previous) : outer) + (next ? '' : outer);
      const signs = count === 1 && preferred === '_' ? '_*' : choices;
      const sign = [...signs].find((one) => !touching.includes(one) && renders(one, node, previous, next));
      node.signs = sign?.repeat(count) ?? '';
    }
    if ('children' in node) node.children = withSigns(node.children, preferred, signsOf(node));
    result.push(node);
  }
  return result;
}

function signsOf(node: InlineNode): string {
  return node.kind === 'formatted' ? node.signs : '';
}

function renders(sign: string, { children }: Formatted, previous?: InlineNode, next?: InlineNode): boolean {
  // The text's own equals signs are escaped only in pairs, and never in code.
  if (
    sign === '=' &&
    /===|==.*==.*==/s.test(`${textOf(previous).slice(-1)}==${children.map(textOf).join('')}==${textOf(next).charAt(0)}`)
  )
    return false;
  const holds = (outer: CharacterKind, inner: () => CharacterKind): boolean =>
    isBoundary(outer) || (sign !== '_' && inner() === 'letter');
  return (
    holds(edgeOf(previous, lastCharacter), () => edgeOf(children[0], firstCharacter)) &&
    holds(edgeOf(next, firstCharacter), () => edgeOf(children.at(-1), lastCharacter))
  );
}

function textOf(node: InlineNode | undefined): string {
  return node && 'children' in node ? node.children.map(textOf).join('') : node && 'text' in node ? node.text : ' ';
}

function isBoundary(kind: CharacterKind): boolean {
  return kind === 'space' || kind === 'punctuation';
}

/** Whatever is not text starts and ends with a sign or a line end. */
function edgeOf(node: InlineNode | undefined, pick: (text: string) => string): CharacterKind {
  return node?.kind === 'text' ? kindOf(pick(node.text)) : 'punctuation';
}

/**
 * Where a letter follows, takes closing punctuation and a surrounding pair of quotes out of the emphasis,
 * so that it can stay Markdown. `before` is all that precedes it.
 */
function movePunctuationOut({ children }: Formatted, before: InlineNode[], next: InlineNode | undefined): void {
  const last = children.at(-1);
  const previous = before.at(-1);
  if (last?.kind !== 'text' || next?.kind !== 'text') return;
  const { text } = last;
  const blocksEnd = !isBoundary(edgeOf(next, firstCharacter));
  if (!blocksEnd && isBoundary(edgeOf(previous, lastCharacter))) return;

  const pair = children.length === 1 ? OPENERS.indexOf(text.charAt(0)) : -1;
  const isWrapped = pair >= 0 && text.indexOf(CLOSERS.charAt(pair), 1) === text.length - 1;
  if (!isWrapped && !blocksEnd) return;
  const start = isWrapped ? 1 : 0;
  let end = text.length - start;
  while (end > start && SENTENCE_MARKS.includes(text.charAt(end - 1))) end--;
  const core = text.slice(start, end);
  if (!core || kindOf(lastCharacter(core)) !== 'letter') return;
  if (isWrapped && kindOf(firstCharacter(core)) !== 'letter') return;

  last.text = core;
  next.text = text.slice(end) + next.text;
  if (!isWrapped) return;
  if (previous?.kind === 'text') previous.text += text.charAt(0);
  else before.push({ kind: 'text', text: text.charAt(0) });
}

/** Editors often let emphasis start on the comma before it: `word<b>, but</b>`. */
function moveLeadingMarksOut({ children: [first] }: Formatted, previous: InlineNode | undefined): void {
  if (first?.kind !== 'text' || previous?.kind !== 'text' || isBoundary(edgeOf(previous, lastCharacter))) return;
  let start = 0;
  while (start < first.text.length && SENTENCE_MARKS.includes(first.text.charAt(start))) start++;
  if (start === first.text.length) return;
  previous.text += first.text.slice(0, start);
  first.text = first.text.slice(start);
}

/** Emphasis on a lone comma or quote mark is a slip of the author's, which Markdown could rarely show. */
export function withoutStrayEmphasis(runs: readonly Run[]): Run[] {
  const result = runs.slice();
  for (let index = 0; index < result.length; index++) {
    const run = result[index] as Run;
    if (run.kind !== 'text' || run.text.length > 1 || !STRAY_MARKS.includes(run.text) || run.formats & Format.code)
      continue;
    const shared = (result[index - 1]?.formats ?? 0) | (result[index + 1]?.formats ?? 0);
    result[index] = { ...run, formats: run.formats & (shared | ~(Format.strong | Format.emphasis)) };
  }
  return result;
}
