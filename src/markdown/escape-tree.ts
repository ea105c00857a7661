import { escapeHeadingEnd, escapeLineStart, escapeText, Surroundings } from './escape.ts';
import { inlineTex } from './math.ts';
import type { CleanNode } from './tree.ts';

/** Escapes everything under `parent`. `host` names the paragraph, heading or cell that all this is in. */
export function escapeChildren(parent: CleanNode, host: string, around: Surroundings, inLink: boolean): void {
  const nodes = parent.childNodes;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] as CleanNode;
    const name = node.nodeName;
    if (name === '#text') {
      const previous = nodes[index - 1]?.nodeName;
      const next = nodes[index + 1]?.nodeName;
      const text = escapeBeside(escapeText(node.nodeValue, around, inLink), previous, next);
      const isTop = parent.nodeName === host;
      // `[^` would start a footnote.
      if (!previous && text.startsWith('^') && isLinkName(parent.nodeName)) node.nodeValue = `\\${text}`;
      else if (host === 'P') node.nodeValue = previous === 'BR' || (isTop && !previous) ? escapeLineStart(text) : text;
      else node.nodeValue = host !== 'TD' && isTop && !next ? escapeHeadingEnd(text) : text;
    } else if (name === 'IMG') {
      node.nodeValue = escapeText(node.nodeValue, new Surroundings(node.nodeValue, false, false), true);
    } else if (name === 'TEX') {
      node.nodeValue = inlineTex(node.nodeValue, host === 'TD');
    } else if (name === 'BR' && host === 'TD') {
      node.nodeName = 'VERBATIM';
      node.nodeValue = '<br>';
    } else if (name !== 'CODE') {
      escapeChildren(node, host, around, inLink || isLinkName(name));
    }
  }
}

function isLinkName(name: string | undefined): boolean {
  return name === 'A' || name === 'REFERENCE';
}

/** Text must not add to the link or footnote beside it: `![link]`, `^[link]`, `[^1](…)`, `[^1]:`. */
function escapeBeside(text: string, previous: string | undefined, next: string | undefined): string {
  const isLink = isLinkName(next);
  const last = text.charAt(text.length - 1);
  const endsBadly = (last === '!' && isLink) || (last === '^' && (isLink || next === 'NOTEREF'));
  const escaped = endsBadly ? `${text.slice(0, -1)}\\${last}` : text;
  return previous === 'NOTEREF' && (text[0] === '(' || text[0] === ':') ? `\\${escaped}` : escaped;
}
