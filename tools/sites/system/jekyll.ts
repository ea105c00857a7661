// Jekyll in minima, the one theme that Debian packages.
import { join } from 'node:path';
import { addPicture, run, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installDebian } from './install.ts';
import { MATHJAX_3, mount } from './libraries.ts';
import { ABOUT, ALL_EXTENSIONS, pathsOf, withFrontMatter } from './markup.ts';

const { blog, author, motto } = ABOUT.en;

const SETTINGS = {
  title: blog,
  author,
  description: motto,
  email: 'mara@example.org',
  github_username: 'example',
  twitter_username: 'example',
  theme: 'minima',
  plugins: ['jekyll-feed', 'jekyll-seo-tag'],
  permalink: '/posts/:title/',
  future: true,
  kramdown: {
    smart_quotes: 'apos,apos,quot,quot',
    typographic_symbols: { hellip: '...', mdash: '---', ndash: '--', laquo: '<<', raquo: '>>' },
  },
};

export const JEKYLL: Site = {
  name: 'jekyll-minima',
  kind: 'blog',
  language: 'en',
  syntax: {
    extensions: ALL_EXTENSIONS,
    inlineMath: (tex) => `$$${tex}$$`,
    details: (summary, body) =>
      `<details markdown="1">\n<summary markdown="span">${summary}</summary>\n\n${body}\n\n</details>`,
  },
  async build(posts, folder) {
    await installDebian(['jekyll', 'jekyll-theme-minima']);
    write(join(folder, '_config.yml'), JSON.stringify(SETTINGS));
    write(join(folder, 'index.md'), withFrontMatter({ layout: 'home' }, ''));
    for (const title of ['About', 'Projects']) {
      write(join(folder, `${title.toLowerCase()}.md`), withFrontMatter({ layout: 'page', title }, motto));
    }
    write(
      join(folder, '_layouts/math.html'),
      withFrontMatter({ layout: 'post' }, `{{ content }}\n<script async src="${MATHJAX_3.script}"></script>`),
    );
    for (const { slug, title, date, tags, markdown } of posts) {
      const fields = { layout: 'math', title, author, tags, render_with_liquid: false };
      // Unless an item's text starts in the same column as its code, kramdown leaves the difference in the code.
      const aligned = markdown.replace(/^\d\. /gm, '$& ');
      write(join(folder, `_posts/${date}-${slug}.md`), withFrontMatter(fields, aligned));
      addPicture(join(folder, 'posts', slug));
    }
    await run(folder, ['jekyll', 'build', '--quiet'], { LANG: 'C.UTF-8' });
    return {
      root: join(folder, '_site'),
      paths: pathsOf(posts, (post) => `/posts/${post.slug}/`),
      mounts: await mount(MATHJAX_3),
    };
  },
};
