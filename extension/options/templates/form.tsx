import type { ComponentChildren, VNode } from 'preact';
import type { Destination } from '../../destinations/destination.ts';
import { labelOf } from '../../destinations/labels.ts';
import { findTarget, targetsOf } from '../../destinations/targets.ts';
import { t } from '../../i18n/translate.ts';
import { templateFolder } from '../../save/paths.ts';
import { fillTemplate } from '../../save/write-note.ts';
import { PatternField } from '../../set-up/pattern-field.tsx';
import type { Template } from '../../storage/templates.ts';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import { Variables } from '../../ui/variables.tsx';
import { mayHavePrompts } from './has-prompts.ts';
import { TemplatePreview } from './preview.tsx';
import { PropertyFields } from './properties.tsx';
import { usePreviewPage } from './use-preview-page.ts';

interface Props {
  template: Template;
  destinations: Destination[];
  change(part: Partial<Template>): void;
  /** These fields show if the template has prompts. */
  promptFields: ComponentChildren;
}

export function TemplateForm({ template, destinations, change, promptFields }: Props): VNode {
  const page = usePreviewPage();
  const filled = useAwaited(() => fillTemplate(page.input, template), [page.input, template]);
  const isObsidian = template.language === 'obsidian';
  const chosen = findTarget(template.destination, destinations);
  const targets = [...targetsOf(destinations), ...(chosen ? [chosen] : [])];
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
      <SelectField
        label={t('destination')}
        name="destination"
        value={chosen?.name ?? ''}
        options={[
          ['', t('lastDestination')],
          ...new Map(targets.map((target) => [target.name, labelOf(target, { template })])),
        ]}
        onChange={(destination) => change({ destination: destination || undefined })}
      />
      <PatternField
        label={t('templateFolder')}
        name="templateFolder"
        placeholder={t('templateFolderPlaceholder')}
        value={template.folder ?? ''}
        example={async () => templateFolder({ folder: filled?.folder, template }) ?? []}
        onChange={(folder) => change({ folder: folder || undefined })}
      />
      <TextField
        label={t('fileName')}
        name="fileName"
        value={template.fileName}
        onChange={(fileName) => change({ fileName })}
      />
      {isObsidian && (
        <PropertyFields properties={template.properties ?? []} onChange={(properties) => change({ properties })} />
      )}
      <TextField
        label={t('templateNote')}
        hint={t(isObsidian ? 'noteHintObsidian' : 'noteHint')}
        name="note"
        rows={isObsidian ? 8 : 13}
        value={template.note}
        onChange={(note) => change({ note })}
      />
      {mayHavePrompts(template) && promptFields}
      <SelectField
        label={t('previewPage')}
        hint={page.hint}
        name="previewPage"
        value={page.chosen}
        options={page.options}
        onChange={page.choose}
      />
      <div class="field">
        <span>{t('variables')}</span>
        <Variables input={page.input} language={template.language} />
      </div>
      <TemplatePreview template={template} filled={filled} />
    </>
  );
}
