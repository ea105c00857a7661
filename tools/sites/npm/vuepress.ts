// VuePress 2 with its default theme, and with the Hope theme, which many Chinese programmers use for their study notes.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { BuiltSite, Post, Site, Syntax } from '../types.ts';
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
  withHeading,
} from './source.ts';

const CORE = {
  '@vuepress/bundler-vite': '2.0.0-rc.19',
  katex: '0.16.47',
  'sass-embedded': '1.83.4',
  vue: '3.5.48',
  vuepress: '2.0.0-rc.19',
};

const SYNTAX: Omit<Syntax, 'extensions'> = {
  callout: (kind, title, body) => container(` ${kind} ${title}`, body),
  details: (summary, body) => container(` details ${summary}`, body),
  tabs: (tabs) => container(' tabs', tabs.map(({ label, body }) => `@tab ${label}\n\n${body}`).join('\n\n')),
  namedCode: (language, file, code) => container(' code-tabs', `@tab ${file}\n\n${fence(language, code)}`),
};

const navbarOf = (links: Record<string, string>): object[] =>
  Object.entries(links).map(([text, link]) => ({ text, link }));

const sidebarOf = (posts: Post[], names: [string, string]): object[] =>
  groupsOf(posts, names).map(({ name, posts }) => ({ text: name, children: posts.map(({ slug }) => `/${slug}.md`) }));

/** Builds the project in `folder`. `imports` and `settings` are source text for its configuration. */
async function buildDocs(
  posts: Post[],
  folder: string,
  { imports, settings, home }: Record<'imports' | 'settings' | 'home', string>,
  sourceOf: (post: Post) => string,
): Promise<BuiltSite> {
  const docs = join(folder, 'docs');
  write(
    join(docs, '.vuepress/config.js'),
    `import { viteBundler } from '@vuepress/bundler-vite';\n${imports}\nexport default { bundler: viteBundler(), ${settings} };`,
  );
  write(join(docs, 'README.md'), `# ${home}\n`);
  for (const post of posts) write(join(docs, `${post.slug}.md`), importingPictures(sourceOf(post)));
  addPicture(docs);
  await runInstalled(folder, ['vuepress', 'build', 'docs']);
  return { root: join(docs, '.vuepress/dist'), paths: pathsOf(posts, ({ slug }) => `/${slug}.html`) };
}

const HOPE: Site = {
  name: 'vuepress-hope',
  kind: 'manual',
  language: 'zh',
  syntax: { ...SYNTAX, extensions: [...GFM, 'math'] },
  async build(posts, folder) {
    await startProject(folder, 'vuepress', { ...CORE, 'vuepress-theme-hope': '2.0.0-rc.71' }, { type: 'module' });
    const theme = {
      author: AUTHOR.zh,
      repo: REPOSITORY,
      navbar: navbarOf({ 首页: '/', 面试题: '/questions/', 关于: '/about/' }),
      sidebar: sidebarOf(posts, ['基础', '进阶']),
      displayFooter: true,
      footer: '基于 MIT 协议发布',
      markdown: { gfm: true, tabs: true, codeTabs: true, figure: true, math: { type: 'katex' } },
      plugins: { git: false },
    };
    const config = {
      imports: "import { hopeTheme } from 'vuepress-theme-hope';",
      settings: `lang: 'zh-CN', title: '后端学习笔记', theme: hopeTheme(${JSON.stringify(theme)})`,
      home: '首页',
    };
    const sourceOf = ({ title, date, tags, markdown }: Post): string =>
      frontMatter({ title, date, tag: tags }) + markdown;
    return buildDocs(posts, folder, config, sourceOf);
  },
};

const DEFAULT: Site = {
  name: 'vuepress-default',
  kind: 'manual',
  language: 'en',
  syntax: { ...SYNTAX, extensions: ['tables', 'strikethrough'] },
  async build(posts, folder) {
    const packages = { ...CORE, '@vuepress/theme-default': '2.0.0-rc.70' };
    await startProject(folder, 'vuepress-default', packages, { type: 'module' });
    const theme = {
      repo: REPOSITORY,
      navbar: navbarOf({ Home: '/', Guide: '/guide.html', Reference: '/reference.html' }),
      sidebar: sidebarOf(posts, ['Basics', 'Advanced']),
      themePlugins: { git: false },
    };
    const config = {
      imports: "import { defaultTheme } from '@vuepress/theme-default';",
      settings: `title: 'Lantern', theme: defaultTheme(${JSON.stringify(theme)})`,
      home: 'Home',
    };
    return buildDocs(posts, folder, config, withHeading);
  },
};

export const VUEPRESS_SITES: Site[] = [HOPE, DEFAULT];
