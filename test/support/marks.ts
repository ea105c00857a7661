export function markOf(id: string, more = {}) {
  const anchor = { before: '', after: '', position: 0 };
  return { id, text: id, headings: [], fragment: id, anchor, color: 'yellow', comment: '', created: 0, ...more };
}
