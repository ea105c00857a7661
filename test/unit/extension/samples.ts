export function captureOf(url) {
  const meta = { title: 'Tides', author: '', published: '', site: '', description: '', language: 'en', url };
  const body = { content: 'The **moon** pulls.', text: 'The moon pulls.', images: [] };
  return { meta, pageUrl: url, ...body, draft: {}, isPrivate: false };
}
