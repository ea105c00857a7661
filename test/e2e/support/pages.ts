/** Prose that names its topic in every sentence, so that no two articles share a block. */
export function prose(topic: string, count = 5) {
  const paragraph = (_, index) =>
    `<p id="p${index + 1}">Paragraph ${index + 1} on ${topic} begins here, and it runs on at an easy pace. Those who have ` +
    `studied ${topic} for years still find something new in the subject, and they are glad to explain it to anyone.</p>`;
  return Array.from({ length: count }, paragraph).join('\n');
}

export function article(title: string, body = prose(title), { head = '', after = '' } = {}) {
  return `<!doctype html><html lang="en"><head><title>${title}</title>${head}</head><body>
    <nav><ul><li><a href="/">Home</a></li><li><a href="/archive">Archive</a></li><li><a href="/in">Sign in</a></li></ul></nav>
    <main><article><h1>${title}</h1>${body}</article></main>${after}
    <footer><a href="/terms">Terms of use</a> <a href="/contact">Contact</a></footer></body></html>`;
}

/** The post needs two corrections: an advert that reads like content, and a wanted credit that looks like a menu. */
export function postOn(topic: string) {
  const plug = `<p class="plug">Our course on ${topic} starts again in the spring, and it covers far more than one page can hold.</p>`;
  const after = `<nav><p class="credit"><a href="/clicked">Photos of ${topic}</a></p></nav>`;
  return article(topic, prose(topic, 3) + plug + prose(`more ${topic}`, 2), { after });
}
