/** Ctrl+Z or ⌘Z, also under Caps Lock and on a keyboard with no Latin letters. */
export function isUndoKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : /^\p{L}$/u.test(key) && code === 'KeyZ';
  return isZ && (ctrlKey || metaKey) && !altKey && !shiftKey;
}
