import type { ObsidianTemplate } from '../../../src/note/obsidian/file.ts';
import { faultOf } from '../../i18n/errors.ts';
import { type Phrase, phrase } from '../../i18n/phrase.ts';
import type { DestinationName } from '../../messaging/destinations.ts';
import { fillTemplate } from '../../save/compose.ts';
import { templateWarnings } from '../../save/template-warning.ts';
import { readTriggers } from '../../save/triggers.ts';
import { readJsonFile } from '../../set-up/json-file.ts';
import { sampleInput } from '../../set-up/sample.ts';
import { type Template, templatesRecord } from '../../storage/templates.ts';
import { describeLacks } from './lacks.ts';

/** What became of one template, or of a file that has none. */
export interface Imported {
  name: string;
  outcome: 'added' | 'known' | 'refused';
  /** What does not carry over, or why it was refused. */
  remarks: Phrase[];
}

interface Read extends Pick<Imported, 'name' | 'remarks'> {
  template?: Template;
}

/** Adds the templates in Obsidian Web Clipper's files, in one write. A bad one costs no other, and none is replaced. */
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
  return all.map(({ name, template, remarks }) => ({
    name,
    remarks,
    outcome: !template ? 'refused' : added.has(template) ? 'added' : 'known',
  }));
}

function contentOf({ name, note, fileName, folder, properties = [], patterns }: Template): string {
  return JSON.stringify([
    name,
    note,
    fileName,
    folder,
    patterns,
    properties.map(({ name, value, type }) => [name, value, type]),
  ]);
}

async function readFile(file: File): Promise<Read[]> {
  const { readObsidianFile } = await import('../../../src/note/obsidian/file.ts');
  const refusal = (reason: Phrase, name = ''): Read => ({ name: name || file.name, remarks: [reason] });
  try {
    const templates = readObsidianFile(await readJsonFile(file));
    if (templates.length === 0) return [refusal(phrase('importNotObsidian'))];
    return await Promise.all(
      templates.map((each) => {
        if (!('field' in each))
          return convert({ ...each, name: each.name.trim() || file.name.replace(/\.json$/i, '') });
        return refusal(each.field ? phrase('importField', each.field) : phrase('importNotObsidian'), each.name);
      }),
    );
  } catch (error) {
    return [refusal(faultOf(error))];
  }
}

async function convert({ behavior, vault, triggers: lines, ...rest }: ObsidianTemplate): Promise<Read> {
  const triggers = readTriggers(lines);
  const adds = /^(?:append|prepend)/.test(behavior);
  const destination: DestinationName = behavior.endsWith('daily')
    ? 'obsidian-daily'
    : adds
      ? 'obsidian-append'
      : 'obsidian-new';
  const template: Template = {
    ...rest,
    id: crypto.randomUUID(),
    patterns: triggers.filter(({ isValid }) => isValid).map(({ text }) => text),
    destination,
    // With a folder of its own, even the top one, it adds to the note that it names and not to that of the options.
    folder: rest.folder?.trim() || (destination === 'obsidian-append' ? '/' : undefined),
  };
  const remarks = [
    ...templateWarnings(await fillTemplate(sampleInput(), template)),
    ...(await describeLacks(template)),
    ...triggers.filter(({ isValid }) => !isValid).map(({ text }) => phrase('lackTrigger', text)),
    behavior.startsWith('prepend') && phrase('lackPrepend'),
    behavior === 'overwrite' && phrase('lackOverwrite'),
    vault !== '' && phrase('lackVault', vault),
  ];
  return { name: template.name, template, remarks: remarks.filter((remark) => remark !== false) };
}
