import type { Site } from '../types.ts';

export const SYSTEM_SITES: Site[] = [];
