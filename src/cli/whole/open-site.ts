import { WEB_ADDRESS } from '../inputs.ts';
import { openDiskSite } from './disk-site.ts';
import type { Site } from './site.ts';

export async function openSite(source: string, encoding: string | undefined): Promise<Site> {
  // The HTTP client loads only for a site on the web.
  const open = WEB_ADDRESS.test(source) ? (await import('./web-site.ts')).openWebSite : openDiskSite;
  return open(source, encoding);
}
