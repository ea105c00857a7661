// TiddlyWiki is one file, whose script shows the page that the address names.
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import { PICTURE, type Site } from '../types.ts';
import { runInstalled, startProject } from './install.ts';
import { AUTHOR, htmlDetails, pathsOf } from './source.ts';

const PACKAGES = { tiddlywiki: '5.4.1' };

const WIKI = {
  plugins: ['markdown', 'katex', 'highlight'].map((name) => `tiddlywiki/${name}`),
  themes: ['tiddlywiki/vanilla', 'tiddlywiki/snowwhite'],
};
const SETTINGS = [
  { title: '$:/SiteTitle', text: 'Commonplace Book' },
  { title: '$:/SiteSubtitle', text: 'things that I want to find again' },
  { title: '$:/DefaultTiddlers', text: '' },
  { title: '$:/config/DefaultSidebarTab', text: '$:/core/ui/SideBar/Recent' },
  { title: PICTURE, type: 'image/png', _canonical_uri: PICTURE },
];

export const TIDDLYWIKI: Site = {
  name: 'tiddlywiki',
  kind: 'wiki',
  language: 'en',
  syntax: {
    extensions: ['tables', 'footnotes', 'strikethrough', 'math'],
    details: htmlDetails,
  },
  async build(posts, folder) {
    await startProject(folder, 'tiddlywiki', PACKAGES);
    const tiddlers = posts.map(({ title, date, tags, markdown }) => ({
      title,
      type: 'text/markdown',
      text: markdown,
      tags: tags.map((tag) => `[[${tag}]]`).join(' '),
      modifier: AUTHOR.en,
      modified: `${date.replaceAll('-', '')}093000000`,
    }));
    write(join(folder, 'tiddlywiki.info'), JSON.stringify(WIKI));
    write(join(folder, 'tiddlers/all.json'), JSON.stringify([...SETTINGS, ...tiddlers]));
    await runInstalled(folder, ['tiddlywiki', '.', '--render', '$:/core/save/all', 'index.html', 'text/plain']);
    const root = join(folder, 'output');
    addPicture(root);
    return { root, paths: pathsOf(posts, ({ title }) => `/#${encodeURIComponent(title)}`) };
  },
};
