import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import { AUTHOR, container, fence, groupsOf, pathsOf, REPOSITORY, withHeading } from './source.ts';

const PACKAGES = {
  vitepress: '1.6.4',
  'markdown-it-footnote': '4.0.0',
  'markdown-it-mathjax3': '4.3.2',
  'vitepress-plugin-tabs': '0.7.3',
};

const THEME = `import theme from 'vitepress/theme';
import { enhanceAppWithTabs } from 'vitepress-plugin-tabs/client';
export default { extends: theme, enhanceApp: ({ app }) => enhanceAppWithTabs(app) };`;

const configFile = (themeConfig: object): string => `import footnotes from 'markdown-it-footnote';
import { tabsMarkdownPlugin } from 'vitepress-plugin-tabs';
export default {
  title: 'Lanternfish',
  srcDir: 'docs',
  outDir: 'dist',
  markdown: { math: true, config: (md) => md.use(footnotes).use(tabsMarkdownPlugin) },
  themeConfig: ${JSON.stringify(themeConfig)},
};`;

const isOnlyCode = (body: string): boolean => /^```[^`]+```$/.test(body);

export const VITEPRESS: Site = {
  name: 'vitepress',
  kind: 'manual',
  language: 'en',
  syntax: {
    extensions: ['tables', 'footnotes', 'strikethrough', 'math'],
    callout: (kind, title, body) => container(` ${kind === 'note' ? 'info' : kind} ${title}`, body),
    details: (summary, body) => container(` details ${summary}`, body),
    tabs: (tabs) =>
      tabs.every(({ body }) => isOnlyCode(body))
        ? container(' code-group', tabs.map(({ label, body }) => body.replace('\n', ` [${label}]\n`)).join('\n\n'))
        : container('tabs', tabs.map(({ label, body }) => `== ${label}\n\n${body}`).join('\n\n')),
    namedCode: (language, file, code) => container(' code-group', fence(`${language}:line-numbers [${file}]`, code)),
  },
  async build(posts, folder) {
    await startProject(folder, 'vitepress', PACKAGES, { type: 'module' });
    const themeConfig = {
      nav: ['Guide', 'Reference', 'Blog'].map((text) => ({ text, link: `/${text.toLowerCase()}` })),
      sidebar: groupsOf(posts, ['Introduction', 'In depth']).map(({ name, posts }) => ({
        text: name,
        items: posts.map(({ title, slug }) => ({ text: title, link: `/${slug}` })),
      })),
      outline: 'deep',
      socialLinks: [{ icon: 'github', link: REPOSITORY }],
      editLink: { pattern: `${REPOSITORY}/edit/main/docs/:path` },
      footer: { message: 'Released under the MIT License.', copyright: `Copyright © 2025 ${AUTHOR.en}` },
    };
    write(join(folder, '.vitepress/config.js'), configFile(themeConfig));
    write(join(folder, '.vitepress/theme/index.js'), THEME);
    for (const post of posts) write(join(folder, `docs/${post.slug}.md`), withHeading(post));
    addPicture(join(folder, 'docs'));
    await runInstalled(folder, ['vitepress', 'build']);
    return { root: join(folder, 'dist'), paths: pathsOf(posts, ({ slug }) => `/${slug}.html`) };
  },
};
