// Quarto as a manual with a sidebar, and as a blog with its footnotes in the margin.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Language, Post, Site, Syntax } from '../types.ts';
import { installConda } from './install.ts';
import { type Library, MATHJAX_3, MATHJAX_4, mount } from './libraries.ts';
import { ABOUT, ALL_EXTENSIONS, chapters, fence, htmlDetails, pathsOf, REPOSITORY, withFrontMatter } from './markup.ts';

const SYNTAX: Syntax = {
  extensions: ALL_EXTENSIONS,
  callout: (kind, title, body) => fence(':', ` {.callout-${kind}${title && ` title="${title}"`}}`, body),
  details: htmlDetails,
  tabs: (tabs) => fence(':', ' {.panel-tabset}', tabs.map(({ label, body }) => `## ${label}\n\n${body}\n`).join('\n')),
  namedCode: (language, file, code) => fence('`', `{.${language} filename="${file}" code-line-numbers="true"}`, code),
  annotatedCode(lines, notes) {
    const code = lines.map((line, index) => (index < notes.length ? `${line} # <${index + 1}>` : line));
    const list = notes.map((note, index) => `${index + 1}. ${note}`);
    return `${fence('`', 'python', code.join('\n'))}\n\n${list.join('\n')}`;
  },
};

/** Quarto shows the text in a picture's brackets as a caption. */
const withAlt = (markdown: string): string => markdown.replace(/^!\[(.*)\](\(.*\))$/gm, '![]$2{fig-alt="$1"}');

interface Look {
  math: Library;
  website(posts: Post[]): object;
  html: object;
  fields(post: Post): object;
}

function quarto(kind: 'manual' | 'blog', language: Language, look: Look): Site {
  return {
    name: `quarto-${kind}`,
    kind,
    language,
    syntax: SYNTAX,
    async build(posts, folder) {
      const run = await installConda('quarto', ['quarto=1.9.38']);
      const { [kind]: title, author, motto } = ABOUT[language];
      const settings = {
        project: { type: 'website' },
        lang: language,
        from: 'markdown-smart',
        website: { title, 'page-footer': { left: `© 2025 ${author}`, right: motto }, ...look.website(posts) },
        format: { html: { toc: true, 'html-math-method': { method: 'mathjax', url: look.math.script }, ...look.html } },
      };
      // Quarto renders nothing under a hidden folder, such as `.cache`.
      const project = mkdtempSync(join(tmpdir(), 'pith-quarto-'));
      write(join(project, '_quarto.yml'), JSON.stringify(settings, null, 2));
      write(join(project, 'index.md'), withFrontMatter({ title }, motto));
      for (const post of posts) {
        write(
          join(project, `${post.slug}.qmd`),
          withFrontMatter({ title: post.title, ...look.fields(post) }, withAlt(post.markdown)),
        );
      }
      addPicture(project);
      await run(project, ['quarto', 'render']);
      cpSync(project, folder, { recursive: true });
      rmSync(project, { recursive: true });
      return {
        root: join(folder, '_site'),
        paths: pathsOf(posts, (post) => `/${post.slug}.html`),
        mounts: await mount(look.math),
      };
    },
  };
}

export const QUARTO_SITES = [
  quarto('manual', 'en', {
    math: MATHJAX_4,
    website: (posts) => ({
      navbar: { left: [{ text: 'Guide', href: 'index.md' }], right: [{ icon: 'github', href: REPOSITORY }] },
      sidebar: {
        contents: chapters(posts, 'en').map((part) => ({
          section: part.name,
          contents: part.posts.map((post) => `${post.slug}.qmd`),
        })),
      },
      'page-navigation': true,
      'repo-url': REPOSITORY,
      'repo-actions': ['edit', 'issue'],
    }),
    html: { theme: 'cosmo' },
    fields: () => ({}),
  }),
  quarto('blog', 'zh', {
    math: MATHJAX_3,
    website: () => ({
      navbar: { right: ['文章', '关于'].map((text) => ({ text, href: 'index.md' })) },
    }),
    html: {
      theme: 'litera',
      'title-block-banner': true,
      'toc-location': 'left',
      'reference-location': 'margin',
      'code-annotations': 'hover',
    },
    fields: ({ date, tags }) => ({ date, categories: tags, author: ABOUT.zh.author, license: 'CC BY' }),
  }),
];
