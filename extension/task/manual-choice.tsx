import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { addressesIn, withOnly } from '../../src/assemble/manual.ts';
import { MAX_MANUAL_PAGES } from '../../src/assemble/requests.ts';
import type { Contents } from '../../src/contents/contents.ts';
import type { Target } from '../destinations/targets.ts';
import { uiMessageOf } from '../i18n/errors.ts';
import { t } from '../i18n/translate.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';
import { linkToPage, withLink } from '../messaging/page-link.ts';
import type { ManualRequest } from '../messaging/save-result.ts';
import { useAwaited } from '../ui/hooks.ts';
import { Choices, type Offers } from './buttons.tsx';
import { PageTree } from './page-tree.tsx';
import { ReportView } from './report-view.tsx';

interface Props extends Omit<Offers, 'run'> {
  tabId: number;
  run(target: Target, manual: ManualRequest): void;
}

/** Reads the table of contents, and lets the user choose the pages, the form and the target. */
export function ManualChoice(props: Props): VNode {
  const contents = useAwaited(() => contentsOf(props.tabId).catch(uiMessageOf), []);
  if (contents && 'entries' in contents) return <Form {...props} contents={contents} />;
  return (
    <ReportView summary={contents ?? uiMessage('manualReading')}>
      <Choices {...props} targets={[]} run={() => {}} />
    </ReportView>
  );
}

async function contentsOf(tabId: number): Promise<Contents | UiMessage> {
  const link = await linkToPage(await browser.tabs.get(tabId));
  return (await withLink(link, ({ call }) => call('readContents'))) ?? uiMessage('manualNoContents');
}

function Form({
  contents: { title, entries, isPartial },
  targets,
  labelOf,
  run,
}: Props & { contents: Contents }): VNode {
  const all = addressesIn(entries);
  const [ticked, setTicked] = useState(() => new Set(all.slice(0, MAX_MANUAL_PAGES)));
  const [asSet, setAsSet] = useState(true);
  const warnings = [
    ...(isPartial ? [uiMessage('manualPartial')] : []),
    ...(all.length > MAX_MANUAL_PAGES ? [uiMessage('manualLimit', MAX_MANUAL_PAGES)] : []),
  ];
  const offered = ticked.size === 0 ? [] : targets.filter((target) => !asSet || takesSet(target));
  return (
    <ReportView summary={uiMessage('manualTicked', title, ticked.size, all.length)} warnings={warnings}>
      <PageTree entries={entries} ticked={ticked} onChange={setTicked} />
      <fieldset class="forms">
        {[true, false].map((value) => (
          <label key={String(value)}>
            <input
              type="radio"
              name="form"
              value={value ? 'set' : 'one'}
              checked={asSet === value}
              onChange={() => setAsSet(value)}
            />
            {t(value ? 'manualAsSet' : 'manualAsOne')}
          </label>
        ))}
      </fieldset>
      <Choices
        targets={offered}
        labelOf={labelOf}
        run={(target) => run(target, { title, entries: withOnly(entries, ticked), listed: all, asSet })}
      />
    </ReportView>
  );
}

export function takesSet({ action }: Target): boolean {
  return !action.adds && !action.isOneNote;
}
