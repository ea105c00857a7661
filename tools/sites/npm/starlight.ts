import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import {
  component,
  container,
  fence,
  frontMatter,
  GFM,
  groupsOf,
  htmlDetails,
  importingPictures,
  pathsOf,
  REPOSITORY,
} from './source.ts';

const PACKAGES = {
  '@astrojs/starlight': '0.36.3',
  '@expressive-code/plugin-line-numbers': '0.41.7',
  astro: '5.18.2',
  'rehype-mathjax': '7.1.0',
  'remark-math': '6.0.0',
};

const IMPORTS = "import { Steps, TabItem, Tabs } from '@astrojs/starlight/components';\n\n";
/** A numbered list with blank lines between its items, which authors put in `Steps`. */
const STEPS = /^1\. .*(?:\n\n(?:\d+\. .*| {4}```.*(?:\n(?: {4}(?!```).*)?)*\n {4}```))+/gm;

const COLLECTIONS = `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`;

/** The theme makes every SVG a block, which would break the line at each formula. */
const STYLES = 'mjx-container svg { display: inline !important; }';

const configFile = (settings: object): string => `import starlight from '@astrojs/starlight';
import { pluginLineNumbers } from '@expressive-code/plugin-line-numbers';
import { passthroughImageService } from 'astro/config';
import mathjax from 'rehype-mathjax';
import math from 'remark-math';
const expressiveCode = { plugins: [pluginLineNumbers()], defaultProps: { showLineNumbers: false } };
export default {
  cacheDir: '.cache',
  image: { service: passthroughImageService() },
  markdown: { remarkPlugins: [math], rehypePlugins: [mathjax] },
  integrations: [starlight({ ...${JSON.stringify(settings)}, expressiveCode })],
  vite: { resolve: { preserveSymlinks: true } },
};`;

export const STARLIGHT: Site = {
  name: 'starlight',
  kind: 'manual',
  language: 'en',
  syntax: {
    extensions: [...GFM, 'math'],
    callout: (kind, title, body) => container(`${kind === 'warning' ? 'caution' : kind}[${title}]`, body),
    details: htmlDetails,
    tabs: (tabs) =>
      component('Tabs', '', tabs.map(({ label, body }) => component('TabItem', `label="${label}"`, body)).join('\n')),
    namedCode: (language, file, code) => fence(`${language} title="${file}" showLineNumbers`, code),
  },
  async build(posts, folder) {
    await startProject(folder, 'starlight', PACKAGES, { type: 'module' });
    const settings = {
      title: 'Kestrel Docs',
      social: [{ icon: 'github', label: 'GitHub', href: REPOSITORY }],
      editLink: { baseUrl: `${REPOSITORY}/edit/main/` },
      sidebar: groupsOf(posts, ['Start here', 'Guides']).map(({ name, posts }) => ({
        label: name,
        items: posts.map(({ slug }) => slug),
      })),
      credits: true,
      customCss: ['./src/math.css'],
    };
    write(join(folder, 'astro.config.mjs'), configFile(settings));
    write(join(folder, 'src/content.config.ts'), COLLECTIONS);
    write(join(folder, 'src/math.css'), STYLES);
    const docs = join(folder, 'src/content/docs');
    for (const { slug, title, date, markdown } of posts) {
      const body = importingPictures(markdown).replace(STEPS, (list) => component('Steps', '', list));
      // The date must be one of YAML's, which has no quotation marks.
      const head = frontMatter({ title }).replace('\n', `\nlastUpdated: ${date}\n`);
      write(join(docs, `${slug}.mdx`), head + IMPORTS + body);
    }
    addPicture(docs);
    await runInstalled(folder, ['astro', 'build'], {
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
    });
    return { root: join(folder, 'dist'), paths: pathsOf(posts, ({ slug }) => `/${slug}/`) };
  },
};
