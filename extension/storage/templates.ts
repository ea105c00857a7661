import * as v from 'valibot';
import { StoredRecord } from './record.ts';

export const TemplatesSchema = v.array(
  v.object({
    id: v.pipe(v.string(), v.nonEmpty()),
    name: v.string(),
    patterns: v.array(v.string()),
    note: v.string(),
    fileName: v.string(),
  }),
);

export type Template = v.InferOutput<typeof TemplatesSchema>[number];

export const templatesRecord = new StoredRecord<Template[]>('templates', TemplatesSchema, []);
