// Sphinx with MyST, sphinx-design and copy buttons.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Language, Site, Syntax } from '../types.ts';
import { installConda } from './install.ts';
import { type Library, MATHJAX_3, MATHJAX_4, mount } from './libraries.ts';
import { ABOUT, ALL_EXTENSIONS, chapters, fence, pathsOf, pythonSettings, REPOSITORY, withHeading } from './markup.ts';

const PACKAGES = [
  'python=3.13',
  'sphinx=8.2.3',
  'myst-parser=5.0.0',
  'sphinx-design=0.7.0',
  'sphinx-copybutton=0.5.2',
  'furo=2024.8.6',
  'sphinx_rtd_theme=3.1.0',
  'pydata-sphinx-theme=0.20.0',
  'sphinx-book-theme=1.4.0',
];

const SYNTAX: Syntax = {
  extensions: ALL_EXTENSIONS,
  callout: (kind, title, body) =>
    title ? fence(':', `{admonition} ${title}`, `:class: ${kind}\n\n${body}`) : fence(':', `{${kind}}`, body),
  details: (summary, body) => fence(':', `{dropdown} ${summary}`, body),
  tabs: (tabs) =>
    fence(':', '{tab-set}', tabs.map(({ label, body }) => fence(':', `{tab-item} ${label}`, body)).join('\n\n')),
  namedCode: (language, file, code) =>
    fence('`', `{code-block} ${language}`, `:caption: ${file}\n:linenos:\n\n${code}`),
};

function sphinx(name: string, language: Language, math: Library, theme: Record<string, unknown>): Site {
  return {
    name: `sphinx-${name}`,
    kind: 'manual',
    language,
    syntax: SYNTAX,
    async build(posts, folder) {
      const run = await installConda('sphinx', PACKAGES);
      const { manual, author, motto } = ABOUT[language];
      const settings = {
        project: manual,
        author,
        copyright: `2025, ${author}`,
        release: '2.4.1',
        language: { en: 'en', zh: 'zh_CN' }[language],
        extensions: ['myst_parser', 'sphinx_design', 'sphinx_copybutton'],
        myst_enable_extensions: ['colon_fence', 'dollarmath', 'strikethrough', 'tasklist'],
        myst_heading_anchors: 3,
        smartquotes: false,
        mathjax_path: math.script,
        html_last_updated_fmt: '%Y-%m-%d',
        ...theme,
      };
      const source = join(folder, 'source');
      write(join(source, 'conf.py'), pythonSettings(settings));
      const parts = chapters(posts, language);
      for (const [index, part] of parts.entries()) {
        const tree = fence('`', '{toctree}', [':maxdepth: 1', '', ...part.posts.map((post) => post.slug)].join('\n'));
        write(join(source, `part-${index}.md`), `# ${part.name}\n\n${tree}\n`);
      }
      const tree = fence('`', '{toctree}', ':maxdepth: 2\n:glob:\n\npart-*');
      write(join(source, 'index.md'), `# ${manual}\n\n${motto}\n\n${tree}\n`);
      for (const post of posts) write(join(source, `${post.slug}.md`), withHeading(post));
      addPicture(source);
      await run(folder, ['sphinx-build', '--quiet', '--doctree-dir', 'doctrees', 'source', 'html']);
      return {
        root: join(folder, 'html'),
        paths: pathsOf(posts, (post) => `/${post.slug}.html`),
        mounts: await mount(math),
      };
    },
  };
}

const GITHUB = { github_user: 'lantern', github_repo: 'lantern', github_version: 'main' };

export const SPHINX_SITES = [
  sphinx('furo', 'en', MATHJAX_3, {
    html_theme: 'furo',
    html_theme_options: {
      source_edit_link: `${REPOSITORY}/edit/main/docs/{filename}`,
      announcement: 'Version 2.4 is out. <a href="/index.html">See what has changed.</a>',
    },
  }),
  sphinx('rtd', 'zh', MATHJAX_3, {
    html_theme: 'sphinx_rtd_theme',
    html_context: { ...GITHUB, display_github: true, conf_py_path: '/docs/' },
  }),
  sphinx('pydata', 'en', MATHJAX_4, {
    html_theme: 'pydata_sphinx_theme',
    html_theme_options: { use_edit_page_button: true, github_url: REPOSITORY },
    html_context: { ...GITHUB, doc_path: 'docs' },
  }),
  sphinx('book', 'zh', MATHJAX_3, {
    html_theme: 'sphinx_book_theme',
    html_theme_options: {
      repository_url: REPOSITORY,
      repository_provider: 'github',
      use_repository_button: true,
      use_edit_page_button: true,
    },
  }),
  sphinx('alabaster', 'en', MATHJAX_3, {
    html_theme: 'alabaster',
    html_theme_options: { description: 'A small toolkit for large jobs.', show_relbars: true },
  }),
  sphinx('classic', 'zh', MATHJAX_3, { html_theme: 'classic' }),
  sphinx('haiku', 'en', MATHJAX_3, { html_theme: 'haiku' }),
];
