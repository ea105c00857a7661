import type { VNode } from 'preact';
import { DEFAULT_TEMPLATE, renderNote } from '../../src/note/note.ts';
import { CodedError } from '../i18n/errors.ts';
import { inWords, t } from '../i18n/translate.ts';
import { DESTINATIONS, type DestinationName, OFFERED } from '../messaging/destinations.ts';
import { pathFrom } from '../save/place.ts';
import { templateWarning } from '../save/template-warning.ts';
import { readPatterns } from '../save/url-pattern.ts';
import { PatternField } from '../set-up/pattern-field.tsx';
import { sampleInput } from '../set-up/sample.ts';
import { type Template, templatesRecord } from '../storage/templates.ts';
import type { Commit } from '../ui/commit.ts';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Entries } from './entries.tsx';

const VARIABLES = 'title, url, domain, site, author, published, description, language, content, words, tags, clipped';

export function Templates({ templates, commit }: { templates: Template[]; commit: Commit }): VNode {
  function save(entry: Template): Promise<boolean> {
    const patterns = readPatterns(entry.patterns);
    const template = { ...entry, name: entry.name.trim() || t('template'), patterns: patterns.map(({ text }) => text) };
    return commit(() =>
      templatesRecord.update((stored) => {
        const invalid = patterns.find(({ isValid }) => !isValid);
        if (invalid) throw new CodedError('invalidPattern', invalid.text);
        // This throws for a broken pattern.
        pathFrom(template.folder ?? '', sampleInput());
        const index = stored.findIndex(({ id }) => id === template.id);
        return index < 0 ? [...stored, template] : stored.with(index, template);
      }),
    );
  }

  return (
    <Entries<Template>
      title={t('templates')}
      intro={t('templatesIntro')}
      addLabel={t('addTemplate')}
      entries={templates}
      nameOf={({ name }) => name}
      summaryOf={({ patterns }) => patterns.join(', ') || t('pickedByHand')}
      create={() => ({ id: crypto.randomUUID(), name: '', patterns: ['*'], ...DEFAULT_TEMPLATE })}
      save={save}
      remove={({ id }) => commit(() => templatesRecord.update((stored) => stored.filter((other) => other.id !== id)))}
      renderForm={(template, change) => <TemplateForm template={template} change={change} />}
    />
  );
}

function TemplateForm({ template, change }: { template: Template; change(part: Partial<Template>): void }): VNode {
  const { note, fileName, templateFaults } = renderNote(sampleInput(), template);
  return (
    <>
      <TextField label={t('templateName')} name="name" value={template.name} onChange={(name) => change({ name })} />
      <TextField
        label={t('patterns')}
        hint={t('patternsHint')}
        name="patterns"
        rows={2}
        value={template.patterns.join('\n')}
        onChange={(lines) => change({ patterns: lines.split('\n') })}
      />
      <SelectField<DestinationName | ''>
        label={t('destination')}
        name="destination"
        value={template.destination ?? ''}
        options={[
          ['', t('lastDestination')],
          ...OFFERED.map((name): [DestinationName, string] => [name, t(DESTINATIONS[name].label)]),
        ]}
        onChange={(destination) => change({ destination: destination || undefined })}
      />
      <PatternField
        label={t('templateFolder')}
        name="templateFolder"
        placeholder={t('templateFolderPlaceholder')}
        value={template.folder ?? ''}
        example={() => pathFrom(template.folder ?? '', sampleInput())}
        onChange={(folder) => change({ folder: folder || undefined })}
      />
      <TextField
        label={t('fileName')}
        name="fileName"
        value={template.fileName}
        onChange={(value) => change({ fileName: value })}
      />
      <TextField
        label={t('note')}
        hint={t('noteHint', VARIABLES)}
        name="note"
        rows={13}
        value={template.note}
        onChange={(value) => change({ note: value })}
      />
      <div class="field">
        <span>{t('preview')}</span>
        <div class="sample">
          <p class="error" role="alert">
            {templateFaults.map(templateWarning).map(inWords).join('\n')}
          </p>
          <b>{fileName}</b>
          <pre>{note}</pre>
        </div>
      </div>
    </>
  );
}
