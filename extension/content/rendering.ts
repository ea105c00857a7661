import { anchorsOf } from '../../src/document/anchors.ts';
import { imagesOf } from '../../src/document/contents.ts';
import { escapeUrl } from '../../src/markdown/escape.ts';
import type { MarkdownStyle } from '../../src/markdown/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { uiMessage } from '../i18n/ui-message.ts';
import { timed } from '../in-page/timed.ts';
import type { Draft } from '../messaging/draft.ts';
import type { MarkedBody } from '../messaging/marker-api.ts';
import type { Capture, PageConfig, Preview, Reading } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import { countInPageImages, loadedImages } from './loaded-images.ts';
import { buildPreview, missingFrom } from './preview.ts';
import { unreadMessages } from './unread-messages.ts';

/** Builds the preview and the capture, which share one conversion to Markdown where they can. */
export class Rendering {
  readonly #choices: UserChoices;
  readonly #config: PageConfig;
  #last: { key: string; body: MarkedBody } | undefined;

  constructor(choices: UserChoices, config: PageConfig) {
    this.#choices = choices;
    this.#config = config;
  }

  preview(): Preview {
    const start = performance.now();
    const { links } = this.#config.style;
    // Each part is shown on its own, so it cannot refer to link definitions in another.
    const body = this.#body({ links: links === 'reference' ? 'inline' : links });
    const preview = buildPreview(this.#choices, body, this.#config.style);
    return { ...preview, snapshotId: this.#choices.snapshotId, cost: performance.now() - start };
  }

  reading(): Reading {
    const start = performance.now();
    const { current, marksOnly, snapshotId } = this.#choices;
    const { clipper, snapshot, selection } = current;
    const style = { ...this.#config.style, inPageImages: true };
    return {
      nodes: marksOnly ? [] : clipper.extendedDocument(selection, style),
      anchors: anchorsOf(snapshot),
      quotations: marksOnly ? this.#body(style).markdown : '',
      missing: missingFrom(this.#choices, style),
      loadedImages: loadedImages(snapshot, selection),
      snapshotId,
      cost: performance.now() - start,
    };
  }

  capture(draft: Draft, inPageImages = false): Capture {
    const { style, fingerprints, isPrivate } = this.#config;
    const { page, current, others, meta, selectionOnly, marksOnly } = this.#choices;
    const { clipper, snapshot, scoring } = page;
    const { nodes, markdown, quotations = '', text, images } = this.#body({ links: style.links, inPageImages });
    if (!markdown && draft.note === undefined) throw new CodedError('errorNothingKept');
    if (draft.note?.trim() === '') throw new CodedError('errorEmptyNote');
    const lacksImages = style.images && !marksOnly && !(inPageImages && draft.note === undefined);
    const pages = lacksImages ? [current, ...others.map((other) => other.page)] : [];
    const lacking = pages.reduce((sum, each) => sum + countInPageImages(each.snapshot, each.selection), 0);
    const fingerprint = fingerprints && !selectionOnly ? clipper.fingerprint(scoring.method) : undefined;
    return {
      meta,
      pageUrl: snapshot.url,
      identity: page.identified.identity,
      sourceId: this.#choices.sourceId,
      document: nodes,
      anchors: anchorsOf(current.snapshot),
      style,
      quotations,
      text,
      images,
      draft,
      fingerprint,
      isPrivate,
      fromFrames: this.#fromFrames(),
      warnings: [...unreadMessages(this.#choices), ...(lacking > 0 ? [uiMessage('imagesInPage', lacking)] : [])],
    };
  }

  #fromFrames(): Capture['fromFrames'] {
    const { frames, memory } = this.#choices;
    // An edited note may hold a frame that can no longer be read.
    if (frames.contents.length === 0 && !memory.draft.origin?.frames) return undefined;
    const images = frames.contents.flatMap(({ nodes }) => imagesOf(nodes));
    return { images: images.filter((url) => !url.startsWith('data:')).map(escapeUrl) };
  }

  #body({ links, inPageImages = false }: Pick<MarkdownStyle, 'links' | 'inPageImages'>): MarkedBody {
    const { revision, current, marks, marksOnly } = this.#choices;
    const key = `${revision} ${links} ${inPageImages}`;
    if (this.#last?.key !== key) {
      const { clipper, selection } = current;
      const style = { ...this.#config.style, links, inPageImages };
      const render = (): MarkedBody =>
        (marksOnly ? marks?.alone(style) : marks?.inBody(clipper, selection, style)) ??
        clipper.render(selection, style);
      this.#last = { key, body: timed('markdown', render) };
    }
    return this.#last.body;
  }
}
