// DokuWiki in its own template, with a sidebar. Pandoc turns the posts into its syntax.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { addPicture, write } from '../files.ts';
import type { Site } from '../types.ts';
import { installConda, installDebian } from './install.ts';
import { ABOUT, pathsOf, withHeading } from './markup.ts';
import { freeAddress, savePages, withServer } from './server.ts';

const HOME = '/usr/share/dokuwiki';
// Without php-cgi, Debian would choose Apache's module for PHP.
const PACKAGES = ['php-cgi', 'php-cli', 'php-xml', 'dokuwiki'];
const DATA_FOLDERS = ['attic', 'cache', 'index', 'locks', 'log', 'media_attic', 'media_meta', 'meta', 'tmp'];

const SETTINGS = `<?php
$conf['title'] = '${ABOUT.zh.wiki}';
$conf['lang'] = 'zh';
$conf['savedir'] = __DIR__ . '/data';
$conf['license'] = 'cc-by-sa';
$conf['useheading'] = 1;
$conf['youarehere'] = 1;
$conf['breadcrumbs'] = 0;
$conf['updatecheck'] = 0;
`;

export const DOKUWIKI: Site = {
  name: 'dokuwiki',
  kind: 'wiki',
  language: 'zh',
  syntax: { extensions: ['tables', 'footnotes', 'strikethrough'] },
  async build(posts, folder) {
    await installDebian(PACKAGES);
    const pandoc = await installConda('pandoc', ['pandoc=3.8.3']);
    const data = join(folder, 'data');
    for (const name of DATA_FOLDERS) mkdirSync(join(data, name), { recursive: true });
    addPicture(join(data, 'media'));
    write(join(folder, 'local.php'), SETTINGS);
    write(join(folder, 'plugins.local.php'), "<?php $plugins['testing'] = 0;");
    write(join(folder, 'prepend.php'), "<?php define('DOKU_CONF', __DIR__ . '/');");
    write(join(data, 'pages/sidebar.txt'), posts.map(({ slug, title }) => `  * [[${slug}|${title}]]\n`).join(''));
    for (const post of posts) {
      const file = join(data, 'pages', `${post.slug}.txt`);
      write(file, withHeading(post));
      await pandoc(folder, ['pandoc', '--from=gfm', '--to=dokuwiki', file, '--output', file]);
    }
    const site = { root: join(folder, 'saved'), paths: pathsOf(posts, (post) => `/doku.php?id=${post.slug}`) };
    const address = await freeAddress();
    const php = ['php', '-d', `auto_prepend_file=${join(folder, 'prepend.php')}`, '-S', address, '-t', HOME];
    await withServer(php, address, () => savePages(address, Object.values(site.paths), site.root, 'zh'));
    return site;
  },
};
