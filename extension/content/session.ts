import type { Metadata } from '../../src/metadata/types.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';
import { CodedError } from '../i18n/errors.ts';
import { callBackground } from '../messaging/background-api.ts';
import type { Capture, Draft, Setup, View } from '../messaging/page-api.ts';
import { type PageSource, UserChoices } from './choices.ts';
import { Freshness } from './freshness.ts';
import { Highlighter } from './highlighter.ts';
import { memoryOf } from './memory.ts';
import { Rendering } from './rendering.ts';
import { selectedRange } from './selected-range.ts';
import { timed } from './timed.ts';
import { viewOf } from './view.ts';

/** Reads the live page once, and joins the parts that work on that snapshot to the browser. */
export class Session {
  readonly setup: Setup;
  readonly meta: Metadata;
  readonly choices: UserChoices;
  readonly rendering: Rendering;
  readonly #memory = memoryOf(location.href);
  readonly #range = selectedRange();
  readonly #highlighter = new Highlighter();
  readonly #freshness: Freshness;

  constructor(setup: Setup, highlight: boolean, selectionOnly: boolean) {
    this.setup = setup;
    this.choices = new UserChoices(readPage(this.#range), setup, this.#memory);
    this.rendering = new Rendering(this.choices, setup);
    const { clipper, snapshot, selection } = this.choices.page;
    this.meta = timed('metadata', () => clipper.meta);
    this.#freshness = new Freshness(snapshot, selection);
    if (highlight) this.choices.onRevision = () => this.#paint();
    this.choices.choose({ selectionOnly });
  }

  get draft(): Draft {
    return this.#memory.drafts.of(this.meta);
  }

  set draft(draft: Draft) {
    this.#memory.drafts.keep(this.meta, draft);
  }

  view(): View {
    return viewOf(this.choices, this.setup);
  }

  capture(): Capture {
    return this.rendering.capture(this.draft);
  }

  remember(): Promise<void> {
    return this.choices.remember((rule) => callBackground('rememberSite', rule));
  }

  isStale(): boolean {
    return this.#freshness.isStale(this.choices.page.selection.kept);
  }

  close(): void {
    // A rule that is still being stored must not bring the highlight back.
    this.choices.onRevision = undefined;
    this.#highlighter.clear();
    // The last string that a pattern matched stays in memory, and that may be the whole note.
    /^/.test('');
  }

  #paint(): void {
    const { snapshot, selection } = this.choices.current;
    const range = this.choices.selectionOnly ? this.#range : undefined;
    timed('highlight', () => this.#highlighter.show(snapshot, selection, range));
  }
}

function readPage(range: Range | undefined): PageSource {
  const snapshot = timed('snapshot', () => takeSnapshot(document));
  if (!snapshot.blocks.some((block) => block.text || block.media.length > 0)) {
    throw new CodedError(document.readyState === 'complete' ? 'errorNoText' : 'errorNoTextYet');
  }
  const selected = range && {
    text: String(range),
    read: () => takeSnapshot(range.startContainer.ownerDocument ?? document, { range }),
  };
  return { document, snapshot, selected };
}
