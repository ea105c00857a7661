import type { Metadata } from '../../src/metadata/types.ts';
import type { Draft } from '../messaging/page-api.ts';

/** The drafts at one address. They go by title, since an app can change its article and keep its address. */
export class Drafts {
  readonly #byTitle = new Map<string, Draft>();

  of({ title }: Metadata): Draft {
    return this.#byTitle.get(title) ?? {};
  }

  keep({ title }: Metadata, draft: Draft): void {
    this.#byTitle.set(title, draft);
  }
}
