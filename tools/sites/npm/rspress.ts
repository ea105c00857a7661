import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import { container, fence, GFM, groupsOf, importingPictures, pathsOf, REPOSITORY, withHeading } from './source.ts';

const PACKAGES = { rspress: '1.47.2' };

export const RSPRESS: Site = {
  name: 'rspress',
  kind: 'manual',
  language: 'zh',
  // Rspress has tabs, but it keeps only the open one in the page, so the others could never come back.
  syntax: {
    extensions: GFM,
    callout: (kind, title, body) => container(`${kind} ${title}`, body),
    details: (summary, body) => container(`details ${summary}`, body),
    namedCode: (language, file, code) => fence(`${language} title="${file}"`, code),
  },
  async build(posts, folder) {
    await startProject(folder, 'rspress', PACKAGES);
    const sidebar = groupsOf(posts, ['开始', '指南']).map(({ name, posts }) => ({
      text: name,
      items: posts.map(({ title, slug }) => ({ text: title, link: `/${slug}` })),
    }));
    const settings = {
      root: 'docs',
      title: '云杉',
      lang: 'zh',
      markdown: { showLineNumbers: true },
      themeConfig: {
        nav: Object.entries({ 指南: '/guide', 配置: '/config', 博客: '/blog' }).map(([text, link]) => ({ text, link })),
        sidebar: { '/': sidebar },
        socialLinks: [{ icon: 'github', mode: 'link', content: REPOSITORY }],
        editLink: { docRepoBaseUrl: `${REPOSITORY}/tree/main/docs`, text: '在 GitHub 上编辑此页' },
        outlineTitle: '目录',
        prevPageText: '上一页',
        nextPageText: '下一页',
        searchPlaceholderText: '搜索文档',
      },
    };
    write(join(folder, 'rspress.config.mjs'), `export default ${JSON.stringify(settings)};`);
    for (const post of posts) write(join(folder, `docs/${post.slug}.md`), importingPictures(withHeading(post)));
    addPicture(join(folder, 'docs'));
    await runInstalled(folder, ['rspress', 'build']);
    return { root: join(folder, 'doc_build'), paths: pathsOf(posts, ({ slug }) => `/${slug}.html`) };
  },
};
