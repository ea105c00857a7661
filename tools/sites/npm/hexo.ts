// Builds a Hexo blog with one theme.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { BuiltSite, Language, Post, Site, Syntax } from '../types.ts';
import { type Packages, runInstalled, startProject } from './install.ts';
import { AUTHOR, fence, frontMatter, GFM, pathsOf } from './source.ts';

export interface Theme {
  name: string;
  language: Language;
  title: string;
  /** With `katex`, the build renders formulas. With `browser`, it leaves their TeX to the theme's scripts. */
  math?: 'katex' | 'browser';
  /** Hexo's default is marked, which has neither footnotes nor formulas. */
  renderer: 'marked' | 'markdown-it';
  syntax: Partial<Syntax>;
  /** The theme's settings. The packages below are served under `/npm/`. */
  config: object;
  /** Files and folders of the packages, by the other path that a content delivery network gives them. */
  aliases?: Record<string, string>;
  /** The theme and the libraries that it loads, if they are installed apart from the other themes. */
  packages?: Packages;
  /** What the theme's manual asks for in Hexo's own settings. */
  settings?: object;
}

const PLUGINS = {
  hexo: '7.3.0',
  'hexo-generator-archive': '2.0.0',
  'hexo-generator-category': '2.0.0',
  'hexo-generator-index': '4.0.0',
  'hexo-generator-tag': '2.0.0',
  'hexo-renderer-ejs': '2.0.0',
  'hexo-renderer-inferno': '1.0.2',
  'hexo-renderer-pug': '3.0.0',
  'hexo-renderer-stylus': '3.0.1',
  'hexo-wordcount': '6.0.1',
};
const PACKAGES = {
  ...PLUGINS,
  'hexo-renderer-markdown-it': '7.1.1',
  'hexo-renderer-marked': '7.0.1',
  'hexo-theme-butterfly': '5.7.0',
  'hexo-theme-fluid': '1.9.9',
  'hexo-theme-icarus': '6.1.1',
  'hexo-theme-keep': '4.3.0',
  'hexo-theme-landscape': '1.1.0',
  'hexo-theme-next': '8.29.0',
  'hexo-theme-stellar': '1.44.0',
  '@renbaoshuo/markdown-it-katex': '2.0.2',
  'markdown-it-mathjax': '2.0.0',
  'markdown-it-task-lists': '2.1.1',
  // The themes load the rest from content delivery networks.
  '@fancyapps/fancybox': '3.5.7',
  '@fortawesome/fontawesome-free': '7.0.0',
  'anchor-js': '5.0.0',
  'animate.css': '3.1.1',
  bootstrap: '4.6.1',
  'butterfly-extsrc': '1.1.6',
  clipboard: '2.0.11',
  'github-markdown-css': '4.0.0',
  'hint.css': '2.7.0',
  jquery: '3.6.4',
  katex: '0.16.47',
  mathjax: '4.1.3',
  mathjax2: 'npm:mathjax@2.7.9',
  mathjax3: 'npm:mathjax@3.2.2',
  'social-share.js': '1.0.16',
  tocbot: '4.20.1',
  'vanilla-lazyload': '19.1.3',
};

const MARKDOWN_IT = ['hexo-renderer-markdown-it', '@renbaoshuo/markdown-it-katex', 'markdown-it-task-lists', 'katex'];
const WITHOUT_THEMES = {
  ...PLUGINS,
  ...Object.fromEntries(Object.entries(PACKAGES).filter(([name]) => MARKDOWN_IT.includes(name))),
};

const WORDS = {
  en: {
    subtitle: 'Notes from the workbench',
    description: 'I write about what I build.',
    categories: ['Work', 'Life'],
  },
  zh: { subtitle: '记录学习与生活', description: '一个喜欢折腾的程序员', categories: ['技术', '随笔'] },
};

/** The plugin that keeps TeX from Markdown's escapes is a factory, which Hexo's settings cannot name. */
const KEEP_TEX = "module.exports = require('markdown-it-mathjax')();";

export function hexoSite(theme: Theme): Site {
  const isMarked = theme.renderer === 'marked';
  return {
    name: `hexo-${theme.name}`,
    kind: 'blog',
    language: theme.language,
    syntax: {
      extensions: isMarked ? ['tables', 'tasks', 'strikethrough'] : theme.math ? [...GFM, 'math'] : GFM,
      namedCode: (language, file, code) => fence(`${language} ${file}`, code),
      ...theme.syntax,
    },
    build: (posts, folder) => build(theme, posts, folder),
  };
}

async function build(theme: Theme, posts: Post[], folder: string): Promise<BuiltSite> {
  // Hexo loads every plugin that the project names, so the project names only one Markdown renderer.
  const dependencies = { ...PLUGINS, [`hexo-renderer-${theme.renderer}`]: '*' };
  const program = theme.packages ? `hexo-${theme.name}` : 'hexo';
  const packages = theme.packages ? { ...WITHOUT_THEMES, ...theme.packages } : PACKAGES;
  const modules = await startProject(folder, program, packages, { dependencies, hexo: { version: PLUGINS.hexo } });
  write(join(folder, '_config.yml'), JSON.stringify({ ...settingsOf(theme, folder), ...theme.settings }));
  write(join(folder, `_config.${theme.name}.yml`), JSON.stringify(theme.config));
  write(join(folder, 'keep-tex.js'), KEEP_TEX);
  for (const [index, { slug, title, date, tags, markdown }] of posts.entries()) {
    const categories = WORDS[theme.language].categories[index % 2];
    const fields = { title, date: `${date} 09:30:00`, tags, categories, toc: true };
    write(join(folder, `source/_posts/${slug}.md`), frontMatter(fields) + markdown);
  }
  // The variable keeps Stellar from asking the registry for a newer version.
  await runInstalled(folder, ['hexo', 'generate', '--bail'], { STELLAR_VERSION_CHECKED: '1' });

  const root = join(folder, 'public');
  const paths = pathsOf(posts, ({ slug, date }) => `/${date.replaceAll('-', '/')}/${slug}/`);
  for (const path of ['/', ...Object.values(paths)]) addPicture(join(root, path));
  const aliases = Object.entries(theme.aliases ?? {}).map(([prefix, file]) => ({
    prefix,
    folder: join(modules, file),
  }));
  return { root, paths, mounts: [...aliases, { prefix: '/npm/', folder: modules }] };
}

function settingsOf({ name, title, language, math }: Theme, folder: string): object {
  const { subtitle, description } = WORDS[language];
  const mathPlugins = { katex: '@renbaoshuo/markdown-it-katex', browser: join(folder, 'keep-tex.js') };
  return {
    title,
    subtitle,
    description,
    author: AUTHOR[language],
    language: language === 'zh' ? 'zh-CN' : 'en',
    url: 'https://example.com',
    theme: name,
    updated_option: 'date',
    markdown: { plugins: ['markdown-it-footnote', 'markdown-it-task-lists', ...(math ? [mathPlugins[math]] : [])] },
  };
}
