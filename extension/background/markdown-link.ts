import { escapeInline } from '../../src/markdown/escape.ts';
import { escapeUrl } from '../../src/markdown/escape-url.ts';

export function markdownLink(title: string, url: string): string {
  return `[${escapeInline(title.replace(/\s+/g, ' ').trim() || url)}](${escapeUrl(url)})`;
}
