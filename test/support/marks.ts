export function markOf(id: string, more = {}) {
  const anchor = { before: '', after: '', position: 0 };
  const page = { address: 'https://a.test/tides', title: 'Tides' };
  return {
    ...page,
    id,
    text: id,
    headings: [],
    fragment: id,
    anchor,
    color: 'yellow',
    comment: '',
    created: 0,
    ...more,
  };
}
