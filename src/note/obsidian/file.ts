// Reads the files that Obsidian Web Clipper exports: a template, or all its settings.
import lzString from 'lz-string';
import * as v from 'valibot';
import { PROPERTY_TYPES } from '../../metadata/property.ts';
import type { NoteTemplate, PropertyTemplate } from '../template.ts';

const PropertyType = v.fallback(v.optional(v.picklist(PROPERTY_TYPES)), undefined);
const text = (fallback = '') => v.nullish(v.string(), fallback);

const TemplateFile = v.object({
  name: text(),
  behavior: text('create'),
  noteContentFormat: v.string(),
  noteNameFormat: text('{{title}}'),
  path: text(),
  vault: text(),
  context: text(),
  properties: v.nullish(v.array(v.object({ name: v.string(), value: text(), type: PropertyType })), []),
  triggers: v.nullish(v.array(v.string()), []),
});

const SettingsFile = v.looseObject({
  template_list: v.array(v.string()),
  property_types: v.fallback(v.array(v.object({ name: v.string(), type: PropertyType })), []),
});

export interface ObsidianTemplate extends NoteTemplate {
  name: string;
  /** How the note is saved, such as `create`, `append-specific` or `prepend-daily`. */
  behavior: string;
  vault: string;
  /** A template for the text that its prompts are about. */
  context: string;
  triggers: string[];
}

/** A template that cannot be read. `field` names the invalid field, and is empty if the entry is no template at all. */
export interface InvalidTemplate {
  name: string;
  field: string;
}

type PropertyTypes = Map<string, PropertyTemplate['type'] | undefined>;

/** `json` is a file's parsed content: a template, a list of them, or the settings. */
export function readObsidianFile(json: unknown): (ObsidianTemplate | InvalidTemplate)[] {
  const settings = v.safeParse(SettingsFile, json);
  if (!settings.success) return [json].flat().map((each) => readTemplate(each));
  const { template_list: ids, property_types: types, ...records } = settings.output;
  const typeOf = new Map(types.map(({ name, type }) => [name, type]));
  return ids.map((id) => readTemplate(unpack(records[`template_${id}`]), typeOf));
}

/** Obsidian Web Clipper stores a template compressed and in chunks, and some exports keep that form. */
function unpack(record: unknown): unknown {
  try {
    return Array.isArray(record) ? JSON.parse(lzString.decompressFromUTF16(record.join(''))) : record;
  } catch {
    return undefined;
  }
}

function readTemplate(json: unknown, typeOf?: PropertyTypes): ObsidianTemplate | InvalidTemplate {
  const parsed = v.safeParse(TemplateFile, json);
  if (!parsed.success) {
    const { name, noteContentFormat, properties } = Object(json);
    const isTemplate = noteContentFormat !== undefined || properties !== undefined;
    return { name: typeof name === 'string' ? name : '', field: (isTemplate && v.getDotPath(parsed.issues[0])) || '' };
  }
  const { noteContentFormat, noteNameFormat, path, properties, ...rest } = parsed.output;
  return {
    ...rest,
    language: 'obsidian',
    note: noteContentFormat,
    fileName: noteNameFormat,
    folder: path,
    properties: properties.map(({ name, value, type }) => ({
      name,
      // The file has a backslash before each quote of a property, beyond JSON's own.
      value: value.replaceAll('\\"', '"'),
      // A name has one type throughout a vault, so the settings overrule the template.
      type: typeOf?.get(name) ?? type ?? 'text',
    })),
  };
}
