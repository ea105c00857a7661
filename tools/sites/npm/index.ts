import type { Site } from '../types.ts';
import { HEXO_SITES } from './hexo-themes.ts';

export const NPM_SITES: Site[] = [...HEXO_SITES];
