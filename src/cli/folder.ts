import { randomUUID } from 'node:crypto';
import { linkSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { numberedName } from '../note/file-name.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The folder that `--out` names. A file in it is either whole or absent, and none is overwritten. */
export class OutputFolder {
  readonly path: string;
  /** The last number given to each file name, keyed by the name in lower case. */
  readonly #numbers = new Map<string, number>();
  #defersSignals = false;

  constructor(path: string) {
    this.path = path;
  }

  /** Returns `name`, numbered if a file has that name already. */
  freeName(name: string): string {
    let number = 1;
    while (lstatSync(join(this.path, numberedName(name, number)), { throwIfNoEntry: false })) number++;
    return numberedName(name, number);
  }

  /** Saves under `name`, numbered if a file has that name already. Returns the name that it used. */
  save(name: string, content: string | Uint8Array): string {
    // Signals are deferred only from the first save, so that Ctrl+C stops a single slow page at once.
    if (!this.#defersSignals) deferSignals();
    this.#defersSignals = true;
    const key = name.toLowerCase();
    let number = this.#numbers.get(key) ?? 0;
    const parent = dirname(join(this.path, name));
    const temporary = join(parent, `.pith-${randomUUID()}`);
    mkdirSync(parent, { recursive: true });
    try {
      writeFileSync(temporary, content, { flag: 'wx' });
      do number++;
      while (!publish(temporary, join(this.path, numberedName(name, number))));
      this.#numbers.set(key, number);
      return numberedName(name, number);
    } finally {
      rmSync(temporary, { force: true });
    }
  }
}

/** A signal handler cannot run during `save`, which is synchronous, so Ctrl+C leaves no temporary file behind. */
function deferSignals(): void {
  for (const signal of SIGNALS) process.once(signal, () => process.kill(process.pid, signal));
}

/** Returns false if the name is taken. Unlike a rename, a hard link cannot replace another program's new file. */
function publish(temporary: string, path: string): boolean {
  try {
    linkSync(temporary, path);
  } catch {
    if (lstatSync(path, { throwIfNoEntry: false })) return false;
    // Memory cards and some network drives have no hard links.
    renameSync(temporary, path);
  }
  return true;
}
