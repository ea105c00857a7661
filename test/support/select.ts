/**
 * Runs in the page. Selects from the start of `from` to the end of the next `to`, each within one text node, and gives
 * the points between which a pointer would drag.
 */
export function selectWords(from: string, to = from) {
  const texts = (root) =>
    [...root.childNodes].flatMap((node) => {
      if (node.nodeName === '#text') return [node];
      const inner = node.shadowRoot ?? node.contentDocument?.body ?? node;
      return /^(?:script|style)$/i.test(node.nodeName) ? [] : texts(inner);
    });
  const all = texts(document.body);
  const first = all.find(({ data }) => data.includes(from));
  const start = first.data.indexOf(from);
  const last = all.slice(all.indexOf(first)).find((text) => text.data.includes(to, text === first ? start : 0));
  const end = last.data.indexOf(to, last === first ? start : 0) + to.length;
  const owner = first.ownerDocument;
  if (owner !== document) owner.defaultView.focus();
  owner.getSelection().setBaseAndExtent(first, start, last, end);
  const pointAt = (node, offset) => {
    const range = owner.createRange();
    range.setStart(node, offset);
    const { x, y, height } = range.getClientRects()[0] ?? { x: 0, y: 0, height: 0 };
    return { x: Math.round(x), y: Math.round(y + height / 2) };
  };
  return [pointAt(first, start), pointAt(last, end)];
}
