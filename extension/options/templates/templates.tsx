import type { VNode } from 'preact';
import { DEFAULT_TEMPLATE } from '../../../src/note/note.ts';
import { CodedError } from '../../i18n/errors.ts';
import { t } from '../../i18n/translate.ts';
import { isAutomatic, setAutomatic } from '../../prompts/automatic.ts';
import { templateFolder } from '../../save/paths.ts';
import { readTriggers } from '../../save/triggers.ts';
import { fillTemplate } from '../../save/write-note.ts';
import { sampleInput } from '../../set-up/sample.ts';
import type { Settings } from '../../storage/settings.ts';
import { type Template, templatesRecord } from '../../storage/templates.ts';
import { Button } from '../../ui/button.tsx';
import { type Commit, Section } from '../../ui/fields.tsx';
import { Entries } from '../entries.tsx';
import { AutomaticField, type EditedTemplate } from './automatic-field.tsx';
import { TemplateForm } from './form.tsx';
import { mayHavePrompts } from './has-prompts.ts';
import { ObsidianImport } from './import.tsx';
import { STARTERS, starterTemplate } from './starters.ts';

interface Props {
  templates: Template[];
  settings: Settings;
  commit: Commit;
}

export function Templates({ templates, settings: { destinations, model }, commit }: Props): VNode {
  const storedAs = ({ id }: Template): Template | undefined => templates.find((each) => each.id === id);

  function save({ isAutomatic: chosen, ...entry }: EditedTemplate): Promise<boolean> {
    const triggers = readTriggers(entry.patterns);
    const patterns = [...new Set(triggers.map(({ text }) => text))];
    const template = { ...entry, name: entry.name.trim() || t('untitledTemplate'), patterns };
    return commit(async () => {
      const invalid = triggers.find(({ isValid }) => !isValid);
      if (invalid) throw new CodedError('invalidPattern', invalid.text);
      // This throws for a broken pattern.
      templateFolder({ ...(await fillTemplate(sampleInput(), template)), template });
      const earlier = storedAs(template);
      const isOn = mayHavePrompts(template) && (chosen ?? (earlier && (await isAutomatic(earlier, model))));
      await setAutomatic(template, isOn ? model : undefined);
      await templatesRecord.update((stored) => {
        const index = stored.findIndex(({ id }) => id === template.id);
        return index < 0 ? [...stored, template] : stored.with(index, template);
      });
    });
  }

  async function remove(template: Template): Promise<void> {
    await setAutomatic(template, undefined);
    await templatesRecord.update((stored) => stored.filter(({ id }) => id !== template.id));
  }

  return (
    <Entries<EditedTemplate>
      title={t('templates')}
      intro={t('templatesIntro')}
      addLabel={t('addTemplate')}
      entries={templates}
      nameOf={({ name }) => name}
      itemOf={({ id }) => `template:${id}`}
      summaryOf={({ patterns }) => patterns.join(', ') || t('pickedByHand')}
      create={() => ({ id: crypto.randomUUID(), name: '', patterns: ['*'], ...DEFAULT_TEMPLATE })}
      save={save}
      remove={(template) => commit(() => remove(template))}
      renderForm={(template, change) => (
        <TemplateForm
          template={template}
          destinations={destinations}
          change={change}
          promptFields={
            <AutomaticField
              template={template}
              stored={storedAs(template)}
              model={model}
              onChange={(isOn) => change({ isAutomatic: isOn })}
            />
          }
        />
      )}
    >
      <Section title={t('starters')} intro={t('startersIntro')}>
        <footer>
          {STARTERS.map(starterTemplate).map((starter) => (
            <Button
              key={starter.id}
              name={starter.id}
              disabled={templates.some(({ id }) => id === starter.id)}
              label={t('addStarter', starter.name)}
              onClick={() => save(starter)}
            />
          ))}
        </footer>
      </Section>
      <ObsidianImport />
    </Entries>
  );
}
