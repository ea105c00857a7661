// HonKit continues the GitBook command, and takes its plugins.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import { AUTHOR, groupsOf, pathsOf, REPOSITORY, withHeading } from './source.ts';

const PACKAGES = {
  honkit: '6.2.2',
  'gitbook-plugin-edit-link': '2.0.2',
  'gitbook-plugin-hints': '1.0.2',
  'gitbook-plugin-tbfed-pagefooter': '0.0.1',
};

const BOOK = {
  root: 'docs',
  title: '运维实践手册',
  author: AUTHOR.zh,
  language: 'zh-hans',
  plugins: ['hints', 'edit-link', 'tbfed-pagefooter'],
  pluginsConfig: {
    'edit-link': { base: `${REPOSITORY}/edit/main/docs`, label: '编辑本页' },
    'tbfed-pagefooter': { copyright: `Copyright © ${AUTHOR.zh} 2025`, modify_label: '该文件修订时间：' },
  },
};
const STYLE_BY_KIND = { note: 'info', tip: 'tip', warning: 'danger' };

export const HONKIT: Site = {
  name: 'honkit',
  kind: 'manual',
  language: 'zh',
  syntax: {
    extensions: ['tables', 'footnotes', 'strikethrough'],
    callout: (kind, title, body) => `{% hint style='${STYLE_BY_KIND[kind]}' %}\n**${title}**\n\n${body}\n{% endhint %}`,
  },
  async build(posts, folder) {
    await startProject(folder, 'honkit', PACKAGES);
    const summary = groupsOf(posts, ['基础篇', '实战篇']).map(
      ({ name, posts }) => `## ${name}\n\n${posts.map(({ title, slug }) => `* [${title}](${slug}.md)\n`).join('')}`,
    );
    write(join(folder, 'book.json'), JSON.stringify(BOOK));
    write(join(folder, 'docs/README.md'), '# 前言\n');
    write(join(folder, 'docs/SUMMARY.md'), ['# 目录\n', '* [前言](README.md)\n', ...summary].join('\n'));
    for (const post of posts) write(join(folder, `docs/${post.slug}.md`), withHeading(post));
    addPicture(join(folder, 'docs'));
    await runInstalled(folder, ['honkit', 'build']);
    return { root: join(folder, '_book'), paths: pathsOf(posts, ({ slug }) => `/${slug}.html`) };
  },
};
