import browser from 'webextension-polyfill';

/** Work that is slow or may need a permission. A task runs in a tab of its own, so that it outlives the popup. */
export type Task =
  | { name: 'tabs'; tabIds: number[]; tags: string }
  | { name: 'manual'; tabId: number }
  | { name: 'save'; id: string }
  | { name: 'clipboard' };

export async function openTask(task: Task): Promise<void> {
  await browser.tabs.create({ url: `/extension/task/index.html#${encodeURIComponent(JSON.stringify(task))}` });
}

export function readTask(hash: string): Task {
  return JSON.parse(decodeURIComponent(hash.slice(1)));
}

/** With the id of a clip, the list shows only that clip's page. */
export async function openClipsPage(id = ''): Promise<void> {
  await browser.tabs.create({ url: `/extension/clips/index.html#${encodeURIComponent(id)}` });
}
