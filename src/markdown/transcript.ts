import type { DocumentNode } from '../document/nodes.ts';
import { renderBody } from './render.ts';
import type { MarkdownStyle } from './types.ts';

/** A body's Markdown in two parts, so that a template can place the transcript itself. */
export interface Parted {
  /** The transcript without its heading. Its links are inline, since the body defines the references. */
  transcript: string;
  rest: string;
}

/** Returns undefined for a document that has no transcript. */
export function partTranscript(nodes: readonly DocumentNode[], style: MarkdownStyle): Parted | undefined {
  const spoken = nodes.filter(({ transcript }) => transcript === 'text');
  if (spoken.length === 0) return undefined;
  const links = style.links === 'reference' ? 'inline' : style.links;
  return {
    transcript: renderBody(spoken, { ...style, links }).markdown,
    rest: renderBody(
      nodes.filter(({ transcript }) => !transcript),
      style,
    ).markdown,
  };
}
