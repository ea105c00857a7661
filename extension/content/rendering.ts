import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { phrase } from '../i18n/phrase.ts';
import type { Capture, Draft, Preview, Setup } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import { countInPageImages } from './loaded-images.ts';
import { buildPreview } from './preview.ts';
import { timed } from './timed.ts';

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
    );
    return { ...preview, reading: this.#choices.reading, cost: performance.now() - start };
  }

  capture(draft: Draft, inPageImages = false): Capture {
    const { style, fingerprints, isPrivate } = this.#setup;
    const { page, current, selectionOnly } = this.#choices;
    const { clipper, snapshot, tuning } = page;
    const { markdown, text, images } = this.#body({ links: style.links, inPageImages });
    if (!markdown && draft.note === undefined) throw new CodedError('errorNothingKept');
    if (draft.note?.trim() === '') throw new CodedError('errorEmptyNote');
    const lacksImages = style.images && !(inPageImages && draft.note === undefined);
    const lacking = lacksImages ? countInPageImages(current.snapshot, current.selection) : 0;
    const fingerprint = fingerprints && !selectionOnly ? clipper.fingerprint(tuning.method) : undefined;
    return {
      meta: clipper.meta,
      pageUrl: snapshot.url,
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
    const { revision, current } = this.#choices;
    const key = `${revision} ${links} ${inPageImages}`;
    if (this.#last?.key !== key) {
      const { clipper, selection } = current;
      const style = { ...this.#setup.style, links, inPageImages };
      this.#last = { key, body: timed('markdown', () => clipper.render(selection, style)) };
    }
    return this.#last.body;
  }
}
