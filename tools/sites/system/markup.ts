// Pieces of source text that several generators share.
import type { Extension, Language, Post } from '../types.ts';

export const ALL_EXTENSIONS: readonly Extension[] = ['tables', 'tasks', 'footnotes', 'strikethrough', 'math'];
/** Extensions of Python-Markdown. Its own fences do not work inside a list, so SuperFences takes their place. */
export const PYTHON_MARKDOWN = ['admonition', 'footnotes', 'tables', 'sane_lists', 'pymdownx.superfences'];
export const REPOSITORY = 'https://git.example.org/lantern/lantern';

/** What a site says about itself. */
export const ABOUT: Record<Language, { manual: string; blog: string; wiki: string; author: string; motto: string }> = {
  en: {
    manual: 'Lantern',
    blog: 'Notes from the Shed',
    wiki: 'Harbour Wiki',
    author: 'Mara Ellison',
    motto: 'Occasional writing on software, tools and whatever else is on the bench.',
  },
  zh: {
    manual: '灯笼手册',
    blog: '山间小记',
    wiki: '港湾百科',
    author: '林知远',
    motto: '记录技术、阅读与生活中的点滴。',
  },
};

/** JSON values are valid YAML, and need no rules of quoting. */
export function withFrontMatter(fields: Record<string, unknown>, body: string): string {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

export const withHeading = (post: Post): string => `# ${post.title}\n\n${post.markdown}\n`;

export const indent = (text: string): string => text.replace(/^(?=.)/gm, '    ');

/** Puts `body` between fences of `sign` that are longer than any inside it. */
export function fence(sign: '`' | ':', info: string, body: string): string {
  const inner = body.match(new RegExp(`${sign}{3,}`, 'g')) ?? [];
  const line = sign.repeat(Math.max(2, ...inner.map((run) => run.length)) + 1);
  return `${line}${info}\n${body}\n${line}`;
}

export const htmlDetails = (summary: string, body: string, attributes = ''): string =>
  `<details${attributes}>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;

export const gitHubAlert = (kind: string, title: string, body: string): string =>
  `[!${kind.toUpperCase()}]\n${title ? `**${title}**\n\n` : ''}${body}`.replace(/^/gm, '> ');

export const pathsOf = (posts: Post[], path: (post: Post) => string): Record<string, string> =>
  Object.fromEntries(posts.map((post) => [post.slug, path(post)]));

/** Splits the posts into the parts of a manual's sidebar. */
export function chapters(posts: Post[], language: Language): { name: string; posts: Post[] }[] {
  const names = { en: ['Getting started', 'User guide', 'Reference'], zh: ['快速入门', '使用指南', '参考资料'] }[
    language
  ];
  return names
    .map((name, part) => ({ name, posts: posts.filter((_, index) => index % names.length === part) }))
    .filter((chapter) => chapter.posts.length > 0);
}

/** Returns a Python module whose variables are the `settings`. */
export const pythonSettings = (settings: object): string =>
  `import json\nglobals().update(json.loads(${JSON.stringify(JSON.stringify(settings))}))\n`;
