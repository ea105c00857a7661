// Keeps the folder handle and Joplin's token in IndexedDB, because a content script can read `storage.local`.
import { createStore, del, get, set } from 'idb-keyval';

interface Access {
  folder: FileSystemDirectoryHandle;
  joplinToken: string;
}

const store = createStore('access', 'access');

export function readAccess<Key extends keyof Access>(key: Key): Promise<Access[Key] | undefined> {
  return get(key, store);
}

export function keepAccess<Key extends keyof Access>(key: Key, value: Access[Key]): Promise<void> {
  return set(key, value, store);
}

export function forgetAccess(key: keyof Access): Promise<void> {
  return del(key, store);
}
