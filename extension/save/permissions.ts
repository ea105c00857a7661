import type { Permissions } from 'webextension-polyfill';

/** The optional permissions. Each is asked for at first use, on the task page, after its reason. */
export const CLIPBOARD = { permissions: ['clipboardWrite'] } satisfies Permissions.Permissions;
export const ALL_SITES = { origins: ['*://*/*'] } satisfies Permissions.Permissions;
/** Firefox only. */
export const DOWNLOADS = { permissions: ['downloads'] } satisfies Permissions.Permissions;
