import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { uiMessageOf } from '../../i18n/errors.ts';
import { t, translate } from '../../i18n/translate.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import { FileButton } from '../../set-up/file-button.tsx';
import { Section } from '../../ui/fields.tsx';
import { type Imported, importObsidianFiles } from './import-files.ts';

const OUTCOMES: Record<Imported['outcome'], MessageKey> = {
  added: 'importAdded',
  known: 'importKnown',
  refused: 'importRefused',
};

export function ObsidianImport(): VNode {
  const [report, setReport] = useState<Imported[]>([]);

  async function load(files: File[]): Promise<void> {
    const refuseAll = (error: unknown): Imported[] =>
      files.map(({ name }) => ({ name, outcome: 'refused', remarks: [uiMessageOf(error)] }));
    setReport([]);
    setReport(await importObsidianFiles(files).catch(refuseAll));
  }

  return (
    <Section title="Obsidian Web Clipper" intro={t('importObsidianIntro')}>
      <footer>
        <FileButton label={t('importTemplates')} name="obsidian-files" multiple onPick={load} />
      </footer>
      <div class="report" role="status">
        {report.map(({ name, outcome, remarks }, index) => (
          <div key={index}>
            <p class={outcome === 'refused' ? 'error' : undefined}>{t(OUTCOMES[outcome], name)}</p>
            {remarks.map((remark, line) => (
              <small key={line}>{translate(remark)}</small>
            ))}
          </div>
        ))}
      </div>
    </Section>
  );
}
