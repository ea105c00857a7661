import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError, t, translate } from '../i18n/translate.ts';
import { useLive } from '../set-up/use-live.ts';
import { removeRecords } from '../storage/record.ts';
import { Button } from '../ui/button.tsx';
import type { Commit } from '../ui/fields.tsx';
import { PageTitle } from '../ui/page.tsx';
import { Data } from './data.tsx';
import { Destinations } from './destinations.tsx';
import { General } from './general.tsx';
import { Model } from './model.tsx';
import { Sites } from './sites.tsx';
import { readStored } from './stored.ts';
import { Sync } from './sync/sync.tsx';
import { Templates } from './templates/templates.tsx';

const SECTIONS = ['general', 'destinations', 'templates', 'model', 'sites', 'sync', 'data'] as const;
const TOAST_MS = 3000;

function sectionInAddress(): (typeof SECTIONS)[number] {
  return SECTIONS.find((name) => location.hash === `#${name}`) ?? 'general';
}

export function OptionsPage(): VNode | null {
  const stored = useLive(readStored, 'storage');
  const [section, setSection] = useState(sectionInAddress);
  const [toast, setToast] = useState<{ text: string; isError: boolean }>();

  useEffect(() => {
    const timer = toast?.isError ? undefined : setTimeout(() => setToast(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  // The address names the section, so that a reload returns to it.
  useEffect(() => history.replaceState(null, '', `#${section}`), [section]);

  const commit: Commit = async (change) => {
    try {
      const said = await change();
      setToast({ text: typeof said === 'string' ? said : t('changeSaved'), isError: false });
      return true;
    } catch (error) {
      setToast({ text: describeError(error), isError: true });
      return false;
    }
  };

  const deleteRecord = (key: string): unknown => confirm(t('confirmDelete', key)) && commit(() => removeRecords([key]));

  if (!stored) return null;
  const contents = {
    general: <General settings={stored.settings} commit={commit} />,
    destinations: (
      <Destinations destinations={stored.settings.destinations} commit={commit} isShown={section === 'destinations'} />
    ),
    templates: <Templates templates={stored.templates} settings={stored.settings} commit={commit} />,
    model: <Model model={stored.settings.model} commit={commit} />,
    sites: <Sites sites={stored.sites} defaults={stored.settings} commit={commit} />,
    sync: <Sync stored={stored} commit={commit} />,
    data: <Data stored={stored} commit={commit} />,
  };
  return (
    <main onKeyDown={({ key }) => key === 'Escape' && setToast(undefined)}>
      <PageTitle text={t('optionsTitle')} />
      <nav>
        {SECTIONS.map((name) => (
          <Button
            key={name}
            name={name}
            aria-current={name === section}
            label={t(name)}
            onClick={() => setSection(name)}
          />
        ))}
      </nav>
      {stored.errors.map(({ key, error }) => (
        <p key={key} class="error-banner" role="alert">
          <span>{translate(error)}</span>
          <Button label={t('delete')} onClick={() => deleteRecord(key)} />
        </p>
      ))}
      {/* Hidden sections stay, and with them whatever was typed and not yet saved. */}
      {SECTIONS.map((name) => (
        <div key={name} id={name} hidden={name !== section}>
          {contents[name]}
        </div>
      ))}
      <footer class="about">
        <a href="/extension/welcome/index.html" target="_blank" rel="noopener">
          {t('gettingStarted')}
        </a>
        <a href="/THIRD-PARTY-NOTICES.txt" target="_blank" rel="noopener">
          {t('licences')}
        </a>
      </footer>
      <div class="toast" role="status">
        {toast && (
          <p>
            <span class={toast.isError ? 'error' : undefined}>{toast.text}</span>
            {toast.isError && (
              <Button name="dismiss" class="link" label={t('dismiss')} onClick={() => setToast(undefined)} />
            )}
          </p>
        )}
      </div>
    </main>
  );
}
