import { deriveRules } from '../../src/select/derive-rules.ts';
import { mergeRules, reversedRules } from '../../src/select/revise-rules.ts';
import type { RuleMatch, Rules } from '../../src/select/rules.ts';
import { faultOf } from '../i18n/errors.ts';
import type { Phrase } from '../i18n/phrase.ts';
import type { SiteRule, Tuning, View } from '../messaging/page-api.ts';
import type { Clipping, Corrections } from './clipping.ts';

/** What Remember would do. */
export interface RulePlan {
  added: SiteRule;
  /** The standing selectors that the corrections contradict. */
  withdrawn: string[];
  /** How many corrected blocks the rule would then still get wrong. */
  pageOnly: number;
}

type SelectorPlan = Omit<RulePlan, 'added'> & { selectors: Rules };

const NO_SELECTORS: Rules = { keep: [], drop: [] };

/** The site's rule at work on one page. Where it does not fit, the defaults stand in. */
export class AppliedRule {
  stored: SiteRule | undefined;
  /** Why its selectors could not be run. */
  fault: Phrase | undefined;
  readonly #page: Clipping;
  readonly #document: Document;
  readonly #defaults: Tuning;
  #match: RuleMatch | undefined;
  /** Whether its tuning would have left this page empty. */
  #keptNothing = false;
  /** Kept through slider moves, so that what was shown is what is stored. */
  #planned: { corrections: Corrections; plan: SelectorPlan } | undefined;

  constructor(page: Clipping, document: Document, defaults: Tuning) {
    this.#page = page;
    this.#document = document;
    this.#defaults = defaults;
  }

  get state(): View['rule'] {
    if (!this.stored) return 'none';
    if (this.fault || this.#keptNothing || this.#page.selection.rulesFailed) return 'failed';
    return this.#match?.passesOver ? 'partial' : 'applied';
  }

  /** The tuning that the page has unless the user picks another. */
  get tuning(): Tuning {
    const { method, threshold } = (this.state !== 'failed' && this.stored) || this.#defaults;
    return { method, threshold };
  }

  get comments(): boolean {
    return this.stored?.comments ?? false;
  }

  /** The page's choices, as a change to the rule for the site's other pages. */
  get plan(): RulePlan {
    const { tuning, comments, corrections } = this.#page;
    if (this.#planned?.corrections !== corrections) this.#planned = { corrections, plan: this.#planSelectors() };
    const { selectors, ...rest } = this.#planned.plan;
    return { added: { ...tuning, ...(comments && { comments }), ...selectors }, ...rest };
  }

  /** `chosen` is the user's tuning for this page, which outranks the rule's. */
  apply(rule: SiteRule | undefined, chosen?: Tuning): void {
    const page = this.#page;
    const { method, threshold } = chosen ?? rule ?? this.#defaults;
    this.stored = rule;
    this.fault = undefined;
    this.#match = undefined;
    this.#planned = undefined;
    try {
      this.#match = rule && page.clipper.matchRules(this.#document, rule, { method, threshold });
    } catch (error) {
      // An XPath expression can pass the options' check and fail on a page.
      this.fault = faultOf(error);
    }
    page.change({ method, threshold, comments: this.comments, rules: this.#match });
    if (!rule) return;
    this.#keptNothing = !chosen && page.isEmpty && page.corrections.size === 0;
    if (!chosen && this.state === 'failed') page.change(this.#defaults);
  }

  #planSelectors(): SelectorPlan {
    const { clipper, snapshot, tuning, comments, corrections, selection, scores } = this.#page;
    // Nothing that is added to a rule that cannot be run would take effect.
    if (corrections.size === 0 || this.fault)
      return { selectors: NO_SELECTORS, withdrawn: [], pageOnly: corrections.size };
    const scored = clipper.select(tuning).kept;
    const standing = this.stored && this.#match && { rules: this.stored, match: this.#match };
    const withdrawn = standing ? reversedRules(snapshot, this.#document, standing, corrections, scored) : [];
    const selectors = deriveRules(snapshot, this.#document, corrections, {
      scored,
      kept: selection.kept,
      discussion: scores.discussion,
    });

    const rules = clipper.matchRules(this.#document, mergeRules(selectors, this.stored, withdrawn), tuning);
    const { kept, rulesFailed } = clipper.select({ ...tuning, comments, rules });
    const pageOnly = [...corrections].filter(([block, keep]) => kept[block] !== Number(keep)).length;
    const isOfUse = !rulesFailed && pageOnly < corrections.size;
    return { selectors: isOfUse ? selectors : NO_SELECTORS, withdrawn, pageOnly };
  }
}
