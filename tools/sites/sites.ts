import { NPM_SITES } from './npm/index.ts';
import { SYSTEM_SITES } from './system/index.ts';
import type { Site } from './types.ts';

export const SITES: Site[] = [...NPM_SITES, ...SYSTEM_SITES];

/** The model is not trained on these sites, so they tell how it does on a theme that is new to it. */
export const HELD_OUT: ReadonlySet<string> = new Set([
  'dokuwiki',
  'hexo-anzhiyu',
  'hexo-volantis',
  'hexo-yun',
  'ikiwiki',
  'sphinx-classic',
  'sphinx-haiku',
  'vuepress-default',
]);
