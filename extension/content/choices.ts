import { PAGE_STRIDE } from '../../src/document/move.ts';
import type { CurrentPage } from '../../src/identity/identity.ts';
import { CONVERTER } from '../../src/markdown/converter.ts';
import type { Metadata } from '../../src/metadata/types.ts';
import { mayHaveRecording } from '../../src/recognize/recording.ts';
import type { KeptContent } from '../../src/select/select.ts';
import { hash } from '../../src/shared/hash.ts';
import type { ClipMarks } from '../messaging/marker-api.ts';
import type { ControlValues, OpenOptions, PageConfig, SiteRule } from '../messaging/page-api.ts';
import { Clipping, type Corrections } from './clipping.ts';
import type { NoteSource } from './drafts.ts';
import { Frames } from './frames.ts';
import { type ArticleMemory, blockKeys, type SavedChoices } from './memory.ts';
import type { PageSource } from './page-source.ts';
import { lacksRest, type Rest } from './rest.ts';
import { AppliedRule } from './site-rule.ts';
import type { FoundRecording } from './transcript.ts';

/** The counter starts at the current time, so that a newly injected script never reuses a number. */
let revisions = Date.now();

/** The user's choices, applied to one snapshot: the part to clip, the score settings and the corrections. */
export class UserChoices {
  readonly page: Clipping;
  readonly rule: AppliedRule;
  selected: PageSource['selected'];
  readonly memory: ArticleMemory;
  readonly frames: Frames;
  readonly marks: ClipMarks | undefined;
  readonly mayHaveRecording: boolean;
  /** This is undefined until the script that reads recordings has come. */
  found: FoundRecording | undefined;
  readonly #marksRevision = marksRevision();
  snapshotId = ++revisions;
  /** The clipping of the page or of the selected text. The shading, the preview and the note all come from it. */
  current: Clipping;
  /** This number changes whenever the note or its preview may have changed. */
  revision = this.snapshotId;
  onRevision: (() => void) | undefined;
  /** True if the caller asked for the page or the selection explicitly, which overrides "marks only". */
  readonly #isPartNamed: boolean;
  #blockKeys: string[] | undefined;

  constructor(
    { document, snapshot, selected }: PageSource,
    config: PageConfig,
    memoryOf: (page: CurrentPage) => ArticleMemory,
    part?: OpenOptions['part'],
    frames = new Frames(),
  ) {
    this.frames = frames;
    this.page = new Clipping(snapshot, config.defaults, {
      fingerprints: config.fingerprints,
      frameNodes: frames.nodesOf,
      extend: (nodes, options) => this.rest?.join(nodes, this.page, options),
    });
    this.marks = globalThis.pithMarker?.marksIn(snapshot, CONVERTER);
    this.page.change({ marked: this.marks?.blocks });
    this.rule = new AppliedRule(this.page, document, config.defaults);
    this.selected = selected;
    this.#isPartNamed = part !== undefined;
    this.memory = memoryOf(this.page.identified);
    this.mayHaveRecording = mayHaveRecording(snapshot);
    this.#recall(config.rule);
    const selectionOnly = part ? part === 'selection' : this.#earlierSelection?.isActive;
    this.current = (selectionOnly && this.#clipSelected()) || this.page;
  }

  get selectionOnly(): boolean {
    return this.current !== this.page;
  }

  get sourceId(): string {
    return `${this.memory.id}-${hash(this.clipped?.text ?? '')}`;
  }

  /** The selected text, if that alone is clipped. */
  get clipped(): PageSource['selected'] {
    return this.selectionOnly ? this.selected : undefined;
  }

  get marksOnly(): boolean {
    return Boolean(this.marks?.count && this.memory.saved.marksOnly) && !this.selectionOnly && !this.#isPartNamed;
  }

  /** The rest of the page, if that has been got and the note is of the page. */
  get rest(): Rest | undefined {
    return this.selectionOnly || this.marksOnly ? undefined : globalThis.pithRest?.restOf(this.memory);
  }

  get others(): ReturnType<Rest['othersOf']> {
    return this.rest?.othersOf(this.page) ?? [];
  }

  get mayGetRest(): boolean {
    return !this.selectionOnly && !this.marksOnly && (this.rest?.mayGetMore(this.page) ?? lacksRest(this.page));
  }

  get meta(): Metadata {
    return this.rest?.meta ?? this.found?.meta ?? this.page.clipper.meta;
  }

  get hasOldMarks(): boolean {
    return this.#marksRevision !== marksRevision();
  }

  get part(): NoteSource {
    return {
      selected: this.clipped?.text,
      marksOnly: this.marksOnly,
      frames: this.frames.contents.length,
      hasTranscript: this.found?.hasTranscript,
    };
  }

  choose({ selectionOnly, marksOnly, comments, transcript, ...scoring }: Partial<ControlValues>): void {
    const before = this.current.selection;
    if (selectionOnly !== undefined) {
      this.current = (selectionOnly && this.#clipSelected()) || this.page;
      this.#saveSelection(this.#earlierSelection?.corrections ?? new Map());
    }
    if (!this.selectionOnly && (scoring.method !== undefined || scoring.threshold !== undefined)) {
      this.page.change(scoring);
      this.#save({ scoring: this.page.scoring });
    }
    if (comments !== undefined) {
      this.page.change({ comments });
      this.#save({ comments });
    }
    if (transcript) {
      this.#save({ transcript: { isOn: transcript.isOn, id: transcript.id } });
      this.takeRecording();
    }
    if (marksOnly !== undefined) this.#save({ marksOnly });
    const mayDiffer = (selectionOnly ?? marksOnly) !== undefined || this.rest?.hasPages;
    if (mayDiffer || !isSameExtent(before, this.current.selection)) this.#revise();
  }

  /** Takes the text that the user has selected since the snapshot, and returns whether that changed anything. */
  select(selected: PageSource['selected']): boolean {
    const { selectionOnly } = this;
    // A clip of a selection outlasts the click that begins the next selection. An edited one outlasts that too.
    const isKept = selectionOnly && (!selected || this.memory.draft.value.note !== undefined);
    if (isKept || selected?.text === this.selected?.text) return false;
    this.selected = selected;
    if (selectionOnly) {
      this.snapshotId = ++revisions;
      this.choose({ selectionOnly });
    }
    return true;
  }

  correct(blocks: readonly number[], keep: boolean): void {
    const within = (offset: number): number[] =>
      blocks.map((block) => block - offset).filter((block) => block >= 0 && block < PAGE_STRIDE);
    for (const { page, offset } of this.others)
      if (within(offset).length > 0) page.change({ corrections: page.corrected(within(offset), keep) });
    this.#setCorrections(this.current.corrected(within(0), keep));
  }

  clearCorrections(): void {
    for (const { page } of this.others) page.change({ corrections: new Map() });
    this.#setCorrections(new Map());
  }

  #setCorrections(corrections: Corrections): void {
    if (this.selectionOnly) {
      this.current.change({ corrections });
      this.#saveSelection(corrections);
    } else this.#correctPage(corrections);
    this.#revise();
  }

  /** Brings the note up to date with the frames that have been read. */
  takeFrames(): void {
    this.page.change({});
    this.#revise();
  }

  /** Brings the note up to date with the tracks that have been loaded, and returns whether that changed it. */
  takeRecording(): boolean {
    const before = this.found?.key;
    this.#findRecording();
    if (this.found?.key !== before) this.#revise();
    return this.found?.key !== before;
  }

  #findRecording(): void {
    if (!this.mayHaveRecording) return;
    const found = globalThis.pithTranscript?.find(this.page.clipper, this.memory.saved.transcript);
    if (found?.key !== this.found?.key) this.page.change({ recording: found?.recording });
    this.found = found;
  }

