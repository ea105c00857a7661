import type { Converter } from '../../src/markdown/converter.ts';

/** The scripts that run in a page. Each is built from the `main.ts` in the folder of its name. */
export const SCRIPT_NAMES = ['content', 'bar', 'marker', 'rest', 'transcript'] as const;
export type ScriptName = (typeof SCRIPT_NAMES)[number];

/** The path starts at the extension's root, because Firefox would resolve a relative one against the calling page. */
export function scriptPath(name: ScriptName): string {
  return `/extension/${name}/main.js`;
}

/** The content script's interface for the extension's other scripts in the same page. */
export interface ContentScript {
  isAlive(): boolean;
  /** Keeps the script there until a port has come. */
  expectPort(): void;
  converter: Converter;
}

declare global {
  var pithContent: ContentScript | undefined;
}
