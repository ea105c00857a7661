import { COMMENT_NODE, ELEMENT_NODE, type LightElement } from './dom.ts';
import { HtmlParser } from './html-parser.ts';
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
    const { name, attribs } = element;
    // Chrome's archives have the attribute under a name of their own.
    if (name === 'template' && /^(?:open|closed)$/i.test(attribs.shadowrootmode ?? attribs.shadowmode ?? ''))
      attachShadowRoot(element);
    if (name === 'iframe' && attribs.srcdoc && frameDepth < MAX_FRAME_DEPTH) {
      element.contentDocument = parsePage(attribs.srcdoc, warnings, frameDepth + 1).document;
    }
  }
  return tree;
}

function parseHtml(source: string, warnings: Set<string>): Tree {
  const tree = createTree(warnings);
  HtmlParser.parse(source, { treeAdapter: withNestingLimit(tree.adapter) });
  return tree;
}

function attachShadowRoot(template: LightElement): void {
  const host = template.parentElement;
  const content = template.templateContent;
  if (!host || host.shadowRoot || !content) return;
  template.remove();
  host.shadowRoot = content;

  // The slots are reversed, so that the first of each name wins.
  const reversed = content.getElementsByTagName('slot').toReversed();
  const slots = new Map(reversed.map((slot) => [slot.attribs.name ?? '', slot]));
  for (const child of host.childNodes) {
    const slot = slots.get((child.nodeType === ELEMENT_NODE && child.attribs.slot) || '');
    if (!slot || child.nodeType === COMMENT_NODE) continue;
    slot.assigned ??= [];
    slot.assigned.push(child);
  }
}
