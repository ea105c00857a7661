import type { ObsidianTemplate } from '../../../src/note/obsidian/file.ts';
import type { UnsupportedPart } from '../../../src/note/obsidian/job.ts';
import type { NoteTemplate } from '../../../src/note/template.ts';
import type { Action } from '../../destinations/descriptor.ts';
import { BLANK_TARGETS } from '../../destinations/targets.ts';
import { uiMessageOf } from '../../i18n/errors.ts';
import { type MessageKey, type UiMessage, uiMessage } from '../../i18n/ui-message.ts';
import { templateWarnings } from '../../save/template-warning.ts';
import { readTriggers } from '../../save/triggers.ts';
import { fillTemplate } from '../../save/write-note.ts';
import { readJsonFile } from '../../set-up/backup.ts';
import { sampleInput } from '../../set-up/sample.ts';
import { adoptDestinations } from '../../storage/destinations.ts';
import { type Template, templatesRecord } from '../../storage/templates.ts';
import { mayHavePrompts } from './has-prompts.ts';

/** The result of importing one template, or a file that has none. */
export interface Imported {
  name: string;
  outcome: 'added' | 'known' | 'refused';
  /** The features that do not carry over, or the reason for the refusal. */
  remarks: UiMessage[];
}

interface Read extends Pick<Imported, 'name' | 'remarks'> {
  template?: Template;
}

/** Adds the templates from Obsidian Web Clipper files in one write. Invalid ones are skipped, and none is replaced. */
export async function importObsidianFiles(files: File[]): Promise<Imported[]> {
  const all = (await Promise.all(files.map(readFile))).flat();
  const added = new Set<Template>();
  await templatesRecord.update((stored) => {
    const known = new Set(stored.map(contentOf));
    for (const { template } of all) {
      if (template && !known.has(contentOf(template))) added.add(template);
      if (template) known.add(contentOf(template));
    }
    return [...stored, ...added];
  });
  await adoptDestinations();
  return all.map(({ name, template, remarks }) => ({
    name,
    remarks,
    outcome: !template ? 'refused' : added.has(template) ? 'added' : 'known',
  }));
}

function contentOf({ name, note, fileName, folder, properties = [], patterns }: Template): string {
  const propertyFields = properties.map(({ name, value, type }) => [name, value, type]);
  return JSON.stringify([name, note, fileName, folder, patterns, propertyFields]);
}

async function readFile(file: File): Promise<Read[]> {
  const { readObsidianFile } = await import('../../../src/note/obsidian/file.ts');
  const refusal = (reason: UiMessage, name = ''): Read => ({ name: name || file.name, remarks: [reason] });
  try {
    const templates = readObsidianFile(await readJsonFile(file));
    if (templates.length === 0) return [refusal(uiMessage('importNotObsidian'))];
    return await Promise.all(
      templates.map((each) => {
        if (!('field' in each))
          return convert({ ...each, name: each.name.trim() || file.name.replace(/\.json$/i, '') });
        return refusal(each.field ? uiMessage('importField', each.field) : uiMessage('importNotObsidian'), each.name);
      }),
    );
  } catch (error) {
    return [refusal(uiMessageOf(error))];
  }
}

async function convert({ behavior, vault, context, triggers: lines, ...rest }: ObsidianTemplate): Promise<Read> {
  const triggers = readTriggers(lines);
  const action = actionFor(behavior) ?? actionFor('create');
  const template: Template = {
    ...rest,
    id: crypto.randomUUID(),
    patterns: triggers.filter(({ isValid }) => isValid).map(({ text }) => text),
    destination: action?.name,
    // A template with a folder, even `/`, adds to the note that it names and not to the one in the options.
    folder: rest.folder?.trim() || (action?.addsTo ? '/' : undefined),
  };
  const remarks = [
    ...templateWarnings(await fillTemplate(sampleInput(), template)),
    ...(await describeUnsupported(template)),
    ...triggers.filter(({ isValid }) => !isValid).map(({ text }) => uiMessage('unsupportedTrigger', text)),
    mayHavePrompts(template) && uiMessage('importedPrompts'),
    mayHavePrompts(template) && context.trim() !== '' && uiMessage('unsupportedContext'),
    behavior === 'overwrite' && uiMessage('unsupportedOverwrite'),
    vault !== '' && uiMessage('unsupportedVault', vault),
  ];
  return { name: template.name, template, remarks: remarks.filter((remark) => remark !== false) };
}

function actionFor(behavior: string): Action | undefined {
  return BLANK_TARGETS.find(({ action }) => action.behaviors?.includes(behavior))?.action;
}

const UNSUPPORTED: Record<UnsupportedPart['kind'], MessageKey> = {
  variable: 'unsupportedVariable',
  filter: 'unsupportedFilter',
  syntax: 'unsupportedSyntax',
};

/** Lists the features of an imported template that Pith does not support. */
export async function describeUnsupported(template: NoteTemplate): Promise<UiMessage[]> {
  if (template.language !== 'obsidian') return [];
  const { unsupportedPartsOf } = await import('../../../src/note/obsidian/source.ts');
  return unsupportedPartsOf(template).map(({ kind, subject }) => uiMessage(UNSUPPORTED[kind], subject));
}
