import type { Link } from '../document/contents.ts';
import type { DocumentNode } from '../document/nodes.ts';

export interface MarkdownStyle {
  bullet: '-' | '*' | '+';
  emphasis: '*' | '_';
  /** `none` keeps a link's text alone. */
  links: 'inline' | 'reference' | 'none';
  images: boolean;
  /** Whether to include images whose address works only inside the page, for a caller that saves them as files. */
  inPageImages?: boolean;
}

export const DEFAULT_STYLE: MarkdownStyle = { bullet: '-', emphasis: '*', links: 'inline', images: true };

export type MarkdownOptions = Partial<MarkdownStyle>;

/** One top-level piece of the body: a paragraph, heading, list, table, code block, footnote. */
export interface Part {
  markdown: string;
  /** The kept blocks that the part was made from. */
  blocks: number[];
}

export interface Body {
  /** The document that the Markdown was written from. */
  nodes: readonly DocumentNode[];
  /** The parts, joined. */
  markdown: string;
  parts: Part[];
  text: string;
  links: Link[];
  /** The URL of each image, once, exactly as the Markdown has it. */
  images: string[];
}
