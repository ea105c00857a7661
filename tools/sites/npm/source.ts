// Pieces of source text that several generators write alike.
import { type Extension, PICTURE, type Post } from '../types.ts';

export const AUTHOR = { en: 'Maya Lindqvist', zh: '林小舟' };
export const REPOSITORY = 'https://github.com/example/site';

/** GitHub's additions to CommonMark. */
export const GFM: Extension[] = ['tables', 'tasks', 'footnotes', 'strikethrough'];

/** JSON is valid YAML, so the values need no other quoting. */
export function frontMatter(fields: Record<string, unknown>): string {
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  return `---\n${lines.join('')}---\n\n`;
}

export const withHeading = ({ title, markdown }: Post): string => `# ${title}\n\n${markdown}`;

/** A bundler takes a bare file name for a package. */
export const importingPictures = (markdown: string): string => markdown.replaceAll(`(${PICTURE})`, `(./${PICTURE})`);

export const fence = (info: string, code: string): string => `\`\`\`${info}\n${code}\n\`\`\``;

/** A block between two lines of colons. */
export const container = (head: string, body: string): string => `:::${head}\n\n${body}\n\n:::`;

export const htmlDetails = (summary: string, body: string): string =>
  `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;

/** An MDX component around Markdown. */
export const component = (name: string, attributes: string, body: string): string =>
  `<${name}${attributes && ` ${attributes}`}>\n\n${body}\n\n</${name}>`;

export function pathsOf(posts: Post[], path: (post: Post) => string): Record<string, string> {
  return Object.fromEntries(posts.map((post) => [post.slug, path(post)]));
}

/** Splits the posts into the two groups of a sidebar. */
export function groupsOf(posts: Post[], names: [string, string]): { name: string; posts: Post[] }[] {
  const half = Math.ceil(posts.length / 2);
  return names.map((name, index) => ({ name, posts: posts.slice(index * half, (index + 1) * half) }));
}
