import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { distinctName } from '../note/file-name.ts';

/** Writes to standard error: a line for each message, and on a terminal a count below them. */
export class Reporter {
  readonly #total: number;
  readonly #showsProgress: boolean;

  constructor(total: number) {
    this.#total = total;
    this.#showsProgress = total > 1 && process.stderr.isTTY;
  }

  say(source: string, message: string): void {
    this.clearProgress();
    process.stderr.write(`pith: ${source === '-' ? 'standard input' : source}: ${message}\n`);
  }

  showProgress(done: number): void {
    if (this.#showsProgress) process.stderr.write(`\r${done}/${this.#total} pages`);
  }

  clearProgress(): void {
    if (this.#showsProgress) process.stderr.write('\r\x1b[K');
  }
}

/** Resolves once the text is taken, so that a slow reader holds the batch back. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/** Saves under `name`, numbered if a file has that name already. Returns the name that it used. */
export async function saveNew(folder: string, name: string, text: string): Promise<string> {
  await mkdir(dirname(join(folder, name)), { recursive: true });
  const taken = new Set<string>();
  for (;;) {
    const candidate = distinctName(name, taken);
    try {
      await writeFile(join(folder, candidate), text, { flag: 'wx' });
      return candidate;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
