import { renderBody } from '../../src/markdown/render.ts';
import type { Capture } from '../messaging/page-api.ts';

/** Writes a capture's body as Markdown. */
export function contentOf({ document, style, quotations }: Pick<Capture, 'document' | 'style' | 'quotations'>): string {
  return [renderBody(document, style).markdown, quotations].filter(Boolean).join('\n\n');
}
