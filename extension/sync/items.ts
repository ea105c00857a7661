// Splits the stored records into items that change independently, and puts items back. An item's name is `KIND:ID`, and
// its value is JSON. Both are in `storage.sync`, so they must not change.
import * as v from 'valibot';
import type { Destination } from '../destinations/destination.ts';
import { isSameDestination, setUpOf, withDestinations } from '../destinations/kinds.ts';
import type { SiteRule } from '../messaging/page-api.ts';
import { DEFAULT_APPEARANCE } from '../storage/appearance.ts';
import { SETTINGS_KEY, toStored } from '../storage/migrate.ts';
import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../storage/settings.ts';
import { SiteRuleSchema } from '../storage/sites.ts';
import { type Template, TemplatesSchema } from '../storage/templates.ts';
import { ABSENT } from './merge.ts';

export interface Records {
  settings: Settings;
  templates: Template[];
  sites: Record<string, SiteRule>;
}

type Kind = 'setting' | 'style' | 'reader' | 'destination' | 'template' | 'site';

/** A site's consent to requests that the user has not asked for holds only on the device where it was given. */
const SITE_CONSENTS = ['getsRest'];

const NEW_INSTALLATION: Records = { settings: DEFAULT_SETTINGS, templates: [], sites: {} };

export const DEFAULT_ITEMS = itemsOf(NEW_INSTALLATION);

export function splitName(name: string): [kind: Kind, id: string] {
  const colon = name.indexOf(':');
  return [name.slice(0, colon) as Kind, name.slice(colon + 1)];
}

export function isDestination(name: string): boolean {
  return splitName(name)[0] === 'destination';
}

/** The settings that are not named here, such as the switch for history, stay on the device. */
export function itemsOf({ settings, templates, sites }: Records): Map<string, string> {
  const { method, threshold, style, reader = DEFAULT_APPEARANCE, destinations, model } = settings;
  const kinds: Record<Kind, [id: string, value: unknown][]> = {
    // The model is one item, since a name from one device makes no sense at an address from another.
    setting: Object.entries({ method, threshold, ...(model && { model }) }),
    style: Object.entries(style),
    reader: Object.entries(reader),
    destination: destinations.map((each) => [
      `${each.kind}@${each.id}`,
      { name: each.name, settings: without(each.settings as object, consentsOf(each)) },
    ]),
    template: templates.map(({ id, ...template }) => [id, template]),
    site: Object.entries(sites).map(([site, rule]) => [site, without(rule, SITE_CONSENTS)]),
  };
  return new Map(
    Object.entries(kinds).flatMap(([kind, items]) => items.map(([id, value]) => [`${kind}:${id}`, toJson(value)])),
  );
}

/** Gives an item a value, and keeps the consents that it has on this device. A new item goes to the end of its list. */
export function withItem(records: Records, name: string, json: string): Records {
  const { settings, templates, sites } = records;
  const [kind, id] = splitName(name);
  const value = json === ABSENT ? undefined : JSON.parse(json);
  const withSettings = (part: Partial<Settings>): Records => ({ ...records, settings: { ...settings, ...part } });
  switch (kind) {
    case 'setting':
      return withSettings({ [id]: value });
    case 'style':
      return withSettings({ style: { ...settings.style, [id]: value } });
    case 'reader':
      return withSettings({ reader: { ...(settings.reader ?? DEFAULT_APPEARANCE), [id]: value } });
    case 'destination':
      return withSettings({ destinations: withDestination(settings.destinations, destinationOf(name, json), !value) });
    case 'template': {
      const others = templates.filter((each) => each.id !== id);
      return { ...records, templates: value ? [...others, { ...value, id }] : others };
    }
    case 'site': {
      const { [id]: own, ...others } = sites;
      return { ...records, sites: value ? { ...others, [id]: { ...value, ...only(own, SITE_CONSENTS) } } : others };
    }
  }
}

/** Whether the value is valid, and comes back whole from storage. One with a field of a newer Pith does not. */
export function isUnderstood(name: string, json: string): boolean {
  try {
    const { settings, templates, sites } = withItem(NEW_INSTALLATION, name, json);
    const stored = itemsOf({
      settings: v.parse(SettingsSchema, toStored(SETTINGS_KEY, settings)),
      templates: v.parse(TemplatesSchema, templates),
      sites: v.parse(v.record(v.string(), SiteRuleSchema), sites),
    });
    return (stored.get(name) ?? ABSENT) === json;
  } catch {
    return false;
  }
}

export function destinationOf(name: string, json: string): Destination {
  const [kind = '', id = ''] = splitName(name)[1].split('@');
  return { name: '', settings: {}, ...(json !== ABSENT && JSON.parse(json)), kind, id };
}

function withDestination(all: Destination[], changed: Destination, isDeleted: boolean): Destination[] {
  const own = all.find((each) => isSameDestination(each, changed));
  if (isDeleted) return all.filter((each) => each !== own);
  const settings = { ...(changed.settings as object), ...only(own?.settings as object, consentsOf(changed)) };
  return withDestinations(all, [{ ...changed, settings }]);
}

function consentsOf(destination: Destination): string[] {
  return setUpOf(destination)?.consents ?? [];
}

function without(record: object, names: string[]): object {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

function only(record: object | undefined, names: string[]): object {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => names.includes(name)));
}

/** Sorts the members of objects, so that equal values have equal texts. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, each) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([one], [other]) => (one < other ? -1 : 1)))
      : each,
  );
}
