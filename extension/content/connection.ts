import { answerQueries, parseInBrowser } from '../../src/data/provider.ts';
import type { Highlight } from '../../src/data/queries.ts';
import { comparePages, type PageIdentity } from '../../src/identity/identity.ts';
import { CONVERTER } from '../../src/markdown/converter.ts';
import { mayHaveRecording } from '../../src/recognize/recording.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD } from '../../src/score/types.ts';
import { CodedError } from '../i18n/errors.ts';
import type { PageApi, View } from '../messaging/page-api.ts';
import { copyText } from '../save/clipboard.ts';
import { fetchImage } from '../save/images/fetch-image.ts';
import { readAsFrame } from './as-frame.ts';
import { barScript, redrawBar, startAdjusting, stopAdjusting } from './bar.ts';
import { Clipping } from './clipping.ts';
import { restScript } from './getting.ts';
import { redrawImage } from './loaded-images.ts';
import type { Memories } from './memory.ts';
import { type PageSource, readPage } from './page-source.ts';
import { Session } from './session.ts';
import { isFullArticle, transcriptScript } from './transcript.ts';

const DEFAULT_SCORING = { method: DEFAULT_METHOD, threshold: DEFAULT_THRESHOLD };

/** Serves one port, and holds its session until it closes. */
export class Connection {
  readonly #memories: Memories;
  #session: Session | undefined;
  #read: PageSource | undefined;
  readonly #lifetime = new AbortController();

  readonly api: PageApi = {
    open: async (config, options) => {
      if (globalThis.pithMarker) await globalThis.pithMarker.prepare(options.isShown && !options.staysOpen);
      if (this.#lifetime.signal.aborted) throw new CodedError('errorPageGone');
      if (options.isShown) stopAdjusting();
      this.#session?.close();
      this.#session = undefined;
      const session = new Session(config, options, this.#memories);
      this.#session = session;
      // A recording seldom changes an article's note, so the first view does not wait for it. A save does.
      const { page, mayHaveRecording: isRead } = session.choices;
      if (isRead && !isFullArticle(page)) await session.recording.worthShowing();
      return { ...session.report(), draft: session.draft };
    },
    choose: (values) =>
      this.#change(async (session) => {
        session.choices.choose(values);
        if (!values.transcript) return;
        session.recording.start(true);
        await session.recording.worthShowing();
      }),
    correct: (blocks, keep, snapshotId) =>
      this.#change(({ choices }) => {
        if (snapshotId !== choices.snapshotId) throw new CodedError('errorPageChanged');
        choices.correct(blocks, keep);
      }),
    clearCorrections: () => this.#change(({ choices }) => choices.clearCorrections()),
    restoreRepeats: () => this.#change(({ choices }) => choices.correct(choices.current.droppedRepeats(), true)),
    remember: () => this.#change((session) => session.remember()),
    saveDraft: (draft) =>
      this.#change((session) => {
        session.draft = draft;
      }),
    readFrames: (isRetry) => this.#change((session) => session.readFrames(isRetry)),
    getRest: (scrollsList) => this.#change((session) => session.getRest(scrollsList)),
    stopGetting: () => this.#change((session) => session.stopGetting()),
    readOther: async (url, options) =>
      (await restScript()).readOther(url, options, this.#opened().engineUntil(this.#lifetime.signal)),
    hasContents: async () => (await restScript()).hasContents(),
    readContents: async () => (await restScript()).readContents(this.#lifetime.signal),
    preview: () => this.#opened().preview(),
    reading: () => this.#opened().rendering.reading(),
    syncMarks: async () => {
      await globalThis.pithMarker?.prepare(false);
      return globalThis.pithMarker?.describe(this.#opened().choices.page.snapshot);
    },
    capture: (inPageImages) => this.#opened().capture(inPageImages),
    catchUp: (seen) => {
      const session = this.#opened();
      session.catchUp();
      return session.isNewerThan(seen) ? session.report() : undefined;
    },
    waitForNews: (seen) => this.#opened().waitForNews(seen),
    setShown: (isShown) => {
      if (!isShown) stopAdjusting();
      this.#opened().setShown(isShown);
    },
    adjust: async (targets) => {
      const script = await barScript();
      const session = this.#opened();
      startAdjusting(script, session, targets);
      if (!session.staysOpen) this.#session = undefined;
    },
    ask: async (queries, identity, style) => {
      const page = this.#shown(identity);
      const isAsked = queries.some(([name]) => name === 'transcript') && mayHaveRecording(page.snapshot);
      const choice = isAsked ? this.#memories.find(page.identified)?.saved.transcript : undefined;
      const spoken = isAsked ? await (await transcriptScript()).markdown(page.clipper, choice, style) : '';
      const source = this.#source();
      const highlights = (): Highlight[] | undefined =>
        globalThis.pithMarker?.marksIn(source.snapshot, CONVERTER)?.highlights(style);
      return answerQueries({ ...source, style, highlights, transcript: () => spoken, parse: parseInBrowser }, queries);
    },
    readAsFrame,
    copy: copyText,
    fetchImage: (url) =>
      fetchImage(url, { referrer: location.href, cache: 'force-cache' }).then(toDataUrl, (error: unknown) => {
        const redrawn = url.startsWith('blob:') && redrawImage(this.#source().snapshot, url);
        return redrawn || Promise.reject(error);
      }),
  };

  constructor(memories: Memories) {
    this.#memories = memories;
  }

  close(): void {
    this.#lifetime.abort();
    if (this.#session?.staysOpen) stopAdjusting();
    this.#session?.close();
    this.#session = undefined;
  }

  #opened(): Session {
    if (!this.#session) throw new CodedError('errorPageGone');
    return this.#session;
  }

  /** Checks that the tab still shows the note's page, since a template's selectors run on the live DOM. */
  #shown(identity: PageIdentity): Clipping {
    const session = this.#session;
    const page = session?.isCurrent
      ? session.choices.page
      : new Clipping((session ? readPage() : this.#source()).snapshot, DEFAULT_SCORING);
    if (comparePages(identity, page.identified) !== 'same') throw new CodedError('errorPageGone');
    return page;
  }

  /** A port that only asks for images or data has no session. */
  #source(): PageSource {
    const { page, selected } = this.#session?.choices ?? {};
    if (page) return { document, snapshot: page.snapshot, selected };
    this.#read ??= readPage();
    return this.#read;
  }

  async #change(change: (session: Session) => unknown): Promise<View> {
    const session = this.#opened();
    await change(session);
    redrawBar();
    return session.view();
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
