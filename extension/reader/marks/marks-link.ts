import pLimit from 'p-limit';
import type { DescribedPage } from '../../../src/marks/types.ts';
import { CodedError } from '../../i18n/errors.ts';
import type { Marker } from '../../marker/marker.ts';
import { linkToMarker } from '../../messaging/page-link.ts';
import type { OpenTab, Presenter } from '../../popup/presenter.ts';

/** Keeps the marks of the view and of its page in step. The view's marker loads on demand. */
export class MarksLink {
  /** The page's last description, with which marks work even when it is gone. */
  described: DescribedPage | undefined;
  readonly #presenter: Presenter;
  readonly #onChange: () => void;
  readonly #inTurn = pLimit(1);
  #marker: Promise<Marker> | undefined;
  #snapshotId: number | undefined;
  /** Whether the user has changed marks since the page last loaded them. */
  #hasChanges = false;

  constructor(presenter: Presenter, onChange: () => void) {
    this.#presenter = presenter;
    this.#onChange = onChange;
  }

  async marker(): Promise<Marker> {
    // A private page's marks are not stored, and storage is all that the view and the page share.
    if (this.#presenter.state.openTab?.tab.incognito) throw new CodedError('marksPrivateInReader');
    if (!this.described) await this.sync();
    if (!this.described) throw new CodedError('errorPageGone');
    this.#marker ??= import('./start-marker.ts').then(({ startMarker }) =>
      startMarker({
        described: () => this.described as DescribedPage,
        state: () => this.#presenter.state,
        onChange: () => {
          this.#hasChanges = true;
          this.#onChange();
        },
      }),
    );
    return this.#marker;
  }

  /** The caller has changed the text's elements. */
  redraw(): void {
    void this.#marker?.then((marker) => marker.redraw());
  }

  /** Gives the page the changed marks, and takes the description of a new snapshot. It does nothing if the page is gone. */
  async sync(snapshotId = this.#presenter.state.preview?.snapshotId): Promise<void> {
    const syncing = this.#inTurn(async () => {
      const { openTab, isGone } = this.#presenter.state;
      if (isGone || openTab?.tab.incognito || (snapshotId === this.#snapshotId && !this.#hasChanges)) return;
      const { page, tab } = openTab as OpenTab;
      this.#hasChanges = false;
      await linkToMarker(tab);
      this.described = await page.call('syncMarks');
      this.#snapshotId = snapshotId;
    });
    await Promise.allSettled([syncing]);
  }
}
