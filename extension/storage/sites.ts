import { toUnicode } from 'punycode/';
import * as v from 'valibot';
import { PLACES } from '../../src/select/match-sample.ts';
import { mergeRules } from '../../src/select/merge-rules.ts';
import { domainOf } from '../../src/shared/address/resolve.ts';
import type { RuleChange, SiteRule } from '../messaging/page-api.ts';
import { StoredRecord } from './record.ts';
import { SCORE_FIELDS } from './settings.ts';

export const SiteRuleSchema = v.object({
  ...SCORE_FIELDS,
  keep: v.array(v.string()),
  drop: v.array(v.string()),
  comments: v.optional(v.boolean()),
  getsRest: v.optional(v.boolean()),
  learned: v.optional(
    v.record(
      v.string(),
      v.object({
        opening: v.string(),
        length: v.number(),
        links: v.number(),
        place: v.picklist(PLACES),
        recurs: v.boolean(),
      }),
    ),
  ),
});

/** The name that a site's records are kept under, or '' for an address that is not on the web. */
export function siteOf(url: string): string {
  return /^https?:/.test(url) ? domainOf(url) : '';
}

/** Converts a punycode host name to the form that people write. */
export function displayHost(host: string): string {
  return toUnicode(host);
}

export function siteRecord(site: string): StoredRecord<SiteRule | undefined> {
  return new StoredRecord<SiteRule | undefined>(`site:${site}`, SiteRuleSchema, undefined);
}

export async function rememberSite(site: string, added: SiteRule, withdrawn: string[]): Promise<RuleChange> {
  let before: SiteRule | undefined;
  const after = await siteRecord(site).update((earlier) => {
    before = earlier;
    return mergeRules(added, earlier, withdrawn);
  });
  return { before, after };
}

export async function undoRemember(site: string, { before }: RuleChange): Promise<void> {
  await (before ? siteRecord(site).update(() => before) : siteRecord(site).remove());
}
