import { readdirSync, readFileSync } from 'node:fs';
import manifest from '../../manifest.json' with { type: 'json' };
import project from '../../package.json' with { type: 'json' };

export const TARGETS = ['chrome', 'firefox'] as const;
export type Target = (typeof TARGETS)[number];

export const FIREFOX_ID = '{6f1c0b52-7a3e-4d0b-9c57-2e8b1d4a9f30}';

/** What a destination adds to the manifest. */
interface Additions {
  commands?: object;
  optional_permissions?: string[];
}

const SIDE_PANEL = 'extension/side-panel/index.html';

const DESTINATIONS = new URL('../../extension/destinations/', import.meta.url);

/** Each destination's `manifest.json` has its additions for all browsers, and under a browser's name those for one. */
function additionsFor(target: Target): Additions[] {
  const folders = readdirSync(DESTINATIONS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) => {
    const additions = JSON.parse(readFileSync(new URL(`${name}/manifest.json`, DESTINATIONS), 'utf8'));
    return [additions, additions[target] ?? {}];
  });
}

/** Adapts `manifest.json` to a browser. The minimum versions are the first with `storage.local.getKeys`. */
export function manifestFor(target: Target): object {
  const parts: Additions[] = [manifest, ...additionsFor(target)];
  const common = {
    ...manifest,
    version: project.version,
    commands: Object.assign({}, ...parts.map(({ commands }) => commands)),
    optional_permissions: parts.flatMap((part) => part.optional_permissions ?? []),
  };
  if (target === 'chrome')
    return {
      ...common,
      permissions: [...manifest.permissions, 'offscreen', 'sidePanel'],
      side_panel: { default_path: SIDE_PANEL },
      minimum_chrome_version: '130',
    };
  return {
    ...common,
    optional_permissions: [...common.optional_permissions, 'webRequest', 'webRequestBlocking'],
    // The default policy would turn every http request into https, which an image's host or a NAS may not speak.
    content_security_policy: { extension_pages: "script-src 'self'" },
    action: { ...manifest.action, default_area: 'navbar' },
    sidebar_action: {
      default_panel: SIDE_PANEL,
      default_title: manifest.short_name,
      default_icon: manifest.action.default_icon,
      open_at_install: false,
    },
    background: { scripts: [manifest.background.service_worker], type: 'module' },
    browser_specific_settings: {
      gecko: { id: FIREFOX_ID, strict_min_version: '143.0', data_collection_permissions: { required: ['none'] } },
    },
  };
}
