// Pelican in notmyidea, its default theme.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installConda } from './install.ts';
import { KATEX, mount, RENDER_KATEX } from './libraries.ts';
import { ABOUT, ALL_EXTENSIONS, PYTHON_MARKDOWN, pathsOf, pythonSettings } from './markup.ts';

const { blog, author, motto } = ABOUT.en;

const SETTINGS = {
  SITENAME: blog,
  SITESUBTITLE: motto,
  AUTHOR: author,
  TIMEZONE: 'UTC',
  ARTICLE_URL: '{slug}.html',
  STATIC_PATHS: ['picture.png'],
  THEME_TEMPLATES_OVERRIDES: ['templates'],
  LINKS: ['Pelican', 'Python', 'Planet Shed'].map((name) => [name, 'https://links.example.org/']),
  SOCIAL: ['Mastodon', 'GitHub'].map((name) => [name, 'https://social.example.org/']),
  MARKDOWN: {
    output_format: 'html5',
    extension_configs: {
      ...Object.fromEntries([...PYTHON_MARKDOWN, 'pymdownx.tasklist'].map((name) => [name, {}])),
      'pymdownx.tilde': { subscript: false },
      'pymdownx.arithmatex': { generic: true },
    },
  },
};

const ARTICLE = `{% extends "!theme/article.html" %}
{% block extra_head %}{{ super() }}
<link rel="stylesheet" href="${KATEX.style}">
<script src="${KATEX.script}"></script>
<script src="${KATEX.autoRender}"></script>
<script>${RENDER_KATEX}</script>
{% endblock %}`;

export const PELICAN: Site = {
  name: 'pelican-notmyidea',
  kind: 'blog',
  language: 'en',
  syntax: { extensions: ALL_EXTENSIONS },
  async build(posts, folder) {
    const run = await installConda('pelican', ['python=3.13', 'pelican=4.11.0', 'pymdown-extensions=10.21']);
    write(join(folder, 'pelicanconf.py'), pythonSettings(SETTINGS));
    write(join(folder, 'templates/article.html'), ARTICLE);
    for (const [index, { slug, title, date, tags, markdown }] of posts.entries()) {
      const category = ['Projects', 'Reading', 'Workshop'][index % 3];
      const head = `Title: ${title}\nSlug: ${slug}\nDate: ${date}\nCategory: ${category}\nTags: ${tags.join(', ')}`;
      write(join(folder, 'content', `${slug}.md`), `${head}\n\n${markdown}`);
    }
    addPicture(join(folder, 'content'));
    await run(folder, ['pelican', 'content', '--fatal', 'errors']);
    return {
      root: join(folder, 'output'),
      paths: pathsOf(posts, (post) => `/${post.slug}.html`),
      mounts: await mount(KATEX),
    };
  },
};
