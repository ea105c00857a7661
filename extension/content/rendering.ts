import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import { timed } from '../in-page/timed.ts';
import type { Capture, Draft, Preview, Setup } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import { countInPageImages } from './loaded-images.ts';
import { buildPreview } from './preview.ts';

/** The preview and the capture of the current choices. They share one conversion to Markdown where they can. */
export class Rendering {
  readonly #choices: UserChoices;
  readonly #setup: Setup;
  #last: { key: string; body: Body } | undefined;

  constructor(choices: UserChoices, setup: Setup) {
    this.#choices = choices;
    this.#setup = setup;
  }

  preview(): Preview {
    const start = performance.now();
    const { links } = this.#setup.style;
    // Each part is shown on its own, so it cannot refer to link definitions in another.
    const preview = buildPreview(
      this.#choices.current,
      this.#body({ links: links === 'reference' ? 'inline' : links }),
      !this.#choices.marksOnly,
    );
    return { ...preview, reading: this.#choices.reading, cost: performance.now() - start };
  }

  capture(draft: Draft, inPageImages = false): Capture {
    const { style, fingerprints, isPrivate } = this.#setup;
    const { page, current, selectionOnly, marksOnly } = this.#choices;
    const { clipper, snapshot, tuning } = page;
    const { markdown, text, images } = this.#body({ links: style.links, inPageImages });
    if (!markdown && draft.note === undefined) throw new CodedError('errorNothingKept');
    if (draft.note?.trim() === '') throw new CodedError('errorEmptyNote');
    const lacksImages = style.images && !marksOnly && !(inPageImages && draft.note === undefined);
    const lacking = lacksImages ? countInPageImages(current.snapshot, current.selection) : 0;
    const fingerprint = fingerprints && !selectionOnly ? clipper.fingerprint(tuning.method) : undefined;
    return {
      meta: clipper.meta,
      pageUrl: snapshot.url,
      identity: page.identified.identity,
      content: markdown,
      text,
      images,
      draft,
      fingerprint,
      isPrivate,
      warnings: lacking > 0 ? [phrase('imagesInPage', lacking)] : [],
    };
  }

  #body({ links, inPageImages = false }: Pick<MarkdownStyle, 'links' | 'inPageImages'>): Body {
    const { revision, current, marks, marksOnly } = this.#choices;
    const key = `${revision} ${links} ${inPageImages}`;
    if (this.#last?.key !== key) {
      const { clipper, selection } = current;
      const style = { ...this.#setup.style, links, inPageImages };
      const render = (): Body =>
        (marksOnly ? marks?.alone(style) : marks?.inBody(clipper, selection, style)) ??
        clipper.render(selection, style);
      this.#last = { key, body: timed('markdown', render) };
    }
    return this.#last.body;
  }
}
