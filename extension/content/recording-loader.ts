import { pause } from '../../src/shared/pause.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import type { UserChoices } from './choices.ts';
import { transcriptScript } from './transcript.ts';

/** A view waits this long for a transcript's tracks, so that it seldom shows the note without them first. */
const TRACK_WAIT_MS = 400;

/** Reads the page's recording, and loads the tracks that its transcript needs. */
export class RecordingLoader {
  /** Settles once the clip has its tracks. It is undefined on a page with no recording. */
  loaded: Promise<unknown> | undefined;
  error: UiMessage | undefined;
  /** Settles once the recording has been found. */
  #surveyed: Promise<unknown> | undefined;
  readonly #choices: () => UserChoices;
  readonly #onChange: () => void;

  /** `choices` gives the current ones, since a new snapshot may come while a track loads. */
  constructor(choices: () => UserChoices, onChange: () => void) {
    this.#choices = choices;
    this.#onChange = onChange;
  }

  start(isRetry = false): void {
    const choices = this.#choices();
    if (!choices.mayHaveRecording) return;
    const take = (): unknown => this.#choices().takeRecording() && this.#onChange();
    const surveyed = transcriptScript().then(async (script) => {
      await script.survey(choices.page.clipper, isRetry);
      take();
      return script;
    });
    this.#surveyed = surveyed.catch(() => {});
    this.error = undefined;
    this.loaded = surveyed
      .then((script) => script.load(choices.page.clipper, choices.memory.saved.transcript))
      .then(take)
      .catch(() => {
        this.error = uiMessage('recordingUnread');
        this.#onChange();
      });
  }

  /** Calls `work` once the tracks have been tried, or at once if there are none. Whoever awaits `loaded` waits for it too. */
  afterLoading(work: () => unknown): void {
    if (this.loaded) this.loaded = this.loaded.then(work);
    else work();
  }

  /** Settles when the recording is worth showing, which may be before a slow track has come. */
  async worthShowing(): Promise<void> {
    await this.#surveyed;
    if (this.loaded) await Promise.race([this.loaded, pause(TRACK_WAIT_MS)]);
  }
}
