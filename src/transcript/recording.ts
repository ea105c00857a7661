// Turns what a page has of a video or a sound, and the user's choices, into the `Recording` of its selection.
import type { Clipper } from '../clipper.ts';
import type { DocumentNode } from '../document/nodes.ts';
import { partTranscript } from '../markdown/transcript.ts';
import type { MarkdownStyle } from '../markdown/types.ts';
import type { Metadata } from '../metadata/types.ts';
import type { Recording, TranscriptLack } from '../select/recording.ts';
import { blocksInSpan } from '../snapshot/spans.ts';
import type { ElementNode, Kept } from '../snapshot/types.ts';
import { descriptionBlocks, factNodes, isPrinted, type Labels, metadataOf } from './page/facts.ts';
import type { RecordingPage } from './page/page.ts';
import { cardBlocks, overlayBlocks } from './page/surroundings.ts';
import { withDeclared, withPlainMarked, withSource } from './section.ts';
import { PANEL_ID, type Source, sourceOf, type TrackReader, type Wishes } from './source.ts';
import { contentAtHand, tracksOf } from './tracks/tracks.ts';

const AT_HAND: TrackReader = { tracksOf, contentOf: contentAtHand };
const ENGLISH: Labels = { video: 'Video', audio: 'Audio', transcript: 'Transcript' };

/** Music or credits may fill a recording's end, but hardly more than half of it and this many seconds. */
const MAX_SILENT_SECONDS = 180;

export interface RecordingOptions extends Wishes {
  /** Whether the note has the transcript. By default it does if that is the page's subject, or a part of its body. */
  isOn?: boolean;
  reader?: TrackReader;
  labels?: Labels;
}

export class PageRecording implements Recording {
  readonly verdicts = new Map<number, boolean>();
  readonly written = new Set<number>();
  readonly overlay: Set<number>;
  readonly lacks: TranscriptLack[];
  readonly control: Element | undefined;
  readonly isSubject: boolean;
  /** Whether the page has a transcript at all, and whether the note is to have it. */
  readonly isOffered: boolean;
  readonly isOn: boolean;
  /** The transcript of each player that has one, the main player's first. It is empty while the transcript is off. */
  readonly sources: Source[];
  readonly #page: RecordingPage;
  readonly #labels: Labels;
  readonly #description: number[];
  /** The player's block, if the line of facts takes its place. */
  readonly #playerBlocks: number[];
  /** The transcript in the page's JSON-LD, if it has no other. */
  readonly #declared: string;

  constructor(page: RecordingPage, { isOn, reader = AT_HAND, labels = ENGLISH, ...wishes }: RecordingOptions) {
    const { snapshot, players, panel, plain, control, declared, kept } = page;
    const hasTracks = (player: ElementNode): boolean => reader.tracksOf(player).some(({ isChapters }) => !isChapters);
    const [main, ...others] = players;
    const shown = [...(panel?.blocks ?? []), ...(plain ? blocksInSpan(plain) : [])];
    const isInBody = shown.filter((block) => kept[block]).length > shown.length / 2;
    this.#page = page;
    this.#labels = labels;
    this.isSubject = page.isSubject(main !== undefined && hasTracks(main));
    this.isOffered = shown.length > 0 || players.some(hasTracks) || Boolean(control ?? declared.transcript);
    this.isOn = this.isOffered && (isOn ?? (this.isSubject || isInBody));
    this.sources = (this.isOn ? [main, ...others] : []).flatMap(
      (player) => sourceOf(page, player, reader, wishes) ?? [],
    );

    const own = this.sources.find(({ player }) => player === main);
    const lacksText = this.isOn && shown.length === 0 && !own?.cues.length;
    this.#declared =
      lacksText && declared.transcript && !isPrinted(declared.transcript, snapshot.blocks) ? declared.transcript : '';
    this.control = lacksText && !declared.transcript ? control : undefined;
    const lacks = this.sources.flatMap(({ lack }) => lack ?? []);
    if (own?.id === PANEL_ID && endsEarly(page)) lacks.push('panel-short');
    this.lacks = [...new Set<TranscriptLack>(this.control ? ['panel', ...lacks] : lacks)];

    this.#description = this.isSubject ? descriptionBlocks(page) : [];
    const block = this.isSubject && main ? snapshot.blocks[main.block] : undefined;
    this.#playerBlocks = block && !block.text && block.media.length === 1 ? [block.index] : [];
    this.overlay = new Set(this.isSubject ? overlayBlocks(page) : []);
    // Each later verdict outranks the earlier ones.
    if (this.isSubject) this.#judge([...this.overlay, ...cardBlocks(page), ...page.chat], false);
    this.#judge(this.#description, true);
    // A panel goes only if the note has a track in another language, or the user has turned it off.
    const isOtherText = own !== undefined && own.cues.length > 0 && own.replaced.length === 0;
    if (this.isOn || isOn === false)
      this.#judge([...shown, ...page.moreRows, panel?.label?.index ?? []].flat(), this.isOn && !isOtherText);
    for (const each of [this.#playerBlocks, own?.replaced ?? [], own?.label?.index ?? []].flat())
      this.written.add(each);
    this.#judge(this.written, true);
  }

  get hasContent(): boolean {
    return this.isSubject || this.sources.length > 0;
  }

  get rows(): ElementNode | undefined {
    return this.#page.panel?.box;
  }

  get meta(): Metadata {
    return this.isSubject ? metadataOf(this.#page) : this.#page.meta;
  }

  accountsFor(element: ElementNode): boolean {
    const { panel, control } = this.#page;
    return this.isOn && (element === panel?.undrawn ? this.sources[0]?.id !== PANEL_ID : element.source === control);
  }

  write(nodes: DocumentNode[], kept: Kept): DocumentNode[] {
    const { transcript: title } = this.#labels;
    let all = withDeclared(withPlainMarked(nodes, this.#page), this.#declared, title);
    const inPageOrder = this.sources.toSorted((one, other) => (one.player?.index ?? 0) - (other.player?.index ?? 0));
    for (const [at, source] of inPageOrder.entries()) {
      const name = source.player?.attributes.title || source.player?.attributes['aria-label'] || at + 1;
      all = withSource(all, source, this.#page, {
        kept,
        isSubject: this.isSubject,
        title: inPageOrder.length > 1 ? `${title} (${name})` : title,
      });
    }
    const hasFacts = this.isSubject && this.#playerBlocks.every((block) => kept[block]);
    return hasFacts ? [...factNodes(this.#page, this.#labels, this.#description, this.#playerBlocks), ...all] : all;
  }

  /** Returns the transcript alone, for a template that asks for one which the body leaves out. */
  markdownIn(clipper: Clipper, style: MarkdownStyle): string {
    return partTranscript(clipper.document(clipper.select({ recording: this }), style), style)?.transcript ?? '';
  }

  #judge(blocks: Iterable<number>, keep: boolean): void {
    for (const block of blocks) this.verdicts.set(block, keep);
  }
}

/** A panel that draws only some rows has its own warning, and the rows of another part may go on from this one. */
function endsEarly({ panel, duration = 0, moreRows }: RecordingPage): boolean {
  const left = duration - (panel?.cues.at(-1)?.start ?? duration);
  return !panel?.undrawn && moreRows.length === 0 && left > Math.max(MAX_SILENT_SECONDS, duration / 2);
}
