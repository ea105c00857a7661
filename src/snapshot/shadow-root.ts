/** Returns an element's shadow root even if it is closed, as only an extension can. */
export type ShadowRootReader = (element: Element) => ShadowRoot | null | undefined;

/** The built-in tags to which a page may attach a root. The roots of other tags, such as `video`, are the browser's. */
const HOST_TAG = /^(?:div|span|p|section|article|aside|blockquote|body|footer|header|main|nav|h[1-6])$/;
/** Pith's own controls are in closed roots too. */
const OWN_TAG_PREFIX = 'pith-';

/** Asking for a closed root is slow, so a built-in element is asked only if it shows no children of its own. */
export function findShadowRoot(element: Element, tag: string, read?: ShadowRootReader): ShadowRoot | undefined {
  const open = element.shadowRoot;
  if (open || !read) return open ?? undefined;
  const mayHost = tag.includes('-') ? !tag.startsWith(OWN_TAG_PREFIX) : HOST_TAG.test(tag) && isBare(element, tag);
  return (mayHost && read(element)) || undefined;
}

/** A `div` often keeps the source or a placeholder of what its root draws. */
function isBare(element: Element, tag: string): boolean {
  const first = element.firstElementChild;
  if (tag === 'div') return !first || (!first.nextElementSibling && !first.firstElementChild);
  return !first && !element.firstChild?.nodeValue?.trim();
}
