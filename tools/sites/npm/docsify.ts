// docsify has no build: the browser fetches the Markdown and renders it.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { install } from './install.ts';
import { groupsOf, htmlDetails, pathsOf, REPOSITORY, withHeading } from './source.ts';

const PACKAGES = {
  docsify: '5.1.0',
  'docsify-copy-code': '3.0.2',
  'docsify-latex': '0.5.2',
  'docsify-pagination': '2.10.1',
  'docsify-tabs': '1.6.3',
  katex: '0.16.47',
  prismjs: '1.30.0',
};

const SETTINGS = {
  name: '青鸟文档',
  repo: REPOSITORY,
  loadSidebar: true,
  loadNavbar: true,
  subMaxLevel: 2,
  search: { placeholder: '搜索文档' },
  copyCode: { buttonText: '点击复制', successText: '已复制', errorText: '复制失败' },
  pagination: { previousText: '上一章节', nextText: '下一章节', crossChapter: true, crossChapterText: true },
};
const STYLES = ['docsify/dist/themes/core.min.css', 'katex/dist/katex.min.css'];
const SCRIPTS = [
  'docsify/dist/docsify.min.js',
  'docsify/dist/plugins/search.min.js',
  'docsify-copy-code/dist/docsify-copy-code.min.js',
  'docsify-pagination/dist/docsify-pagination.min.js',
  'docsify-tabs/dist/docsify-tabs.min.js',
  'katex/dist/katex.min.js',
  'docsify-latex/dist/docsify-latex.js',
  ...['bash', 'json', 'python'].map((language) => `prismjs/components/prism-${language}.min.js`),
];
const PAGE = `<!DOCTYPE html>
<html lang="zh-CN">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${SETTINGS.name}</title>
${STYLES.map((path) => `<link rel="stylesheet" href="/npm/${path}">`).join('\n')}
</head>
<body class="loading">
<div id="app"></div>
<script>window.$docsify = ${JSON.stringify(SETTINGS)};</script>
${SCRIPTS.map((path) => `<script src="/npm/${path}"></script>`).join('\n')}
</body>
</html>`;

export const DOCSIFY: Site = {
  name: 'docsify',
  kind: 'manual',
  language: 'zh',
  syntax: {
    extensions: ['tables', 'tasks', 'strikethrough', 'math'],
    callout: (kind, _title, body) => `[!${kind.toUpperCase()}]\n${body}`.replace(/^/gm, '> '),
    details: htmlDetails,
    tabs: (tabs) =>
      [
        '<!-- tabs:start -->',
        ...tabs.map(({ label, body }) => `#### **${label}**\n\n${body}`),
        '<!-- tabs:end -->',
      ].join('\n\n'),
  },
  async build(posts, root) {
    const modules = await install('docsify', PACKAGES);
    const sidebar = groupsOf(posts, ['入门', '进阶']).flatMap(({ name, posts }) => [
      `- ${name}`,
      ...posts.map(({ title, slug }) => `  - [${title}](${slug}.md)`),
    ]);
    write(join(root, 'index.html'), PAGE);
    write(join(root, 'README.md'), `# ${SETTINGS.name}\n`);
    write(join(root, '_sidebar.md'), sidebar.join('\n'));
    write(join(root, '_navbar.md'), `- [首页](/)\n- [源码](${REPOSITORY})\n`);
    for (const post of posts) write(join(root, `${post.slug}.md`), withHeading(post));
    addPicture(root);
    return { root, paths: pathsOf(posts, ({ slug }) => `/#/${slug}`), mounts: [{ prefix: '/npm/', folder: modules }] };
  },
};
