/**
 * A form's controls and a document's images become its properties by name, so `<input name="firstChild">`
 * hides the real one. This view of a form or document reads from the prototype instead.
 */
export function unclobbered<T extends Node>(node: T): T {
  const prototype: object = Object.getPrototypeOf(node);
  return new Proxy({} as T, {
    get(_, key: string): unknown {
      const value: unknown = Reflect.get(key in prototype ? prototype : node, key, node);
      return typeof value === 'function' ? value.bind(node) : value;
    },
  });
}

/** Returns the element itself, or for a form a view whose properties its controls cannot hide. */
export function safeElement(element: Element): Element {
  const name: unknown = element.localName;
  return typeof name === 'string' && name !== 'form' ? element : unclobbered(element);
}
