import type { Body, MarkdownStyle } from '../../src/markdown/types.ts';
import { CodedError } from '../i18n/errors.ts';
import type { Capture, Draft, Preview, Setup } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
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
    const preview = buildPreview(this.#choices.current, this.#body(links === 'reference' ? 'inline' : links));
    return { ...preview, cost: performance.now() - start };
  }

  capture(draft: Draft): Capture {
    const { style, fingerprints, isPrivate } = this.#setup;
    const { page, selectionOnly } = this.#choices;
    const { clipper, snapshot, tuning } = page;
    const { markdown, text, images } = this.#body(style.links);
    if (!markdown && draft.note === undefined) throw new CodedError('errorNothingKept');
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
    };
  }

  #body(links: MarkdownStyle['links']): Body {
    const { revision, current } = this.#choices;
    const key = `${revision} ${links}`;
    if (this.#last?.key !== key) {
      const { clipper, selection } = current;
      this.#last = { key, body: timed('markdown', () => clipper.render(selection, { ...this.#setup.style, links })) };
    }
    return this.#last.body;
  }
}
