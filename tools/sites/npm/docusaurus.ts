// The classic preset of Docusaurus, once as a manual and once as a blog.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import { PICTURE, type Post, type Site, type Syntax } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import {
  AUTHOR,
  component,
  container,
  fence,
  frontMatter,
  GFM,
  groupsOf,
  htmlDetails,
  pathsOf,
  REPOSITORY,
  withHeading,
} from './source.ts';

const PACKAGES = {
  '@docusaurus/core': '3.10.2',
  '@docusaurus/faster': '3.10.2',
  '@docusaurus/preset-classic': '3.10.2',
  '@mdx-js/react': '3.1.1',
  katex: '0.16.47',
  react: '19.3.1',
  'react-dom': '19.3.1',
  'rehype-katex': '7.0.1',
  'remark-math': '6.0.0',
};

const IMPORTS = "import Tabs from '@theme/Tabs';\nimport TabItem from '@theme/TabItem';\n\n";

const SYNTAX: Syntax = {
  extensions: [...GFM, 'math'],
  callout: (kind, title, body) => container(`${kind}[${title}]`, body),
  details: htmlDetails,
  tabs: (tabs) =>
    component('Tabs', '', tabs.map(({ label, body }) => component('TabItem', `value="${label}"`, body)).join('\n')),
  namedCode: (language, file, code) => fence(`${language} title="${file}" showLineNumbers`, code),
};

const SETTINGS = {
  title: 'Tidewater',
  url: 'https://example.com',
  baseUrl: '/',
  onBrokenLinks: 'ignore',
  future: { faster: { swcJsLoader: true, swcJsMinimizer: true, lightningCssMinimizer: true, rspackBundler: true } },
  stylesheets: ['https://cdn.jsdelivr.net/npm/katex/dist/katex.min.css'],
  themeConfig: {
    announcementBar: { content: `If you like Tidewater, give it a star on <a href="${REPOSITORY}">GitHub</a>.` },
    navbar: {
      title: 'Tidewater',
      items: [
        { to: '/docs', label: 'Docs' },
        { to: '/blog', label: 'Blog' },
        { href: REPOSITORY, label: 'GitHub', position: 'right' },
      ],
    },
    footer: {
      style: 'dark',
      links: [
        { title: 'Learn', items: ['Tutorial', 'Showcase'].map((label) => ({ label, to: `/${label}` })) },
        { title: 'Community', items: ['Forum', 'Chat', 'Issues'].map((label) => ({ label, href: REPOSITORY })) },
      ],
      copyright: 'Copyright © 2025 The Tidewater Authors. Built with Docusaurus.',
    },
  },
};

const configFile = (section: string, options: object): string => `import katex from 'rehype-katex';
import math from 'remark-math';
const options = { ...${JSON.stringify(options)}, remarkPlugins: [math], rehypePlugins: [katex] };
export default {
  ...${JSON.stringify(SETTINGS)},
  presets: [['classic', { docs: false, blog: false, ${section}: options }]],
};`;

function docusaurusSite(
  kind: 'manual' | 'blog',
  options: object,
  writePosts: (posts: Post[], folder: string) => void,
): Site {
  const section = kind === 'blog' ? 'blog' : 'docs';
  return {
    name: `docusaurus-${section}`,
    kind,
    language: 'en',
    syntax: SYNTAX,
    async build(posts, folder) {
      const modules = await startProject(folder, 'docusaurus', PACKAGES);
      write(
        join(folder, 'docusaurus.config.js'),
        configFile(section, { ...options, editUrl: `${REPOSITORY}/edit/main/` }),
      );
      addPicture(join(folder, 'static'));
      writePosts(posts, join(folder, section));
      await runInstalled(folder, ['docusaurus', 'build', '--no-minify'], { NO_UPDATE_NOTIFIER: '1' });
      const paths = pathsOf(posts, ({ slug }) => `/${section}/${slug}/`);
      return { root: join(folder, 'build'), paths, mounts: [{ prefix: '/npm/', folder: modules }] };
    },
  };
}

export const DOCUSAURUS_SITES: Site[] = [
  docusaurusSite('manual', { showLastUpdateAuthor: true, showLastUpdateTime: true }, (all, folder) => {
    for (const { name, posts } of groupsOf(all, ['Basics', 'Guides'])) {
      addPicture(join(folder, name));
      for (const post of posts) {
        const fields = { slug: `/${post.slug}`, tags: post.tags, last_update: { date: post.date, author: AUTHOR.en } };
        write(join(folder, name, `${post.slug}.mdx`), frontMatter(fields) + IMPORTS + withHeading(post));
      }
    }
  }),
  docusaurusSite('blog', { onInlineAuthors: 'ignore', onUntruncatedBlogPosts: 'ignore' }, (posts, folder) => {
    const authors = { name: AUTHOR.en, title: 'Maintainer of Tidewater', url: REPOSITORY, image_url: `/${PICTURE}` };
    addPicture(folder);
    for (const { slug, title, date, tags, markdown } of posts)
      write(join(folder, `${slug}.mdx`), frontMatter({ title, date, tags, authors }) + IMPORTS + markdown);
  }),
];
