import { CodedError } from '../i18n/errors.ts';
import type { PageApi, View } from '../messaging/page-api.ts';
import { downloadFile } from '../save/download-file.ts';
import { fetchImage } from '../save/images/fetch-image.ts';
import { startAdjusting, stopAdjusting } from './adjust/adjust.ts';
import type { UserChoices } from './choices.ts';
import { copyText } from './clipboard.ts';
import { Session } from './session.ts';

/** Serves one port, and holds its session until it closes. */
export class Connection {
  #session: Session | undefined;

  readonly api: PageApi = {
    open: (setup, { highlight, selectionOnly = false }) => {
      if (highlight) stopAdjusting();
      this.close();
      this.#session = new Session(setup, highlight, selectionOnly);
      return { view: this.#session.view(), meta: this.#session.meta, draft: this.#session.draft };
    },
    choose: (choice) => this.#change((choices) => choices.choose(choice)),
    correct: (blocks, keep) => this.#change((choices) => choices.correct(blocks, keep)),
    clearCorrections: () => this.#change((choices) => choices.setCorrections(new Map())),
    restoreRepeats: () => this.#change((choices) => choices.correct(choices.current.droppedRepeats(), true)),
    remember: async () => {
      await this.#opened().remember();
      return this.#opened().view();
    },
    saveDraft: (draft) => {
      this.#opened().draft = draft;
    },
    preview: () => this.#opened().rendering.preview(),
    capture: () => this.#opened().capture(),
    isStale: () => this.#opened().isStale(),
    adjust: () => {
      startAdjusting(this.#opened());
      this.#session = undefined;
    },
    copy: copyText,
    download: downloadFile,
    fetchImage: async (url) => toDataUrl(await fetchImage(url, { referrer: location.href, cache: 'force-cache' })),
  };

  close(): void {
    this.#session?.close();
    this.#session = undefined;
  }

  #opened(): Session {
    if (!this.#session) throw new CodedError('errorPageGone');
    return this.#session;
  }

  #change(change: (choices: UserChoices) => void): View {
    change(this.#opened().choices);
    return this.#opened().view();
  }
}

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
