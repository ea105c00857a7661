import type { Rules } from '../../src/select/rules.ts';
import { distinct, type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { AppliedRule, RulePlan } from './site-rule.ts';

const EXCERPT_LENGTH = 36;
const MAX_NAMED = 4;

/** Returns one sentence for each change that "Remember" would make to the site rule. */
export function planMessages(rule: AppliedRule, { added, withdrawn }: RulePlan, hasComments: boolean): UiMessage[] {
  const { method, threshold, comments = false } = added;
  const naming = (code: MessageKey, selectors: string[], rules: Rules | undefined): UiMessage[] =>
    selectors.map((selector) => uiMessage(code, nameOf(selector, rules)));
  const parts = distinct([
    ...naming('planDrop', added.drop, added),
    ...naming('planKeep', added.keep, added),
    ...naming('planRemoveRule', withdrawn, rule.stored),
  ]);
  return [
    method !== rule.scoring.method &&
      uiMessage('planMethod', uiMessage(method === 'smart' ? 'methodSmart' : 'methodDensity')),
    threshold !== rule.scoring.threshold && uiMessage('planThreshold', threshold.toFixed(2)),
    hasComments && comments !== rule.comments && uiMessage(comments ? 'planComments' : 'planNoComments'),
    added.getsRest === true && !rule.stored?.getsRest && uiMessage('planRest'),
    ...parts.slice(0, MAX_NAMED),
    parts.length > MAX_NAMED && uiMessage('planMore', parts.length - MAX_NAMED),
  ].filter((sentence) => sentence !== false);
}

/** Names a learned selector by the text that it matched, and a hand-written one by itself. */
function nameOf(selector: string, rules: Rules | undefined): string | UiMessage {
  const characters = [...(rules?.learned?.[selector]?.opening ?? selector)];
  if (characters.length === 0) return uiMessage('image');
  return characters.slice(0, EXCERPT_LENGTH).join('') + (characters.length > EXCERPT_LENGTH ? '…' : '');
}
