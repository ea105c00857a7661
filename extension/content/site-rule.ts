import { deriveRules } from '../../src/select/derive-rules.ts';
import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { SiteRule, Tuning, View } from '../messaging/page-api.ts';
import type { Clipping } from './clipping.ts';

/** The site's rule at work on one page. Where it does not fit, the defaults stand in. */
export class AppliedRule {
  /** Why its selectors could not be run. */
  fault: Phrase | undefined;
  readonly #page: Clipping;
  readonly #document: Document;
  readonly #defaults: Tuning;
  #rule: SiteRule | undefined;
  /** Whether its tuning would have left this page empty. */
  #keptNothing = false;

  constructor(page: Clipping, document: Document, defaults: Tuning) {
    this.#page = page;
    this.#document = document;
    this.#defaults = defaults;
  }

  get state(): View['rule'] {
    if (!this.#rule) return 'none';
    return this.fault || this.#keptNothing || this.#page.selection.rulesFailed ? 'failed' : 'applied';
  }

  /** The tuning that the page has unless the user picks another. */
  get tuning(): Tuning {
    const { method, threshold } = (this.state === 'applied' && this.#rule) || this.#defaults;
    return { method, threshold };
  }

  get comments(): boolean {
    return this.#rule?.comments ?? false;
  }

  /** `chosen` is the user's tuning for this page, which outranks the rule's. */
  apply(rule: SiteRule | undefined, chosen?: Tuning): void {
    const page = this.#page;
    const { method, threshold } = chosen ?? rule ?? this.#defaults;
    this.#rule = rule;
    this.fault = undefined;
    page.change({ method, threshold, comments: this.comments, rules: undefined });
    if (!rule) return;
    try {
      page.change({ rules: page.clipper.matchRules(this.#document, rule) });
    } catch (error) {
      // An XPath expression can pass the options' check and fail on a page.
      this.fault = faultOf(error);
    }
    this.#keptNothing = !chosen && page.isEmpty && page.corrections.size === 0;
    if (!chosen && this.state === 'failed') page.change(this.#defaults);
  }

  /** The page's choices, as a rule for the site's other pages. */
  derive(): SiteRule {
    const { clipper, tuning, comments, corrections, selection } = this.#page;
    return {
      ...tuning,
      ...(comments && { comments }),
      ...deriveRules(clipper.snapshot, this.#document, corrections, selection.kept),
    };
  }
}
