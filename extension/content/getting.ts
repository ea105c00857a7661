// The content script's side of "Get the rest".
import { answerQueries, parseInBrowser } from '../../src/data/provider.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { loadScript } from '../in-page/load-script.ts';
import type { PageConfig } from '../messaging/page-api.ts';
import { UserChoices } from './choices.ts';
import { Clipping } from './clipping.ts';
import { readPage } from './page-source.ts';
import { type Engine, IN_PAGE, type RestScript } from './rest.ts';
import { AppliedRule } from './site-rule.ts';

export function restScript(): Promise<RestScript> {
  return loadScript('rest', () => globalThis.pithRest);
}

export function engineFor({ page }: UserChoices, config: PageConfig, signal: AbortSignal): Engine {
  const { defaults, fingerprints, rule, style } = config;
  return {
    signal,
    clipOther(document, snapshot): Clipping {
      const other = new Clipping(snapshot, defaults, { fingerprints });
      new AppliedRule(other, document, defaults).apply(rule, page.scoring);
      other.change({ comments: page.comments });
      return other;
    },
    answer: (document, snapshot, queries) =>
      answerQueries({ document, snapshot, style, parse: parseInBrowser }, queries),
  };
}

/** One run, from the press of the button until it ends or is stopped. */
export class Getting {
  progress = uiMessage('gettingRest');
  readonly isRevealing: boolean;
  /** Resolves to the error, if the run has failed as a whole. */
  readonly ended: Promise<UiMessage | undefined>;
  readonly #lifetime = new AbortController();

  constructor(choices: UserChoices, config: PageConfig, scrollsList: boolean) {
    this.isRevealing = scrollsList || choices.page.unread.some(({ reason }) => IN_PAGE.includes(reason));
    this.ended = this.#run(choices, config, scrollsList).catch(uiMessageOf);
  }

  stop(): void {
    this.#lifetime.abort();
  }

  async #run(choices: UserChoices, config: PageConfig, scrollsList: boolean): Promise<undefined> {
    const { memory, frames } = choices;
    const clipOwn = (snapshot?: Snapshot): Clipping =>
      new UserChoices(snapshot ? { document, snapshot } : readPage(), config, () => memory, 'page', frames).page;
    const onProgress = (progress: UiMessage): void => {
      this.progress = progress;
    };
    await (await restScript()).getRest({
      ...engineFor(choices, config, this.#lifetime.signal),
      memory,
      scrollsList,
      clipOwn,
      onProgress,
    });
  }
}
