import { Format, type Run } from '../document/runs.ts';
import { type CharacterKind, firstCharacter, kindOf, lastCharacter } from './characters.ts';
import { type Formatted, type InlineNode, STRONG_EMPHASIS } from './inline-nodes.ts';

/** Each format that Markdown has delimiters for has the characters to choose from, and how many make a delimiter. */
const DELIMITERS: Record<number, [characters: string, count: number] | undefined> = {
  [Format.emphasis]: ['*_', 1],
  [Format.strong]: ['*_', 2],
  [STRONG_EMPHASIS]: ['*_', 3],
  [Format.strike]: ['~', 2],
  [Format.marked]: ['=', 2],
};
const SENTENCE_PUNCTUATION = '。，、：；！？….,:;!? ';
const STRAY_PUNCTUATION = `${SENTENCE_PUNCTUATION}“”‘’"'`;
const OPENERS = '“‘「『（《〈【〔("\'[';
const CLOSERS = '”’」』）》〉】〕)"\']';

/**
 * Picks a delimiter that will render for each emphasis. CommonMark ignores one with punctuation inside and a letter
 * outside, which is usual in Chinese: `**注意：**夏天`. `outer` is the delimiter around all the nodes.
 */
export function withDelimiters(nodes: InlineNode[], preferred: '*' | '_', outer = ''): InlineNode[] {
  const result: InlineNode[] = [];
  for (const [index, node] of nodes.entries()) {
    const [characters = '', count] = (node.kind === 'formatted' && DELIMITERS[node.format]) || [];
    if (count && node.kind === 'formatted') {
      const next = nodes[index + 1];
      moveLeadingPunctuationOut(node, result.at(-1));
      movePunctuationOut(node, result, next);
      const previous = result.at(-1);
      // Delimiters of the same character that touch would be read as one longer delimiter.
      const touching = (previous ? delimiterOf(previous) : outer) + (next ? '' : outer);
      const candidates = count === 1 && preferred === '_' ? '_*' : characters;
      const character = [...candidates].find((one) => !touching.includes(one) && renders(one, node, previous, next));
      node.delimiter = character?.repeat(count) ?? '';
    }
    if ('children' in node) node.children = withDelimiters(node.children, preferred, delimiterOf(node));
    result.push(node);
  }
  return result;
}

function delimiterOf(node: InlineNode): string {
  return node.kind === 'formatted' ? node.delimiter : '';
}

function renders(character: string, { children }: Formatted, previous?: InlineNode, next?: InlineNode): boolean {
  // The text's own equals signs are escaped only in pairs, and never in code.
  if (character === '=') {
    const written = `${textOf(previous).slice(-1)}==${children.map(textOf).join('')}==${textOf(next).charAt(0)}`;
    if (/===|==.*==.*==/s.test(written)) return false;
  }
  const canDelimit = (outer: CharacterKind, inner: () => CharacterKind): boolean =>
    isBoundary(outer) || (character !== '_' && inner() === 'letter');
  return (
    canDelimit(edgeOf(previous, lastCharacter), () => edgeOf(children[0], firstCharacter)) &&
    canDelimit(edgeOf(next, firstCharacter), () => edgeOf(children.at(-1), lastCharacter))
  );
}

function textOf(node: InlineNode | undefined): string {
  return node && 'children' in node ? node.children.map(textOf).join('') : node && 'text' in node ? node.text : ' ';
}

function isBoundary(kind: CharacterKind): boolean {
  return kind === 'space' || kind === 'punctuation';
}

/** Any node other than text starts and ends with punctuation or a line end. */
function edgeOf(node: InlineNode | undefined, pick: (text: string) => string): CharacterKind {
  return node?.kind === 'text' ? kindOf(pick(node.text)) : 'punctuation';
}

/**
 * If a letter follows, moves closing punctuation and a surrounding pair of quotes out of the emphasis, so that its
 * delimiters render. `before` holds the nodes that precede the emphasis.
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
  while (end > start && SENTENCE_PUNCTUATION.includes(text.charAt(end - 1))) end--;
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
function moveLeadingPunctuationOut({ children: [first] }: Formatted, previous: InlineNode | undefined): void {
  if (first?.kind !== 'text' || previous?.kind !== 'text' || isBoundary(edgeOf(previous, lastCharacter))) return;
  let start = 0;
  while (start < first.text.length && SENTENCE_PUNCTUATION.includes(first.text.charAt(start))) start++;
  if (start === first.text.length) return;
  previous.text += first.text.slice(0, start);
  first.text = first.text.slice(start);
}

/** Emphasis on a lone comma or quotation mark is the author's mistake, and Markdown could rarely show it. */
export function withoutStrayEmphasis(runs: readonly Run[]): Run[] {
  const result = runs.slice();
  for (let index = 0; index < result.length; index++) {
    const run = result[index] as Run;
    const isLonePunctuation = run.kind === 'text' && run.text.length <= 1 && STRAY_PUNCTUATION.includes(run.text);
    if (!isLonePunctuation || run.formats & Format.code) continue;
    const shared = (result[index - 1]?.formats ?? 0) | (result[index + 1]?.formats ?? 0);
    result[index] = { ...run, formats: run.formats & (shared | ~STRONG_EMPHASIS) };
  }
  return result;
}
