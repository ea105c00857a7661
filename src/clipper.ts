import { type Dropped, findDropped } from './account/dropped.ts';
import { type Accounted, findLeftOut, type LeftOut } from './account/left-out.ts';
import { withRestored } from './account/restore.ts';
import { unreadInBody } from './account/unread.ts';
import { buildDocument } from './document/build.ts';
import type { DocumentOptions, MarkWriter } from './document/builder.ts';
import { withFrames } from './document/frames.ts';
import type { DocumentNode } from './document/nodes.ts';
import { renderBody } from './markdown/render.ts';
import { type Body, DEFAULT_STYLE, type MarkdownOptions } from './markdown/types.ts';
import { readMetadata } from './metadata/metadata.ts';
import type { Metadata } from './metadata/types.ts';
import { findThreads } from './recognize/thread/threads.ts';
import { scoreBlocks } from './score/score.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, type Method, type Scores } from './score/types.ts';
import type { Recording } from './select/recording.ts';
import { type Fingerprint, findRepeats, fingerprintPage } from './select/repeats.ts';
import { matchRules, type RuleResult, type Rules } from './select/rules.ts';
import { type KeptContent, type Selection, selectBlocks } from './select/select.ts';
import type { ElementNode, Snapshot } from './snapshot/types.ts';

export interface ClipperOptions {
  /** Fingerprints of the site's other pages. Text that they have in the same place is dropped. */
  fingerprints?: readonly Fingerprint[];
  /** Replaces the shipped scoring, so that a benchmark can try another model or fewer rules. */
  score?: (snapshot: Snapshot, method: Method) => Scores;
  /** Returns the document of a frame that the snapshot could not enter, if it has been read in another way. */
  frameNodes?: (frame: ElementNode) => readonly DocumentNode[] | undefined;
  /** Returns the document that is rendered in place of this page's, such as one with the text's other pages. */
  extend?: (nodes: DocumentNode[], options: DocumentOptions) => DocumentNode[] | undefined;
}

/** A user can change these options without the page being read again. */
export interface SelectOptions {
  method?: Method;
  threshold?: number;
  /** Whether the comments under an article follow it. */
  comments?: boolean;
  /** What the page's video or sound adds, such as its transcript. */
  recording?: Recording;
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
  #frames: ElementNode[] | undefined;
  /** The last document, which `dropped` would otherwise build again. */
  #built:
    | { keptContent: KeptContent; images: boolean; nodes: DocumentNode[]; dropped?: Map<number, Dropped[]> }
    | undefined;

  constructor(snapshot: Snapshot, options: ClipperOptions = {}) {
    this.snapshot = snapshot;
    this.#options = options;
  }

  get meta(): Metadata {
    // A page that the model has not scored is scored for its metadata only if it has a thread.
    const needsScores = (): boolean => this.#scores.has(DEFAULT_METHOD) || findThreads(this.snapshot).length > 0;
    this.#meta ??= readMetadata(this.snapshot, needsScores() ? this.scores().discussion : undefined);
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
    const criteria = { ...rest, threshold, repeats: this.#repeatsFor(method) };
    const selection = selectBlocks(this.snapshot, this.scores(method), criteria);
    const unkept = this.#unkeptFrames(selection);
    if (unkept.length === 0) return selection;
    return selectBlocks(this.snapshot, this.scores(method), {
      ...criteria,
      marked: [...(rest.marked ?? []), ...unkept],
    });
  }

  render(keptContent: KeptContent, options: MarkdownOptions = {}, markWriter?: MarkWriter): Body {
    const style = { ...DEFAULT_STYLE, ...options };
    return renderBody(this.extendedDocument(keptContent, style, markWriter), style);
  }

  /** Builds the document that is rendered, which may hold other pages too. */
  extendedDocument(keptContent: KeptContent, options: DocumentOptions, markWriter?: MarkWriter): DocumentNode[] {
    const nodes = this.document(keptContent, options, markWriter);
    return this.#options.extend?.(nodes, options) ?? nodes;
  }

  /** Builds the document, with the content of each kept frame that has been read. */
  document(keptContent: KeptContent, options: DocumentOptions, markWriter?: MarkWriter): DocumentNode[] {
    const nodes = this.#build(keptContent, options, markWriter);
    const frames = new Map<number, DocumentNode[]>();
    for (const frame of this.keptFrames(keptContent)) {
      const own = this.#options.frameNodes?.(frame);
      if (own) frames.set(frame.block, [...(frames.get(frame.block) ?? []), ...own]);
    }
    const framed = frames.size > 0 ? withFrames(nodes, frames) : nodes;
    return keptContent.recording?.write(framed, keptContent.kept) ?? framed;
  }

  /** Returns the kept frames that the snapshot could not enter. */
  keptFrames({ kept, omitted }: KeptContent): ElementNode[] {
    this.#frames ??= this.snapshot.elements.filter(({ tag, block }) => block >= 0 && tag === 'iframe');
    return this.#frames.filter((frame) => kept[frame.block] && !omitted.has(frame));
  }

  /** Returns, by block, the kept content that the finished document lacks. */
  dropped(keptContent: KeptContent, options: DocumentOptions = DEFAULT_STYLE): Map<number, Dropped[]> {
    const built = this.#built;
    const isBuilt = built?.keptContent === keptContent && built.images === options.images;
    const own = withoutRecording(keptContent);
    if (!isBuilt) return findDropped(this.snapshot, own, this.#build(keptContent, options), options);
    built.dropped ??= findDropped(this.snapshot, own, built.nodes, options);
    return built.dropped;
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
    const own = withoutRecording(keptContent);
    let nodes = buildDocument(snapshot, own, options, markWriter);
    const restored = own.restored?.flatMap((block) => snapshot.blocks[block] ?? []) ?? [];
    if (restored.length > 0) nodes = withRestored(nodes, findDropped(snapshot, own, nodes, options, restored));
    this.#built = { keptContent, images: options.images, nodes };
    return nodes;
  }

  /** A frame is scored as a bare link. Once its content is known, it is kept wherever it stands in the body. */
  #unkeptFrames(selection: Selection): number[] {
    const { elements, unread } = this.snapshot;
    const blocksOf = (parts: Snapshot['unread']): number[] =>
      parts.flatMap(({ element, reason }) => {
        const frame = elements[element] as ElementNode;
        return reason === 'frame' && !selection.kept[frame.block] && this.#options.frameNodes?.(frame)
          ? frame.block
          : [];
      });
    if (blocksOf(unread).length === 0) return [];
    return blocksOf(unreadInBody(this.snapshot, selection).flatMap(({ parts }) => parts));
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

/** Takes out the blocks that the recording writes itself. */
function withoutRecording(keptContent: KeptContent): KeptContent {
  const { recording, kept, restored } = keptContent;
  if (!recording?.written.size) return keptContent;
  const isOwn = (block: number): boolean => !recording.written.has(block);
  return {
    ...keptContent,
    kept: kept.map((flag, block) => (isOwn(block) ? flag : 0)),
    restored: restored?.filter(isOwn),
  };
}
