import { type Dropped, findDropped } from './account/dropped.ts';
import { type Accounted, findLeftOut, type LeftOut } from './account/left-out.ts';
import { withRestored } from './account/restore.ts';
import { buildDocument } from './document/build.ts';
import type { DocumentOptions, MarkWriter } from './document/builder.ts';
import type { DocumentNode } from './document/nodes.ts';
import { renderBody } from './markdown/render.ts';
import { type Body, DEFAULT_STYLE, type MarkdownOptions } from './markdown/types.ts';
import { readMetadata } from './metadata/metadata.ts';
import type { Metadata } from './metadata/types.ts';
import { findThreads } from './recognize/thread/threads.ts';
import { scoreBlocks } from './score/score.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, type Method, type Scores } from './score/types.ts';
import { type Fingerprint, findRepeats, fingerprintPage } from './select/repeats.ts';
import { matchRules, type RuleResult, type Rules } from './select/rules.ts';
import { type KeptContent, type Selection, selectBlocks } from './select/select.ts';
import type { Snapshot } from './snapshot/types.ts';

export interface ClipperOptions {
  /** Fingerprints of the site's other pages. Text that they have in the same place is dropped. */
  fingerprints?: readonly Fingerprint[];
  /** Replaces the shipped scoring, so that a benchmark can try another model or fewer rules. */
  score?: (snapshot: Snapshot, method: Method) => Scores;
}

/** A user can change these options without the page being read again. */
export interface SelectOptions {
  method?: Method;
  threshold?: number;
  /** Whether the comments under an article follow it. */
  comments?: boolean;
  rules?: RuleResult;
  /** The blocks in which the user has marked something. */
  marked?: readonly number[];
  /** The user's corrections say, by block index, whether to keep a block. */
  corrections?: ReadonlyMap<number, boolean>;
}

/**
 * The pipeline from a snapshot to its Markdown. Work that does not depend on the `SelectOptions` is done once, so
 * selecting again is cheap. No call changes the result of another.
 */
export class Clipper {
  readonly snapshot: Snapshot;
  readonly #options: ClipperOptions;
  readonly #scores = new Map<Method, Scores>();
  readonly #repeats = new Map<Method, number[]>();
  #meta: Metadata | undefined;
  /** The last document, which `dropped` would otherwise build again. */
  #built: { keptContent: KeptContent; images: boolean; nodes: DocumentNode[] } | undefined;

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
  matchRules(document: Document, rules: Rules, options?: Pick<SelectOptions, 'method' | 'threshold'>): RuleResult {
    return matchRules(this.snapshot, document, rules, () => this.select(options).kept);
  }

  select(options: SelectOptions = {}): Selection {
    const { method = DEFAULT_METHOD, threshold = DEFAULT_THRESHOLD, ...rest } = options;
    return selectBlocks(this.snapshot, this.scores(method), { ...rest, threshold, repeats: this.#repeatsFor(method) });
  }

  render(keptContent: KeptContent, options: MarkdownOptions = {}, markWriter?: MarkWriter): Body {
    const style = { ...DEFAULT_STYLE, ...options };
    return renderBody(this.#build(keptContent, style, markWriter), style);
  }

  /** Returns, by block, the kept content that the finished document lacks. */
  dropped(keptContent: KeptContent, options: DocumentOptions = DEFAULT_STYLE): Map<number, Dropped[]> {
    const built = this.#built;
    const isBuilt = built?.keptContent === keptContent && built.images === options.images;
    return findDropped(this.snapshot, keptContent, isBuilt ? built.nodes : this.#build(keptContent, options), options);
  }

  /** Lists what the note leaves out of the body, be it by its score or on the way into the document. */
  leftOut(selection: Selection, options?: DocumentOptions, removed?: Accounted['removed']): LeftOut[] {
    const dropped = this.dropped(selection, options);
    return findLeftOut(this.snapshot, selection, { title: this.meta.title, dropped, removed });
  }

  /** Summarizes this page, so that text which the site repeats can be recognized on its other pages. */
  fingerprint(method: Method = DEFAULT_METHOD): Fingerprint {
    return fingerprintPage(this.snapshot, this.scores(method).keptAt(DEFAULT_THRESHOLD));
  }

  #build(keptContent: KeptContent, options: DocumentOptions, markWriter?: MarkWriter): DocumentNode[] {
    const { snapshot } = this;
    let nodes = buildDocument(snapshot, keptContent, options, markWriter);
    const restored = keptContent.restored?.flatMap((block) => snapshot.blocks[block] ?? []) ?? [];
    if (restored.length > 0) nodes = withRestored(nodes, findDropped(snapshot, keptContent, nodes, options, restored));
    this.#built = { keptContent, images: options.images, nodes };
    return nodes;
  }

  #repeatsFor(method: Method): number[] {
    const { fingerprints = [] } = this.#options;
    if (fingerprints.length === 0) return [];
    const repeats =
      this.#repeats.get(method) ??
      findRepeats(this.snapshot, this.scores(method).keptAt(DEFAULT_THRESHOLD), fingerprints);
    this.#repeats.set(method, repeats);
    return repeats;
  }
}
