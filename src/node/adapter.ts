import type { TreeAdapter, TreeAdapterTypeMap } from 'parse5';
import {
  COMMENT_NODE,
  detach,
  ELEMENT_NODE,
  insert,
  type LightChild,
  type LightElement,
  type LightParent,
  type LightRoot,
  LightText,
  TEXT_NODE,
} from './dom.ts';

export type NodeTypes = TreeAdapterTypeMap<
  LightParent | LightChild,
  LightParent,
  LightChild,
  LightRoot,
  LightRoot,
  LightElement,
  LightText,
  LightText,
  LightElement,
  never
>;
export type Adapter = TreeAdapter<NodeTypes>;

/** These methods need the state of one document, so `createTree` adds them. */
type Stateful =
  `create${'Document' | 'DocumentFragment' | 'Element'}` | `${'get' | 'set'}DocumentMode` | 'adoptAttributes';

/** Lets parse5 read and join the nodes. The tree keeps no doctype and no places in the source. */
export const ADAPTER: Omit<Adapter, Stateful> = {
  createCommentNode: (data) => new LightText(COMMENT_NODE, data),
  createTextNode: (data) => new LightText(TEXT_NODE, data),
  appendChild: insert,
  insertBefore: insert,
  insertText,
  insertTextBefore: insertText,
  detachNode: detach,
  setTemplateContent(template, content): void {
    template.templateContent = content;
  },
  getTemplateContent: (template) => template.templateContent as LightRoot,
  getFirstChild: (parent) => parent.firstChild,
  getChildNodes: (parent) => parent.childNodes,
  getParentNode: (node) => node.parentNode,
  getAttrList: (element) => element.attributes,
  getTagName: (element) => element.name,
  getNamespaceURI: (element) => element.namespace,
  getTextNodeContent: (text) => text.data,
  getCommentNodeContent: (comment) => comment.data,
  isElementNode: (node) => node.nodeType === ELEMENT_NODE,
  isTextNode: (node): node is LightText => node.nodeType === TEXT_NODE,
  isCommentNode: (node): node is LightText => node.nodeType === COMMENT_NODE,
  isDocumentTypeNode: (_): _ is never => false,
  setDocumentType: () => undefined,
  getDocumentTypeNodeName: () => '',
  getDocumentTypeNodePublicId: () => '',
  getDocumentTypeNodeSystemId: () => '',
  getNodeSourceCodeLocation: () => undefined,
  setNodeSourceCodeLocation: () => undefined,
  updateNodeSourceCodeLocation: () => undefined,
};

function insertText(parent: LightParent, text: string, next?: LightChild): void {
  const previous = next ? next.previousSibling : parent.lastChild;
  if (previous?.nodeType === TEXT_NODE) previous.data += text;
  else insert(parent, new LightText(TEXT_NODE, text), next);
}
