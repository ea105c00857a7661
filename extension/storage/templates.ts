import * as v from 'valibot';
import { PROPERTY_TYPES } from '../../src/metadata/property.ts';
import { StoredRecord } from './record.ts';

export const TemplatesSchema = v.array(
  v.object({
    id: v.pipe(v.string(), v.nonEmpty()),
    name: v.string(),
    patterns: v.array(v.string()),
    note: v.string(),
    fileName: v.string(),
    /** The name of a target. One that no longer exists is passed over. */
    destination: v.optional(v.string()),
    /** A path pattern that overrides the destination's own folder or notebook. */
    folder: v.optional(v.string()),
    language: v.optional(v.literal('obsidian')),
    properties: v.optional(
      v.array(v.object({ name: v.string(), value: v.string(), type: v.picklist(PROPERTY_TYPES) })),
    ),
  }),
);

export type Template = v.InferOutput<typeof TemplatesSchema>[number];

export const templatesRecord = new StoredRecord<Template[]>('templates', TemplatesSchema, []);

/** Prefers the template that the user picked to the matching one. Undefined, or an empty id, is the built-in one. */
export function pickTemplate(templates: Template[], matchingId: string, pickedId?: string): Template | undefined {
  const withId = (wanted?: string): Template | undefined => templates.find(({ id }) => id === wanted);
  return pickedId === '' ? undefined : (withId(pickedId) ?? withId(matchingId));
}
