import browser, { type Permissions } from 'webextension-polyfill';
import type { LanguageModel } from '../../src/prompts/model.ts';
import { hostPattern } from '../storage/marks.ts';

export function mayReach(model: LanguageModel): Promise<boolean> {
  return browser.permissions.contains(permissionFor(model));
}

/** Asks for the model's host alone. Firefox shows its prompt only if nothing was awaited since the click. */
export function requestReach(model: LanguageModel): Promise<boolean> {
  return browser.permissions.request(permissionFor(model));
}

function permissionFor({ url }: LanguageModel): Permissions.Permissions {
  return { origins: [hostPattern(new URL(url).hostname)] };
}
