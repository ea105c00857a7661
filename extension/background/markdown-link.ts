export function markdownLink(title: string, url: string): string {
  const text = (title.replace(/\s+/g, ' ').trim() || url).replace(/[\\`*_[\]<>~$]|&(?=#?\w+;)/g, '\\$&');
  const destination = url.replace(/[()<>\\\s]/g, (mark) => ({ '(': '%28', ')': '%29' })[mark] ?? encodeURI(mark));
  return `[${text}](${destination})`;
}
