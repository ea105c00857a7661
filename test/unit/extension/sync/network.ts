// Simulates the browsers' sync: it moves one key at a time, in any order, and the last upload of a key wins.
import { createHash } from 'node:crypto';

export const BROWSER_QUOTA = { bytes: 102_400, bytesPerKey: 8192, keys: 512 };

/** One device's `storage.sync`. */
export class Area {
  entries = new Map<string, unknown>();
  readonly #unsent = new Set<string>();

  constructor(
    readonly server: Map<string, unknown>,
    readonly quota = BROWSER_QUOTA,
  ) {}

  get() {
    return Object.fromEntries(this.entries);
  }

  set(values: object) {
    const next = new Map([...this.entries, ...Object.entries(values)]);
    const sizes = [...next].map(([key, value]) => Buffer.byteLength(key + JSON.stringify(value)));
    const bytes = Buffer.byteLength(JSON.stringify(Object.fromEntries(next)));
    const { quota } = this;
    if (bytes > quota.bytes || next.size > quota.keys || Math.max(...sizes) > quota.bytesPerKey)
      throw new Error('Quota exceeded');
    this.entries = next;
    for (const key of Object.keys(values)) this.#unsent.add(key);
  }

  remove(keys: string[]) {
    for (const key of keys) if (this.entries.delete(key)) this.#unsent.add(key);
  }

  clear() {
    this.remove([...this.entries.keys()]);
  }

  /** The keys that wait to be uploaded or downloaded. */
  pending() {
    const keys = new Set([...this.entries.keys(), ...this.server.keys(), ...this.#unsent]);
    return [...keys].filter((key) => this.#unsent.has(key) || this.entries.get(key) !== this.server.get(key));
  }

  /** A download ignores the quota, as it does in Chromium. */
  move(key: string) {
    const [from, to] = this.#unsent.delete(key) ? [this.entries, this.server] : [this.server, this.entries];
    if (from.has(key)) to.set(key, from.get(key));
    else to.delete(key);
  }

  moveAll() {
    for (const key of this.pending()) this.move(key);
  }
}

/** Returns text that hardly compresses, and is the same for the same seed. */
export function noise(seed: string, length: number) {
  return createHash('shake256', { outputLength: length }).update(seed).digest('base64').slice(0, length);
}
