import { checkRule, type Rules } from '../../src/select/rules.ts';

/** Throws for the first rule that is neither CSS nor XPath. */
export function checkRules({ keep, drop }: Rules): void {
  for (const rule of [...keep, ...drop]) checkRule(document, rule);
}
