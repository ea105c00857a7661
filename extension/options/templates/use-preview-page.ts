import { useMemo, useState } from 'preact/hooks';
import browser, { type Tabs } from 'webextension-polyfill';
import type { NoteInput } from '../../../src/note/variables.ts';
import { FIXED_TARGETS } from '../../destinations/targets.ts';
import { describeError, t } from '../../i18n/translate.ts';
import { uiMessage } from '../../i18n/ui-message.ts';
import { captureTab } from '../../save/capture.ts';
import { inputOf } from '../../save/compose.ts';
import { withinSeconds } from '../../save/progress.ts';
import { sampleInput } from '../../set-up/sample.ts';
import { useLive } from '../../set-up/use-live.ts';
import { useAwaited } from '../../ui/hooks.ts';

const SAMPLE = '';
const SECONDS_TO_READ = 15;

export interface PreviewPage {
  input: NoteInput;
  /** The id of a tab, or empty for the sample page. */
  chosen: string;
  options: [id: string, title: string][];
  choose(id: string): void;
  hint: string;
}

/** Provides the page that a template is previewed on. The default is the most recently used readable tab. */
export function usePreviewPage(): PreviewPage {
  // The user may open Pith on another page meanwhile.
  const tabs = useLive(readableTabs, 'focus') ?? [];
  const [picked, choose] = useState<string>();

  const tab = picked === undefined ? tabs[0] : tabs.find(({ id }) => String(id) === picked);
  const sample = useMemo(sampleInput, []);
  const read = useAwaited(async () => tab && readTab(tab), [tab?.id, tab?.url]);
  return {
    input: typeof read === 'object' ? read : sample,
    chosen: String(tab?.id ?? SAMPLE),
    options: [
      [SAMPLE, t('samplePage')],
      ...tabs.map(({ id, title, url }): [string, string] => [String(id), title || url || '']),
    ],
    choose,
    hint: typeof read === 'string' ? t('previewPageUnread', read) : t('previewPageHint'),
  };
}

/** Only tabs that Pith may read have a URL. Private tabs are left out, so their titles do not show in this window. */
async function readableTabs(): Promise<Tabs.Tab[]> {
  const tabs = await browser.tabs.query({});
  return tabs
    .filter(({ url = '', incognito, discarded }) => /^(?:https?|file):/.test(url) && !incognito && !discarded)
    .sort((one, other) => (other.lastAccessed ?? 0) - (one.lastAccessed ?? 0));
}

/** Resolves to the error's text if the tab cannot be read. */
function readTab(tab: Tabs.Tab): Promise<NoteInput | string> {
  const timedOut = uiMessage('tabTimedOut', SECONDS_TO_READ);
  const capturing = withinSeconds(
    SECONDS_TO_READ,
    captureTab(tab, { part: 'page', skipsRest: true }, FIXED_TARGETS[0]),
    timedOut,
  );
  return capturing.then(({ capture }) => inputOf(capture), describeError);
}
