import { checkRule, type Rules } from '../../src/select/rules.ts';
import { t } from '../i18n/translate.ts';

/** Throws a message that names the first rule that is neither CSS nor XPath. */
export function checkRules({ keep, drop }: Rules): void {
  for (const rule of [...keep, ...drop]) {
    try {
      checkRule(document, rule);
    } catch {
      throw new Error(t('invalidRule', rule));
    }
  }
}
