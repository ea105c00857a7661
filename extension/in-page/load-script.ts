import { callBackground } from '../messaging/background-api.ts';
import type { ScriptName } from '../messaging/scripts.ts';

/** Returns the global that another of the extension's scripts sets in this page, and injects that script if need be. */
export async function loadScript<Script extends { isAlive(): boolean }>(
  name: ScriptName,
  find: () => Script | undefined,
): Promise<Script> {
  if (!find()?.isAlive()) await callBackground('inject', name);
  return find() as Script;
}
