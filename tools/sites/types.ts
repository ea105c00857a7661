export type Language = 'en' | 'zh';

/** One page of a site, as its author wrote it. */
export interface Post {
  slug: string;
  title: string;
  /** The day, as YYYY-MM-DD. */
  date: string;
  tags: string[];
  language: Language;
  /** The body, in the site's own syntax and without the title. Pictures point to `PICTURE`, with no folder. */
  markdown: string;
}

/** The file name of the one picture that the posts show. */
export const PICTURE = 'picture.png';

/** Constructs that CommonMark lacks, and that most programs write alike. */
export type Extension = 'tables' | 'tasks' | 'footnotes' | 'strikethrough' | 'math';

/** How authors write for a program. A construct whose function is absent is not used on its sites. */
export interface Syntax {
  extensions: readonly Extension[];
  /** The defaults are `$tex$`, and `$$` on lines of their own. */
  inlineMath?(tex: string): string;
  displayMath?(tex: string): string;
  /** Each `body` is Markdown of one or more blocks. */
  callout?(kind: 'note' | 'tip' | 'warning', title: string, body: string): string;
  details?(summary: string, body: string): string;
  tabs?(tabs: { label: string; body: string }[]): string;
  /** Code under a file name, with numbered lines where the program can do that. */
  namedCode?(language: string, file: string, code: string): string;
  /** Python code whose first lines each have one of the `notes`. */
  annotatedCode?(lines: string[], notes: string[]): string;
}

export interface BuiltSite {
  /** The folder to serve. A path that ends in a slash is its `index.html`. */
  root: string;
  /** The URL path of each post, by its slug. */
  paths: Record<string, string>;
  /** Stands in for content delivery networks: the rest of a path that matches `prefix` is served from `folder`. */
  mounts?: { prefix: string; folder: string }[];
}

/** A generator with one theme. */
export interface Site {
  name: string;
  kind: 'manual' | 'blog' | 'wiki';
  /** The language of the theme's own words. Every site gets posts in both. */
  language: Language;
  syntax: Syntax;
  /** Installs what the site needs, and builds it in `folder`, which is empty. */
  build(posts: Post[], folder: string): Promise<BuiltSite>;
}
