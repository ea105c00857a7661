import { isTag, isText } from 'domhandler';
import { parse } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { type LightElement, LightRoot } from './dom.ts';
import { createTree, type Tree, withNestingLimit } from './tree.ts';
import { revealScriptedText } from './unscripted.ts';
import { parseXhtml } from './xhtml.ts';

export const MAX_FRAME_DEPTH = 5;

export function parseDocument(source: string): Document {
  return parsePage(source, new Set()).document as unknown as Document;
}

/** Parses as a browser does, with declarative shadow roots and `srcdoc` frames in place. */
export function parsePage(source: string, warnings: Set<string>, frameDepth = 0): Tree {
  const tree = parseXhtml(source, warnings) ?? parseHtml(source, warnings);
  revealScriptedText(tree);
  for (const element of tree.elements) {
    // Chrome's archives have the attribute under a name of their own.
    const { srcdoc, shadowmode, shadowrootmode = shadowmode } = element.attribs;
    if (element.name === 'template' && /^(?:open|closed)$/i.test(shadowrootmode ?? '')) attachShadowRoot(element);
    if (element.name === 'iframe' && srcdoc && frameDepth < MAX_FRAME_DEPTH) {
      element.contentDocument = parsePage(srcdoc, warnings, frameDepth + 1).document;
    }
  }
  return tree;
}

function parseHtml(source: string, warnings: Set<string>): Tree {
  const tree = createTree(warnings);
  parse(source, { treeAdapter: withNestingLimit(tree.adapter) });
  return tree;
}

function attachShadowRoot(template: LightElement): void {
  const host = template.parentElement;
  const content = template.firstChild;
  if (!host || host.shadowRoot || !(content instanceof LightRoot)) return;
  adapter.detachNode(content);
  adapter.detachNode(template);
  host.shadowRoot = content;

  // The slots are reversed, so that the first of each name wins.
  const reversed = content.getElementsByTagName('slot').toReversed();
  const slots = new Map(reversed.map((slot) => [slot.attribs.name ?? '', slot]));
  for (const child of host.children) {
    const slot = isTag(child) ? slots.get(child.attribs.slot ?? '') : isText(child) && slots.get('');
    if (!slot) continue;
    slot.assigned ??= [];
    slot.assigned.push(child);
  }
}
