import type { Block } from '../../src/snapshot/types.ts';
import type { Draft } from '../messaging/page-api.ts';
import { Gist, lengthOf } from './gist.ts';

/** A clock or a counter in the text is no change. */
const TOLERATED = { share: 0.1, growth: 40 };

/** An article's draft, and what its edited note was made from. */
export class KeptDraft {
  value: Draft = {};
  #origin: { gist: Gist; selected: string | undefined } | undefined;

  /** `selected` is the text that is being clipped alone, if any is. */
  keep(draft: Draft, body: readonly Block[], selected: string | undefined): void {
    const { note, discarded } = this.value;
    const isFirstEdit = note === undefined && draft.note !== undefined && draft.note !== discarded;
    if (isFirstEdit) this.#origin = { gist: new Gist(body), selected };
    this.value = draft;
  }

  /** An edit of the page must not stand in for a selection that is asked for by name, nor the other way round. */
  forPart(selected: string | undefined): Draft {
    return selected === this.#origin?.selected ? this.value : { ...this.value, note: undefined };
  }

  /** Whether the body has gained or lost text since the page's note was first edited. */
  isBehind(body: readonly Block[]): boolean {
    if (this.value.note === undefined || !this.#origin || this.#origin.selected !== undefined) return false;
    const { gist } = this.#origin;
    return lengthOf(body) > gist.length + TOLERATED.growth || gist.shareIn(body) < 1 - TOLERATED.share;
  }
}
