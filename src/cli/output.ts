import { join } from 'node:path';
import { linkableName } from '../note/file-name.ts';
import type { Converted } from './convert.ts';
import { OutputFolder } from './folder.ts';
import { EXTENSIONS, type Format } from './formats.ts';
import type { Input } from './inputs.ts';
import { describeError, print, printable, report } from './terminal.ts';

/** Writes results to standard output, or to the folder that `--out` names. */
export class Output {
  readonly folder: OutputFolder | undefined;
  readonly #format: Format;
  #separator = '';

  constructor(format: Format, out: string | undefined) {
    this.#format = format;
    this.folder = out === undefined ? undefined : new OutputFolder(out);
  }

  async write({ source, stem }: Input, { output, title, warnings }: Converted): Promise<void> {
    for (const warning of warnings) report(warning, source);
    const text = printable(output);
    if (this.folder) return save(this.folder, (stem || linkableName(title)) + EXTENSIONS[this.#format], text, source);
    await print(this.#separator + text);
    if (this.#format !== 'json') this.#separator = '\n';
  }
}

export function reportFailure(error: unknown, source?: string): void {
  report(describeError(error), source);
  process.exitCode = 1;
}

export function save(folder: OutputFolder, name: string, content: string | Uint8Array, source?: string): void {
  const wanted = join(folder.path, name);
  try {
    const saved = folder.save(name, content);
    if (saved !== name) report(`${wanted} exists, so this is saved as ${join(folder.path, saved)}.`, source);
  } catch (error) {
    throw new Error(`Cannot write ${wanted}: ${describeError(error)}`);
  }
}
