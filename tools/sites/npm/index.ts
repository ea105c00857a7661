import type { Site } from '../types.ts';
import { DOCSIFY } from './docsify.ts';
import { DOCUSAURUS_SITES } from './docusaurus.ts';
import { SEPARATE_HEXO_SITES } from './hexo-separate-themes.ts';
import { HEXO_SITES } from './hexo-themes.ts';
import { HONKIT } from './honkit.ts';
import { RSPRESS } from './rspress.ts';
import { STARLIGHT } from './starlight.ts';
import { TIDDLYWIKI } from './tiddlywiki.ts';
import { VITEPRESS } from './vitepress.ts';
import { VUEPRESS_SITES } from './vuepress.ts';

export const NPM_SITES: Site[] = [
  ...HEXO_SITES,
  ...SEPARATE_HEXO_SITES,
  DOCSIFY,
  ...DOCUSAURUS_SITES,
  HONKIT,
  RSPRESS,
  STARLIGHT,
  TIDDLYWIKI,
  VITEPRESS,
  ...VUEPRESS_SITES,
];
