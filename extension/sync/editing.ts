// A form saves its whole item, which would undo a change that arrived while it was open. So an open form holds a lock,
// and such a change waits for the user's choice. The browser lets go of the lock if the tab closes.

const PREFIX = 'editing ';

/** Holds the item's lock until `closed` settles. */
export function whileEditing(name: string, closed: Promise<void>): Promise<void> {
  return navigator.locks.request(PREFIX + name, { mode: 'shared' }, () => closed);
}

export async function editedItems(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}
