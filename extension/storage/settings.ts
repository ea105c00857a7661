import * as v from 'valibot';
import { DEFAULT_STYLE } from '../../src/markdown/types.ts';
import type { LanguageModel } from '../../src/prompts/model.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, METHODS } from '../../src/score/types.ts';
import type { Destination } from '../destinations/destination.ts';
import { KINDS_WITH_SET_UP } from '../destinations/kinds.ts';
import { AppearanceSchema } from './appearance.ts';
import { migrateSettings, SETTINGS_KEY } from './migrate.ts';
import { StoredRecord } from './record.ts';

export const SCORE_FIELDS = {
  method: v.picklist(METHODS),
  threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
};

const StoredDestination: v.GenericSchema<unknown, Destination> = v.variant(
  'kind',
  KINDS_WITH_SET_UP.map(({ kind, setUp }) =>
    v.object({
      kind: v.literal(kind),
      id: v.pipe(v.string(), v.regex(/^\w*$/)),
      name: v.string(),
      settings: setUp.schema,
    }),
  ),
);

/** Settings with no list of destinations have one of each kind, under the kind's name. */
const ONE_OF_EACH_KIND: object = Object.fromEntries(
  KINDS_WITH_SET_UP.map(({ kind, setUp }) => [kind, v.optional(setUp.schema)]),
);

const ModelSchema: v.GenericSchema<unknown, LanguageModel> = v.object({
  // A wildcard in an imported address would make Pith ask for more than one host.
  url: v.pipe(v.string(), v.regex(/^https?:\/\/[^\s/\\@*%]+(?:\/|$)/), v.url()),
  name: v.string(),
  format: v.picklist(['openai', 'anthropic']),
});

const StoredSettings = v.object({
  ...ONE_OF_EACH_KIND,
  ...SCORE_FIELDS,
  style: v.object({
    bullet: v.picklist(['-', '*', '+']),
    emphasis: v.picklist(['*', '_']),
    links: v.picklist(['inline', 'reference', 'none']),
    images: v.boolean(),
  }),
  destinations: v.optional(v.array(StoredDestination)),
  /** Whether to leave out text that repeats across a site. */
  siteTemplate: v.boolean(),
  history: v.boolean(),
  reader: v.optional(AppearanceSchema),
  model: v.optional(ModelSchema),
});

export const SettingsSchema = v.pipe(
  StoredSettings,
  v.transform(migrateSettings<v.InferOutput<typeof StoredSettings>>),
);

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  method: DEFAULT_METHOD,
  threshold: DEFAULT_THRESHOLD,
  style: DEFAULT_STYLE,
  destinations: [],
  dropRepeats: false,
  history: true,
};

export const settingsRecord = new StoredRecord(SETTINGS_KEY, SettingsSchema, DEFAULT_SETTINGS);
