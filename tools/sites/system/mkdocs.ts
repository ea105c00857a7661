// MkDocs in its two own themes, and Material for MkDocs as a manual and as a blog.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { BuiltSite, Language, Post, Site, Syntax } from '../types.ts';
import { installConda } from './install.ts';
import { HIGHLIGHT_JS, KATEX, type Library, MATHJAX_2, MATHJAX_3, mount, RENDER_KATEX } from './libraries.ts';
import {
  ABOUT,
  ALL_EXTENSIONS,
  chapters,
  fence,
  indent,
  PYTHON_MARKDOWN,
  pathsOf,
  REPOSITORY,
  withFrontMatter,
  withHeading,
} from './markup.ts';

const PACKAGES = ['python=3.13', 'mkdocs=1.6.1', 'mkdocs-material=9.7.6', 'pymdown-extensions=10.21'];

const EXTENSIONS = [
  ...PYTHON_MARKDOWN,
  { toc: { permalink: true } },
  { 'pymdownx.tilde': { subscript: false } },
  { 'pymdownx.arithmatex': { generic: true } },
];

const MATERIAL_EXTENSIONS = [
  ...EXTENSIONS,
  'attr_list',
  'md_in_html',
  'pymdownx.details',
  { 'pymdownx.highlight': { anchor_linenums: true, line_spans: '__span', pygments_lang_class: true } },
  { 'pymdownx.tabbed': { alternate_style: true } },
  { 'pymdownx.tasklist': { custom_checkbox: true } },
];

const MATERIAL_FEATURES = ['content.code.annotate', 'content.code.copy', 'navigation.footer', 'navigation.top'];

const admonition: Syntax['callout'] = (kind, title, body) => `!!! ${kind} "${title}"\n\n${indent(body)}`;

const MATERIAL_SYNTAX: Syntax = {
  extensions: ALL_EXTENSIONS,
  callout: admonition,
  details: (summary, body) => `??? note "${summary}"\n\n${indent(body)}`,
  tabs: (tabs) => tabs.map(({ label, body }) => `=== "${label}"\n\n${indent(body)}`).join('\n\n'),
  namedCode: (language, file, code) => fence('`', `${language} title="${file}" linenums="1"`, code),
  annotatedCode(lines, notes) {
    const code = lines.map((line, index) => (index < notes.length ? `${line}  # (${index + 1})!` : line));
    const list = notes.map((note, index) => `${index + 1}.  ${note}`);
    return `${fence('`', 'python', code.join('\n'))}\n\n${list.join('\n')}`;
  },
};

/** Builds the pages that are already in `folder`/docs. */
async function buildDocs(
  posts: Post[],
  folder: string,
  settings: Record<string, unknown>,
  libraries: Library[],
): Promise<BuiltSite> {
  const run = await installConda('mkdocs', PACKAGES);
  write(join(folder, 'mkdocs.yml'), JSON.stringify(settings));
  await run(folder, ['mkdocs', 'build', '--quiet']);
  return {
    root: join(folder, 'site'),
    paths: pathsOf(posts, (post) => `/${post.slug}/`),
    mounts: await mount(...libraries),
  };
}

function manual(name: string, language: Language, syntax: Syntax, libraries: Library[], settings: object): Site {
  return {
    name: `mkdocs-${name}`,
    kind: 'manual',
    language,
    syntax,
    build(posts, folder) {
      const { manual: title, author, motto } = ABOUT[language];
      const docs = join(folder, 'docs');
      write(join(docs, 'index.md'), `# ${title}\n\n${motto}\n`);
      for (const post of posts) write(join(docs, `${post.slug}.md`), withHeading(post));
      addPicture(docs);
      const parts = chapters(posts, language).map((part) => ({
        [part.name]: part.posts.map((post) => `${post.slug}.md`),
      }));
      const common = {
        site_name: title,
        site_author: author,
        copyright: `Copyright &copy; 2025 ${author}`,
        repo_url: REPOSITORY,
        repo_name: 'lantern/lantern',
        edit_uri: 'edit/main/docs/',
        nav: ['index.md', ...parts],
      };
      return buildDocs(posts, folder, { ...common, ...settings }, libraries);
    },
  };
}

function plainManual(name: string, language: Language, math: Library, theme: object): Site {
  const syntax: Syntax = { extensions: ALL_EXTENSIONS, callout: admonition };
  return manual(name, language, syntax, [math, HIGHLIGHT_JS], {
    theme,
    markdown_extensions: [...EXTENSIONS, 'pymdownx.tasklist', { 'pymdownx.highlight': { use_pygments: false } }],
    extra_javascript: [math.script],
  });
}

const materialBlog: Site = {
  name: 'mkdocs-material-blog',
  kind: 'blog',
  language: 'zh',
  syntax: MATERIAL_SYNTAX,
  build(posts, folder) {
    const { blog, author, motto } = ABOUT.zh;
    const docs = join(folder, 'docs');
    write(join(docs, 'index.md'), `# ${blog}\n`);
    write(join(docs, 'katex.js'), RENDER_KATEX);
    const authors = { lin: { name: author, description: motto, avatar: 'avatar/picture.png' } };
    write(join(docs, '.authors.yml'), JSON.stringify({ authors }));
    addPicture(join(docs, 'avatar'));
    addPicture(join(docs, 'posts'));
    for (const post of posts) {
      const { slug, tags, date } = post;
      const page = withFrontMatter({ slug, tags, categories: tags.slice(0, 1), authors: ['lin'] }, withHeading(post));
      // The plugin takes only a YAML date, which has no quotes.
      write(join(docs, 'posts', `${slug}.md`), page.replace('\n', `\ndate: ${date}\n`));
    }
    const settings = {
      site_name: blog,
      copyright: `版权所有 &copy; 2025 ${author}`,
      theme: {
        name: 'material',
        language: 'zh',
        palette: { scheme: 'slate', primary: 'teal' },
        features: [...MATERIAL_FEATURES, 'content.footnote.tooltips'],
      },
      plugins: ['search', 'tags', { blog: { blog_dir: '.', post_url_format: '{slug}' } }],
      markdown_extensions: MATERIAL_EXTENSIONS,
      extra_css: [KATEX.style],
      extra_javascript: [KATEX.script, KATEX.autoRender, 'katex.js'],
    };
    return buildDocs(posts, folder, settings, [KATEX]);
  },
};

export const MKDOCS_SITES = [
  manual('material', 'en', MATERIAL_SYNTAX, [MATHJAX_3], {
    theme: { name: 'material', features: [...MATERIAL_FEATURES, 'content.action.edit', 'navigation.tabs'] },
    markdown_extensions: MATERIAL_EXTENSIONS,
    extra_javascript: [MATHJAX_3.script],
  }),
  materialBlog,
  plainManual('readthedocs', 'en', MATHJAX_2, { name: 'readthedocs' }),
  plainManual('default', 'zh', MATHJAX_3, { name: 'mkdocs', locale: 'zh_CN' }),
];
