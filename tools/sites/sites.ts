import { NPM_SITES } from './npm/index.ts';
import { SYSTEM_SITES } from './system/index.ts';
import type { Site } from './types.ts';

export const SITES: Site[] = [...NPM_SITES, ...SYSTEM_SITES];
