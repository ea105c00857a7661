import { type CharacterKind, firstCharacter, kindOf, lastCharacter } from './characters.ts';
import { CleanNode, Mark, type Run } from './tree.ts';

/** For each node that Markdown marks with signs: how many, and the HTML that stands in where signs would not render. */
const FORMS: Record<string, { count: number; tags: string } | undefined> = {
  EM: { count: 1, tags: 'em' },
  STRONG: { count: 2, tags: 'strong' },
  'STRONG-EM': { count: 3, tags: 'strong em' },
  DEL: { count: 2, tags: 'del' },
};
const SENTENCE_MARKS = '。，、：；！？….,:;!? ';
const STRAY_MARKS = `${SENTENCE_MARKS}“”‘’"'`;
const OPENERS = '“‘「『（《〈【〔("\'[';
const CLOSERS = '”’」』）》〉】〕)"\']';

/**
 * Picks signs that will render for each emphasis under `parent`. CommonMark ignores a sign that has punctuation
 * on its inner side and a letter on its outer side, which is the rule in Chinese: `**注意：**夏天`.
 */
export function chooseSigns(parent: CleanNode, preferred: '*' | '_'): void {
  const nodes = parent.childNodes;
  parent.childNodes = [];
  for (const [index, node] of nodes.entries()) {
    const form = FORMS[node.nodeName];
    const next = nodes[index + 1];
    if (form) moveLeadingMarksOut(node, parent.childNodes.at(-1));
    const tail = form ? movePunctuationOut(node, parent, next) : '';
    const previous = parent.childNodes.at(-1);
    parent.append(node);
    if (tail && next) next.nodeValue = tail + next.nodeValue;
    if (form) {
      const touching = signOf(previous ?? parent) + (next ? '' : signOf(parent));
      const signs = node.nodeName === 'DEL' ? '~' : node.nodeName === 'EM' && preferred === '_' ? '_*' : '*_';
      const sign = [...signs].find((one) => !touching.includes(one) && renders(one, node, previous, next));
      node.nodeName = sign ? 'SIGNS' : 'TAGS';
      node.nodeValue = sign ? sign.repeat(form.count) : form.tags;
    }
    if (node.childNodes.length > 0) chooseSigns(node, preferred);
  }
}

/** Equal signs that touch would be read as one longer sign. */
function signOf(node: CleanNode): string {
  return node.nodeName === 'SIGNS' ? node.nodeValue : '';
}

function renders(sign: string, node: CleanNode, previous?: CleanNode, next?: CleanNode): boolean {
  const holds = (outer: CharacterKind, inner: () => CharacterKind): boolean =>
    isBoundary(outer) || (sign !== '_' && inner() === 'letter');
  return (
    holds(edgeOf(previous, lastCharacter), () => edgeOf(node.childNodes[0], firstCharacter)) &&
    holds(edgeOf(next, firstCharacter), () => edgeOf(node.childNodes.at(-1), lastCharacter))
  );
}

function isBoundary(kind: CharacterKind): boolean {
  return kind === 'space' || kind === 'punctuation';
}

/** Whatever is not text starts and ends with a sign or a line end. */
function edgeOf(node: CleanNode | undefined, pick: (text: string) => string): CharacterKind {
  return node?.nodeName === '#text' ? kindOf(pick(node.nodeValue)) : 'punctuation';
}

/**
 * Where a letter follows, takes closing punctuation and a surrounding pair of quotes out of the emphasis,
 * so that it can stay Markdown. Returns what must go in front of `next`.
 */
function movePunctuationOut(node: CleanNode, parent: CleanNode, next: CleanNode | undefined): string {
  const first = node.childNodes[0];
  const last = node.childNodes.at(-1);
  const previous = parent.childNodes.at(-1);
  if (last?.nodeName !== '#text' || next?.nodeName !== '#text') return '';
  const text = last.nodeValue;
  const blocksEnd = !isBoundary(edgeOf(next, firstCharacter));
  if (!blocksEnd && isBoundary(edgeOf(previous, lastCharacter))) return '';

  const pair = first === last ? OPENERS.indexOf(text.charAt(0)) : -1;
  const isWrapped = pair >= 0 && text.indexOf(CLOSERS.charAt(pair), 1) === text.length - 1;
  if (!isWrapped && !blocksEnd) return '';
  const start = isWrapped ? 1 : 0;
  let end = text.length - start;
  while (end > start && SENTENCE_MARKS.includes(text.charAt(end - 1))) end--;
  const core = text.slice(start, end);
  if (!core || kindOf(lastCharacter(core)) !== 'letter') return '';
  if (isWrapped && kindOf(firstCharacter(core)) !== 'letter') return '';

  last.nodeValue = core;
  if (isWrapped)
    (previous?.nodeName === '#text' ? previous : parent.append(new CleanNode('#text'))).nodeValue += text[0];
  return text.slice(end);
}

/** Editors often let emphasis start on the comma before it: `word<b>, but</b>`. */
function moveLeadingMarksOut({ childNodes: [first] }: CleanNode, previous: CleanNode | undefined): void {
  if (first?.nodeName !== '#text' || !previous || isBoundary(edgeOf(previous, lastCharacter))) return;
  let start = 0;
  while (start < first.nodeValue.length && SENTENCE_MARKS.includes(first.nodeValue.charAt(start))) start++;
  if (start === first.nodeValue.length) return;
  previous.nodeValue += first.nodeValue.slice(0, start);
  first.nodeValue = first.nodeValue.slice(start);
}

/** Emphasis on a lone comma or quote mark is a slip of the author's, which Markdown could rarely show. */
export function clearStrayEmphasis(runs: Run[]): void {
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index] as Run;
    if (run.kind !== 'text' || run.text.length > 1 || !STRAY_MARKS.includes(run.text) || run.marks & Mark.code)
      continue;
    const shared = (runs[index - 1]?.marks ?? 0) | (runs[index + 1]?.marks ?? 0);
    run.marks &= shared | ~(Mark.strong | Mark.emphasis);
  }
}
