// These permissions are optional. A task tab asks for each at its first use, and gives the reason.
import type { Permissions } from 'webextension-polyfill';

export const CLIPBOARD = { permissions: ['clipboardWrite'] } satisfies Permissions.Permissions;
export const ALL_SITES = { origins: ['*://*/*'] } satisfies Permissions.Permissions;
