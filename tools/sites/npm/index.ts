import type { Site } from '../types.ts';

export const NPM_SITES: Site[] = [];
