// Keeps folder handles, tokens and passwords in IndexedDB, because a content script can read `storage.local`.
import { createStore, del, get, set } from 'idb-keyval';

const store = createStore('access', 'access');

/** What gives access to the destinations of one kind. `id` is a destination's. It is never exported. */
export class Secret<Value> {
  readonly #name: string;
  /** Values are held because Chromium drops a folder's permission along with the last handle in memory. */
  readonly #held = new Map<string, Value | undefined>();

  constructor(name: string) {
    this.#name = name;
  }

  async read(id: string): Promise<Value | undefined> {
    this.#held.set(id, await get(this.#keyOf(id), store));
    return this.#held.get(id);
  }

  keep(id: string, value: Value): Promise<void> {
    return set(this.#keyOf(id), value, store);
  }

  forget(id: string): Promise<void> {
    return del(this.#keyOf(id), store);
  }

  #keyOf(id: string): string {
    return id ? `${this.#name}@${id}` : this.#name;
  }
}
