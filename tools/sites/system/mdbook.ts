// mdBook in its own theme.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installConda } from './install.ts';
import { MATHJAX_2, mount } from './libraries.ts';
import {
  ABOUT,
  ALL_EXTENSIONS,
  chapters,
  gitHubAlert,
  htmlDetails,
  pathsOf,
  REPOSITORY,
  withHeading,
} from './markup.ts';

/** mdBook reads a formula as Markdown before MathJax sees it. */
const escaped = (tex: string): string => tex.replace(/[\\_*[\]<`~]/g, '\\$&');

const BOOK = `[book]
title = "${ABOUT.en.manual}"
authors = ["${ABOUT.en.author}"]

[output.html]
mathjax-support = true
smart-punctuation = false
git-repository-url = "${REPOSITORY}"
edit-url-template = "${REPOSITORY}/edit/main/{path}"
`;

export const MDBOOK: Site = {
  name: 'mdbook',
  kind: 'manual',
  language: 'en',
  syntax: {
    extensions: ALL_EXTENSIONS,
    inlineMath: (tex) => escaped(`\\(${tex}\\)`),
    displayMath: (tex) => escaped(`\\[${tex.replaceAll('\n', ' ')}\\]`),
    callout: gitHubAlert,
    details: htmlDetails,
  },
  async build(posts, folder) {
    const run = await installConda('mdbook', ['mdbook=0.5.2']);
    const source = join(folder, 'src');
    write(join(folder, 'book.toml'), BOOK);
    const parts = chapters(posts, 'en').map(
      (part) => `# ${part.name}\n\n${part.posts.map((post) => `- [${post.title}](${post.slug}.md)\n`).join('')}`,
    );
    write(join(source, 'SUMMARY.md'), `# Summary\n\n${parts.join('\n')}`);
    for (const post of posts) write(join(source, `${post.slug}.md`), withHeading(post));
    addPicture(source);
    await run(folder, ['mdbook', 'build']);
    return {
      root: join(folder, 'book'),
      paths: pathsOf(posts, (post) => `/${post.slug}.html`),
      mounts: await mount(MATHJAX_2),
    };
  },
};
