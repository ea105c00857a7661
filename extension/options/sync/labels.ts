// Names items and their fields with the words that they have elsewhere in Pith.
import { labelOf, titleOf } from '../../destinations/labels.ts';
import { findTarget } from '../../destinations/targets.ts';
import { t } from '../../i18n/translate.ts';
import type { MessageKey } from '../../i18n/ui-message.ts';
import { displayHost } from '../../storage/sites.ts';
import { destinationOf, splitName } from '../../sync/items.ts';
import { ABSENT, type Item } from '../../sync/merge.ts';

const FIELDS: Record<string, MessageKey> = {
  method: 'method',
  threshold: 'threshold',
  model: 'model',
  bullet: 'bullet',
  emphasis: 'emphasis',
  links: 'links',
  images: 'keepImages',
  theme: 'theme',
  font: 'font',
  size: 'textSize',
  width: 'lineWidth',
  name: 'templateName',
  patterns: 'patterns',
  destination: 'destination',
  folder: 'templateFolder',
  fileName: 'fileName',
  properties: 'properties',
  note: 'templateNote',
  comments: 'includeComments',
  keep: 'keepRules',
  drop: 'dropRules',
  learned: 'syncMatched',
};

const DESTINATION_FIELDS: Record<string, MessageKey> = {
  name: 'destinationName',
  address: 'webdavAddress',
  user: 'webdavUser',
  app: 'noteApp',
  notes: 'folderNotes',
  images: 'folderImages',
  appendTo: 'appendTo',
  vault: 'vault',
  folder: 'obsidianFolder',
  notebook: 'notebook',
  // The notebook's path, where it is known, is shown in place of its id.
  notebookPath: 'notebook',
  port: 'joplinPort',
};

const MODEL_FIELDS: Record<string, MessageKey> = { url: 'modelAddress', name: 'modelName', format: 'modelFormat' };

/** The values of the settings that are picked from a list. */
const VALUES: Record<string, MessageKey> = {
  smart: 'methodSmart',
  density: 'methodDensity',
  inline: 'linksInline',
  reference: 'linksReference',
  none: 'linksNone',
  auto: 'themeAuto',
  light: 'themeLight',
  sepia: 'themeSepia',
  dark: 'themeDark',
  serif: 'fontSerif',
  sans: 'fontSans',
  narrow: 'widthNarrow',
  medium: 'widthMedium',
  wide: 'widthWide',
  openai: 'modelFormatOpenAi',
  anthropic: 'modelFormatAnthropic',
};
const PICKED = ['method', 'links', 'theme', 'font', 'width', 'format'];

export function labelOfItem(name: string, item: Item | undefined): string {
  const [kind, id] = splitName(name);
  const value = item?.value || item?.versions.find((each) => each.value !== ABSENT)?.value || '{}';
  if (kind === 'site') return t('syncSite', displayHost(id));
  if (kind === 'template') return t('syncTemplate', JSON.parse(value).name ?? id);
  if (kind === 'destination') return t('syncDestination', titleOf(destinationOf(name, value)));
  return t('syncSetting', wordFor(id, FIELDS));
}

/** Returns the texts of a value's fields, by their labels. */
export function fieldsOf(name: string, json: string): Map<string, string> {
  if (json === ABSENT) return new Map();
  const [kind, id] = splitName(name);
  const value = JSON.parse(json);
  const { settings, ...fields } = typeof value === 'object' ? value : { [id]: value };
  const labels = kind === 'destination' ? DESTINATION_FIELDS : name === 'setting:model' ? MODEL_FIELDS : FIELDS;
  return new Map(
    Object.entries({ ...fields, ...settings }).map(([field, each]) => [wordFor(field, labels), describe(field, each)]),
  );
}

function describe(field: string, value: unknown): string {
  if (PICKED.includes(field)) return wordFor(String(value), VALUES);
  if (field === 'learned') return textOf(Object.values(value ?? {}).map(({ opening }) => opening));
  const target = field === 'destination' && findTarget(String(value), []);
  return target ? labelOf(target) : textOf(value);
}

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'syncYes' : 'syncNo');
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  return typeof value === 'object' ? Object.values(value ?? {}).join(' · ') : String(value);
}

function wordFor(name: string, words: Record<string, MessageKey>): string {
  const key = words[name];
  return key ? t(key) : name;
}
