import { buildDocument } from './document/build.ts';
import type { Marking } from './document/builder.ts';
import { renderBody } from './markdown/render.ts';
import { type Body, DEFAULT_STYLE, type MarkdownOptions } from './markdown/types.ts';
import { readMetadata } from './metadata/metadata.ts';
import type { Metadata } from './metadata/types.ts';
import { findThreads } from './recognize/thread/threads.ts';
import { scoreBlocks } from './score/score.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, type Method, type Scores } from './score/types.ts';
import { type Fingerprint, findRepeats, fingerprintPage } from './select/repeats.ts';
import { matchRules, type RuleMatch, type Rules } from './select/rules.ts';
import { type Extent, type Selection, selectBlocks } from './select/select.ts';
import type { Snapshot } from './snapshot/types.ts';

export interface ClipperOptions {
  /** Of the site's other pages. Text that they have in the same place is dropped. */
  fingerprints?: readonly Fingerprint[];
  /** Stands in for the shipped scoring, so that a benchmark can try another model or fewer rules. */
  score?: (snapshot: Snapshot, method: Method) => Scores;
}

/** What a user can change without the page being read again. */
export interface SelectOptions {
  method?: Method;
  threshold?: number;
  /** Whether the comments under an article follow it. */
  comments?: boolean;
  rules?: RuleMatch;
  /** The blocks in which the user has marked something. */
  marked?: readonly number[];
  /** By block: whether the user keeps it. */
  corrections?: ReadonlyMap<number, boolean>;
}

/**
 * The one pipeline, from a snapshot to its Markdown. What does not depend on the choices is worked out once,
 * so selecting again is cheap. No call changes the result of another.
 */
export class Clipper {
  readonly snapshot: Snapshot;
  readonly #options: ClipperOptions;
  readonly #scores = new Map<Method, Scores>();
  readonly #repeats = new Map<Method, number[]>();
  #meta: Metadata | undefined;

  constructor(snapshot: Snapshot, options: ClipperOptions = {}) {
    this.snapshot = snapshot;
    this.#options = options;
  }

  get meta(): Metadata {
    // Only a page with a thread is scored for its metadata.
    this.#meta ??= readMetadata(
      this.snapshot,
      findThreads(this.snapshot).length > 0 ? this.scores().discussion : undefined,
    );
    return this.#meta;
  }

  scores(method: Method = DEFAULT_METHOD): Scores {
    const scores = this.#scores.get(method) ?? (this.#options.score ?? scoreBlocks)(this.snapshot, method);
    this.#scores.set(method, scores);
    return scores;
  }

  /** `document` is the page of the snapshot. Throws a `ClipError` that names an invalid rule. */
  matchRules(document: Document, rules: Rules, tuning?: Pick<SelectOptions, 'method' | 'threshold'>): RuleMatch {
    return matchRules(this.snapshot, document, rules, () => this.select(tuning).kept);
  }

  select(choices: SelectOptions = {}): Selection {
    const { method = DEFAULT_METHOD, threshold = DEFAULT_THRESHOLD, ...rest } = choices;
    return selectBlocks(this.snapshot, this.scores(method), { ...rest, threshold, repeats: this.#repeatsBy(method) });
  }

  render(extent: Extent, options: MarkdownOptions = {}, marking?: Marking): Body {
    const style = { ...DEFAULT_STYLE, ...options };
    return renderBody(buildDocument(this.snapshot, extent, style, marking), style);
  }

  /** What to remember of this page, so that its repeats are known on the site's next one. */
  fingerprint(method: Method = DEFAULT_METHOD): Fingerprint {
    return fingerprintPage(this.snapshot, this.scores(method).keptAt(DEFAULT_THRESHOLD));
  }

  #repeatsBy(method: Method): number[] {
    const { fingerprints = [] } = this.#options;
    if (fingerprints.length === 0) return [];
    const repeats =
      this.#repeats.get(method) ??
      findRepeats(this.snapshot, this.scores(method).keptAt(DEFAULT_THRESHOLD), fingerprints);
    this.#repeats.set(method, repeats);
    return repeats;
  }
}
