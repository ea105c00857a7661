import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { StoredRecord } from './record.ts';

/** The hosts on which the user wants marks to come back by themselves. A host allowed for its images is none of them. */
export const markSitesRecord = new StoredRecord<string[]>('markSites', v.array(v.string()), []);

export function patternOf(host: string): string {
  return `*://${host}/*`;
}

/** Those of them that the browser lets Pith into. */
export async function allowedMarkSites(): Promise<string[]> {
  const { value: hosts } = await markSitesRecord.read();
  const isAllowed = (host: string): Promise<boolean> => browser.permissions.contains({ origins: [patternOf(host)] });
  const answers = await Promise.all(hosts.map(isAllowed));
  return hosts.filter((_, place) => answers[place]);
}
