import { publicAddress } from '../../src/identity/private-parts.ts';
import { escapeInline } from '../../src/markdown/escape.ts';
import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { withoutControls } from '../../src/snapshot/controls.ts';

export function markdownLink(title: string, pageUrl: string): string {
  const url = publicAddress(pageUrl);
  return `[${escapeInline(withoutControls(title).replace(/\s+/g, ' ').trim() || url)}](${escapeUrl(url)})`;
}
