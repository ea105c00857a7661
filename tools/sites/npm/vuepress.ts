// VuePress 2 with the Hope theme, which many Chinese programmers use for their study notes.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import {
  AUTHOR,
  container,
  fence,
  frontMatter,
  GFM,
  groupsOf,
  importingPictures,
  pathsOf,
  REPOSITORY,
} from './source.ts';

const PACKAGES = {
  '@vuepress/bundler-vite': '2.0.0-rc.19',
  katex: '0.16.47',
  'sass-embedded': '1.83.4',
  vue: '3.5.48',
  vuepress: '2.0.0-rc.19',
  'vuepress-theme-hope': '2.0.0-rc.71',
};

const configFile = (theme: object): string => `import { viteBundler } from '@vuepress/bundler-vite';
import { hopeTheme } from 'vuepress-theme-hope';
export default { lang: 'zh-CN', title: '后端学习笔记', bundler: viteBundler(), theme: hopeTheme(${JSON.stringify(theme)}) };`;

export const VUEPRESS: Site = {
  name: 'vuepress-hope',
  kind: 'manual',
  language: 'zh',
  syntax: {
    extensions: [...GFM, 'math'],
    callout: (kind, title, body) => container(` ${kind} ${title}`, body),
    details: (summary, body) => container(` details ${summary}`, body),
    tabs: (tabs) => container(' tabs', tabs.map(({ label, body }) => `@tab ${label}\n\n${body}`).join('\n\n')),
    namedCode: (language, file, code) => container(' code-tabs', `@tab ${file}\n\n${fence(language, code)}`),
  },
  async build(posts, folder) {
    await startProject(folder, 'vuepress', PACKAGES, { type: 'module' });
    const theme = {
      author: AUTHOR.zh,
      repo: REPOSITORY,
      navbar: Object.entries({ 首页: '/', 面试题: '/questions/', 关于: '/about/' }).map(([text, link]) => ({
        text,
        link,
      })),
      sidebar: groupsOf(posts, ['基础', '进阶']).map(({ name, posts }) => ({
        text: name,
        children: posts.map(({ slug }) => `/${slug}.md`),
      })),
      displayFooter: true,
      footer: '基于 MIT 协议发布',
      markdown: { gfm: true, tabs: true, codeTabs: true, figure: true, math: { type: 'katex' } },
      plugins: { git: false },
    };
    const docs = join(folder, 'docs');
    write(join(docs, '.vuepress/config.js'), configFile(theme));
    write(join(docs, 'README.md'), '# 首页\n');
    for (const { slug, title, date, tags, markdown } of posts) {
      const body = importingPictures(markdown);
      write(join(docs, `${slug}.md`), frontMatter({ title, date, tag: tags }) + body);
    }
    addPicture(docs);
    await runInstalled(folder, ['vuepress', 'build', 'docs']);
    return { root: join(docs, '.vuepress/dist'), paths: pathsOf(posts, ({ slug }) => `/${slug}.html`) };
  },
};
