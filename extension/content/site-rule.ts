import { deriveRules } from '../../src/select/derive-rules.ts';
import { mergeRules } from '../../src/select/merge-rules.ts';
import { reversedRules } from '../../src/select/revise-rules.ts';
import type { RuleResult, Rules } from '../../src/select/rules.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import type { UiMessage } from '../i18n/ui-message.ts';
import type { ScoreSettings, SiteRule, View } from '../messaging/page-api.ts';
import type { Clipping, Corrections } from './clipping.ts';
import type { SavedChoices } from './memory.ts';

/** The change that "Remember" would make to the site rule. */
export interface RulePlan {
  added: SiteRule;
  /** The stored selectors that the corrections contradict. */
  withdrawn: string[];
  /** How many corrected blocks the rule would then still get wrong. */
  pageOnly: number;
}

type SelectorPlan = Omit<RulePlan, 'added'> & { selectors: Rules };

const NO_SELECTORS: Rules = { keep: [], drop: [] };

/** Applies the site rule to one page, and falls back to the defaults if the rule fails there. */
export class AppliedRule {
  stored: SiteRule | undefined;
  /** The reason why the rule's selectors could not be run. */
  error: UiMessage | undefined;
  readonly #page: Clipping;
  readonly #document: Document;
  readonly #defaults: ScoreSettings;
  #match: RuleResult | undefined;
  /** True if the rule's method and threshold would have left this page empty. */
  #keptNothing = false;
  /** The plan is cached across slider moves, so that the plan that was shown is the one that is stored. */
  #planned: { corrections: Corrections; plan: SelectorPlan } | undefined;

  constructor(page: Clipping, document: Document, defaults: ScoreSettings) {
    this.#page = page;
    this.#document = document;
    this.#defaults = defaults;
  }

  get state(): View['rule'] {
    if (!this.stored) return 'none';
    if (this.error || this.#keptNothing || this.#page.selection.rulesFailed) return 'failed';
    return this.#match?.skippedMatch ? 'partial' : 'applied';
  }

  /** The score settings that the page has unless the user changes them. */
  get scoring(): ScoreSettings {
    const { method, threshold } = (this.state !== 'failed' && this.stored) || this.#defaults;
    return { method, threshold };
  }

  get comments(): boolean {
    return this.stored?.comments ?? false;
  }

  /** Expresses the user's choices on this page as a change to the site rule. */
  planFor({ hasGotRest }: SavedChoices): RulePlan {
    const { scoring, comments, corrections } = this.#page;
    if (this.#planned?.corrections !== corrections) this.#planned = { corrections, plan: this.#planSelectors() };
    const { selectors, ...rest } = this.#planned.plan;
    const getsRest = hasGotRest || this.stored?.getsRest;
    return {
      added: { ...scoring, ...(comments && { comments }), ...(getsRest && { getsRest }), ...selectors },
      ...rest,
    };
  }

  /** `override` has the user's score settings for this page, which outrank the rule's. */
  apply(rule: SiteRule | undefined, override?: ScoreSettings): void {
    const page = this.#page;
    const { method, threshold } = override ?? rule ?? this.#defaults;
    this.stored = rule;
    this.error = undefined;
    this.#match = undefined;
    this.#planned = undefined;
    try {
      this.#match = rule && page.clipper.matchRules(this.#document, rule, { method, threshold });
    } catch (error) {
      // An XPath expression can pass the options' check and fail on a page.
      this.error = uiMessageOf(error);
    }
    page.change({ method, threshold, comments: this.comments, rules: this.#match });
    if (!rule) return;
    this.#keptNothing = !override && page.isEmpty && page.corrections.size === 0;
    if (!override && this.state === 'failed') page.change(this.#defaults);
  }

  #planSelectors(): SelectorPlan {
    const { clipper, snapshot, scoring, comments, corrections, selection, scores } = this.#page;
    // If the stored rule cannot be run, selectors added to it would have no effect either.
    if (corrections.size === 0 || this.error)
      return { selectors: NO_SELECTORS, withdrawn: [], pageOnly: corrections.size };
    const scored = clipper.select(scoring).kept;
    const standing = this.stored && this.#match && { rules: this.stored, match: this.#match };
    const withdrawn = standing ? reversedRules(snapshot, this.#document, standing, corrections, scored) : [];
    const selectors = deriveRules(snapshot, this.#document, corrections, {
      scored,
      kept: selection.kept,
      discussion: scores.discussion,
    });

    const rules = clipper.matchRules(this.#document, mergeRules(selectors, this.stored, withdrawn), scoring);
    const { kept, rulesFailed } = clipper.select({ ...scoring, comments, rules });
    const pageOnly = [...corrections].filter(([block, keep]) => kept[block] !== Number(keep)).length;
    const isOfUse = !rulesFailed && pageOnly < corrections.size;
    return { selectors: isOfUse ? selectors : NO_SELECTORS, withdrawn, pageOnly };
  }
}
