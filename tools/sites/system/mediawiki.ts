// MediaWiki on SQLite, with Cite and SyntaxHighlight. Pandoc turns the posts into wikitext.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addPicture, run, write } from '../files.ts';
import type { Language, Post, Site } from '../types.ts';
import { installConda, installDebian } from './install.ts';
import { ABOUT, pathsOf } from './markup.ts';
import { freeAddress, savePages, withServer } from './server.ts';

const HOME = '/usr/share/mediawiki';
// Without php-cgi, Debian would choose Apache's module for PHP.
const PACKAGES = ['php-cgi', 'php-cli', 'php-gd', 'php-sqlite3', 'python3-pygments', 'mediawiki'];
const LOCALES = { en: 'en', zh: 'zh-cn' };

const settings = (skin: string): string => `
$wgDefaultSkin = '${skin}';
$wgArticlePath = '/wiki/$1';
$wgEnableUploads = true;
$wgUploadDirectory = __DIR__ . '/images';
$wgHashedUploadDirectory = false;
$wgCapitalLinkOverrides[NS_FILE] = false;
$wgUseImageMagick = false;
$wgCacheDirectory = __DIR__ . '/cache';
$wgRightsText = 'CC BY-SA 4.0';
$wgRightsIcon = '/resources/assets/licenses/cc-by-sa.png';
$wgRightsUrl = 'https://creativecommons.org/licenses/by-sa/4.0/';
// A page must ask for the same scripts on every visit.
$wgResourceLoaderStorageEnabled = false;
`;

/** Gives PHP's own server the short addresses and the uploads that Apache would serve. */
const ROUTER = `<?php
define('MW_CONFIG_FILE', __DIR__ . '/LocalSettings.php');
$path = parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
if (str_starts_with($path, '/images/')) {
  header('Content-Type: image/png');
  readfile(__DIR__ . '/images/' . basename($path));
} elseif (str_starts_with($path, '/wiki/') || in_array($path, ['/', '/index.php', '/load.php', '/api.php'])) {
  chdir('${HOME}');
  require in_array($path, ['/load.php', '/api.php']) ? ".$path" : './index.php';
} else {
  return false;
}
`;

const pageName = (post: Post): string => post.title.replaceAll(' ', '_');

async function writeWikitext(post: Post, folder: string): Promise<string> {
  const pandoc = await installConda('pandoc', ['pandoc=3.8.3']);
  const file = join(folder, 'pages', `${pageName(post)}.txt`);
  write(file, post.markdown);
  await pandoc(folder, ['pandoc', '--from=gfm-gfm_auto_identifiers', '--to=mediawiki', file, '--output', file]);
  const categories = post.tags.map((tag) => `[[Category:${tag}]]`).join('\n');
  write(file, `${readFileSync(file, 'utf8')}\n${categories}\n`);
  return file;
}

function mediaWiki(skin: string, language: Language): Site {
  return {
    name: `mediawiki-${skin}`,
    kind: 'wiki',
    language,
    syntax: {
      // The Math extension needs a service on the network.
      extensions: ['tables', 'footnotes', 'strikethrough'],
      details: (summary, body) =>
        `<div class="toccolours mw-collapsible mw-collapsed">\n\n${summary}\n\n` +
        `<div class="mw-collapsible-content">\n\n${body}\n\n</div>\n</div>`,
    },
    async build(posts, folder) {
      await installDebian(PACKAGES);
      const file = join(folder, 'LocalSettings.php');
      const maintain = (script: string, ...args: string[]): Promise<void> =>
        run(folder, ['php', `${HOME}/maintenance/${script}.php`, ...args], { MW_CONFIG_FILE: file, LANG: 'C.UTF-8' });
      await maintain(
        'install',
        ...['--dbtype=sqlite', `--dbpath=${join(folder, 'data')}`, `--confpath=${folder}`],
        ...['--server=https://example.com', '--scriptpath=', `--lang=${LOCALES[language]}`],
        ...['--extensions=Cite,CiteThisPage,ParserFunctions,SyntaxHighlight_GeSHi', `--pass=${crypto.randomUUID()}`],
        ...[ABOUT[language].wiki, 'Admin'],
      );
      write(file, readFileSync(file, 'utf8') + settings(skin));
      write(join(folder, 'router.php'), ROUTER);
      addPicture(join(folder, 'uploads'));
      await maintain('importImages', 'uploads');
      const pages: string[] = [];
      for (const post of posts) pages.push(await writeWikitext(post, folder));
      await maintain('importTextFiles', '--user=Admin', ...pages);
      const site = {
        root: join(folder, 'saved'),
        paths: pathsOf(posts, (post) => `/wiki/${encodeURIComponent(pageName(post))}`),
      };
      const address = await freeAddress();
      await withServer(['php', '-S', address, '-t', HOME, join(folder, 'router.php')], address, () =>
        savePages(address, Object.values(site.paths), site.root, LOCALES[language]),
      );
      return site;
    },
  };
}

export const MEDIAWIKI_SITES = [mediaWiki('vector-2022', 'en'), mediaWiki('vector', 'zh')];
