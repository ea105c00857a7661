import * as v from 'valibot';
import { domainOf } from '../../src/snapshot/domain.ts';
import type { SiteRule } from '../messaging/page-api.ts';
import { StoredRecord } from './record.ts';
import { TUNING_FIELDS } from './settings.ts';

export const SiteRuleSchema = v.object({
  ...TUNING_FIELDS,
  keep: v.array(v.string()),
  drop: v.array(v.string()),
  comments: v.optional(v.boolean()),
});

/** The name that a site's records are kept under, or '' for an address that is not on the web. */
export function siteOf(url: string): string {
  return /^https?:/.test(url) ? domainOf(url) : '';
}

export function siteRecord(site: string): StoredRecord<SiteRule | undefined> {
  return new StoredRecord<SiteRule | undefined>(`site:${site}`, SiteRuleSchema, undefined);
}

/** Earlier selectors stay, unless the new rule says the opposite of them. */
export function rememberSite(site: string, rule: SiteRule): Promise<SiteRule> {
  return siteRecord(site).update((earlier) => {
    const isNamedAnew = new Set([...rule.keep, ...rule.drop]);
    const standing = (selectors: string[] = []): string[] => selectors.filter((selector) => !isNamedAnew.has(selector));
    return {
      ...rule,
      keep: [...standing(earlier?.keep), ...rule.keep],
      drop: [...standing(earlier?.drop), ...rule.drop],
    };
  });
}
