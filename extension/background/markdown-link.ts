import { escapeInline } from '../../src/markdown/escape.ts';
import { escapeUrl } from '../../src/markdown/escape-url.ts';
import { publicAddress } from '../../src/shared/address/clean.ts';
import { withoutControls } from '../../src/shared/control-characters.ts';

export function markdownLink(title: string, pageUrl: string): string {
  const url = publicAddress(pageUrl);
  return `[${escapeInline(withoutControls(title).replace(/\s+/g, ' ').trim() || url)}](${escapeUrl(url)})`;
}
