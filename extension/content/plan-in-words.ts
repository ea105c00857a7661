import type { Rules } from '../../src/select/rules.ts';
import { distinct, type MessageKey, type Phrase, phrase } from '../i18n/phrase.ts';
import type { AppliedRule } from './site-rule.ts';

const EXCERPT_LENGTH = 36;
const MOST_NAMED = 4;

/** A sentence for each thing that Remember would change. */
export function planInWords(rule: AppliedRule, hasComments: boolean): Phrase[] {
  const { added, withdrawn } = rule.plan;
  const { method, threshold, comments = false } = added;
  const naming = (code: MessageKey, selectors: string[], rules: Rules | undefined): Phrase[] =>
    selectors.map((selector) => phrase(code, nameOf(selector, rules)));
  const parts = distinct([
    ...naming('planDrop', added.drop, added),
    ...naming('planKeep', added.keep, added),
    ...naming('planWithdraw', withdrawn, rule.stored),
  ]);
  return [
    method !== rule.tuning.method && phrase('planMethod', phrase(method === 'smart' ? 'methodSmart' : 'methodDensity')),
    threshold !== rule.tuning.threshold && phrase('planThreshold', threshold.toFixed(2)),
    hasComments && comments !== rule.comments && phrase(comments ? 'planComments' : 'planNoComments'),
    ...parts.slice(0, MOST_NAMED),
    parts.length > MOST_NAMED && phrase('planMore', parts.length - MOST_NAMED),
  ].filter((sentence) => sentence !== false);
}

/** A rule that was written by hand is known by its selector. */
function nameOf(selector: string, rules: Rules | undefined): string | Phrase {
  const characters = [...(rules?.learned?.[selector]?.opening ?? selector)];
  if (characters.length === 0) return phrase('image');
  return characters.slice(0, EXCERPT_LENGTH).join('') + (characters.length > EXCERPT_LENGTH ? '…' : '');
}