  /** Replaces the user's choices with the rule that was made from them. */
  takeRule(rule: SiteRule): void {
    const { clipper, selection } = this.page;
    const { kept, restored = [] } = selection;
    const dropped = clipper.dropped({ ...selection, restored: [] });
    this.#save({ scoring: undefined, comments: undefined, corrections: new Map() });
    this.#recall(rule);
    // Whatever the rule does not express stays a correction, so this clip does not change.
    const remaining = new Map<number, boolean>(
      restored.filter((block) => dropped.has(block)).map((block) => [block, true]),
    );
    this.page.selection.kept.forEach((flag, block) => {
      if (flag !== kept[block]) remaining.set(block, flag === 0);
    });
    this.#correctPage(remaining);
    this.#revise();
  }

  restore(saved: SavedChoices, rule: SiteRule | undefined): void {
    this.memory.saved = saved;
    this.#recall(rule);
    if (this.selectionOnly) this.current.change({ corrections: this.#earlierSelection?.corrections ?? new Map() });
    this.#revise();
  }

  get #earlierSelection(): SavedChoices['selection'] {
    const { selection } = this.memory.saved;
    return selection?.text === this.selected?.text ? selection : undefined;
  }

  #save(change: Partial<SavedChoices>): void {
    this.memory.saved = { ...this.memory.saved, ...change };
  }

  #saveSelection(corrections: Corrections): void {
    if (this.selected)
      this.#save({ selection: { text: this.selected.text, isActive: this.selectionOnly, corrections } });
  }

  #correctPage(corrections: Corrections): void {
    const keys = this.#keys();
    this.page.change({ corrections });
    this.#save({ corrections: new Map([...corrections].map(([block, keep]) => [keys[block] as string, keep])) });
  }

  /** Applies the site rule, and then the saved choices over it. */
  #recall(rule: SiteRule | undefined): void {
    const { scoring, comments, corrections: byKey } = this.memory.saved;
    const corrections = new Map<number, boolean>();
    for (const [block, key] of byKey.size > 0 ? this.#keys().entries() : []) {
      const keep = byKey.get(key);
      if (keep !== undefined) corrections.set(block, keep);
    }
    this.page.change({ corrections });
    try {
      this.#findRecording();
    } catch {
      // The page can still be clipped. The session reads the recording again, and then warns.
    }
    this.rule.apply(rule, scoring);
    if (comments !== undefined) this.page.change({ comments });
  }

  #keys(): string[] {
    this.#blockKeys ??= blockKeys(this.page.snapshot.blocks);
    return this.#blockKeys;
  }

  #clipSelected(): Clipping | undefined {
    if (!this.selected) return undefined;
    // Everything is kept, so the cheaper method will do.
    const clipping = new Clipping(
      this.selected.read(),
      { method: 'density', threshold: 0 },
      { frameNodes: this.frames.nodesOf },
    );
    clipping.change({ corrections: this.#earlierSelection?.corrections ?? new Map() });
    return clipping;
  }

  #revise(): void {
    this.revision = ++revisions;
    this.onRevision?.();
  }
}

/** A marker that has found no marks changes nothing by its arrival. */
function marksRevision(): number {
  return globalThis.pithMarker?.revision() ?? 0;
}

function isSameExtent(one: KeptContent, other: KeptContent): boolean {
  return one.omitted === other.omitted && one.kept.every((flag, block) => flag === other.kept[block]);
}
