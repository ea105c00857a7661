// Nikola in bootblog4, its default theme.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installConda } from './install.ts';
import { MATHJAX_2, mount } from './libraries.ts';
import { ABOUT, ALL_EXTENSIONS, htmlDetails, pathsOf, pythonSettings } from './markup.ts';

const PACKAGES = ['python=3.10', 'nikola=8.2.2', 'doit=0.36.0', 'setuptools=80', 'pandoc=3.8.3'];

const { blog, author, motto } = ABOUT.zh;

const SETTINGS = {
  BLOG_TITLE: blog,
  BLOG_AUTHOR: author,
  BLOG_DESCRIPTION: motto,
  SITE_URL: 'https://example.com/',
  DEFAULT_LANG: 'zh_cn',
  TRANSLATIONS: { zh_cn: '' },
  THEME: 'bootblog4',
  COMMENT_SYSTEM: '',
  CONTENT_FOOTER: `© 2025 ${author} · 由 <a href="https://getnikola.com">Nikola</a> 驱动`,
  NAVIGATION_LINKS: {
    zh_cn: [
      ['/archive.html', '文章存档'],
      ['/categories/', '标签'],
      ['/rss.xml', 'RSS 源'],
    ],
  },
  POSTS: [['posts/*.md', 'posts', 'post.tmpl']],
  PAGES: [],
  // Nikola's own Markdown has no fenced code in lists.
  COMPILERS: { pandoc: ['.md'] },
  PANDOC_OPTIONS: ['--from=gfm', '--mathjax'],
};

export const NIKOLA: Site = {
  name: 'nikola-bootblog',
  kind: 'blog',
  language: 'zh',
  syntax: { extensions: ALL_EXTENSIONS, details: htmlDetails },
  async build(posts, folder) {
    const run = await installConda('nikola', PACKAGES);
    write(join(folder, 'conf.py'), pythonSettings(SETTINGS));
    for (const { slug, title, date, tags, markdown } of posts) {
      const fields = Object.entries({ title, slug, date, tags: tags.join(', '), has_math: true });
      const head = fields.map(([key, value]) => `.. ${key}: ${value}`).join('\n');
      write(join(folder, 'posts', `${slug}.meta`), `${head}\n`);
      write(join(folder, 'posts', `${slug}.md`), markdown);
      addPicture(join(folder, 'files/posts', slug));
    }
    await run(folder, ['nikola', 'build']);
    return {
      root: join(folder, 'output'),
      paths: pathsOf(posts, (post) => `/posts/${post.slug}/`),
      mounts: await mount(MATHJAX_2),
    };
  },
};
