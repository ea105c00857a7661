import { headingOf } from '../../assemble/notice.ts';
import type { Clip } from '../../clip.ts';
import type { DocumentNode } from '../../document/nodes.ts';
import { renderBody } from '../../markdown/render.ts';
import { DEFAULT_STYLE } from '../../markdown/types.ts';
import { publicPageUrl } from '../../shared/address/clean.ts';
import { takeSnapshot } from '../../snapshot/snapshot.ts';
import { type Converted, outputOf, type Settings } from '../convert.ts';
import { fillWith } from '../note.ts';
import { type Body, parse } from './body.ts';

/** A document that has been put together. Its metadata and its template's answers are those of one page. */
export interface Assembled extends Pick<Body, 'url' | 'meta' | 'page' | 'warnings'>, Pick<Clip, 'next'> {
  nodes: DocumentNode[];
  /** Whether the title becomes a heading in the formats that have no other place for it. */
  showsTitle?: boolean;
}

export async function write(assembled: Assembled, source: string, settings: Settings): Promise<Converted> {
  const { url, meta, page, warnings, next, nodes, showsTitle } = assembled;
  const { format, template, askModel } = settings;
  const hasHeading = showsTitle && meta.title && (format === 'markdown' || format === 'text');
  const { markdown, text, links, images } = renderBody(
    hasHeading ? [headingOf(meta.title, 1), ...nodes] : nodes,
    DEFAULT_STYLE,
  );
  const result = { markdown, text, links, meta, ...(next && { next }), ...(warnings.length > 0 && { warnings }) };
  if (!page) return outputOf(result, source, settings);
  const open = (): { document: Document; snapshot: ReturnType<typeof takeSnapshot> } => {
    const [document, options] = parse(page, settings);
    return { document, snapshot: takeSnapshot(document, options) };
  };
  const clipped = { result, nodes, images, pageUrl: publicPageUrl(url), open };
  return outputOf(await fillWith(clipped, template?.text, askModel), source, settings);
}
