import { expect, onTestFinished, test, vi } from 'vitest';
import { askWithStoredKey } from '../../../extension/prompts/ask.ts';
import { keepKey } from '../../../extension/prompts/key.ts';
import { DEFAULT_SETTINGS, settingsRecord } from '../../../extension/storage/settings.ts';
import { ModelServer } from '../../support/model-server.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));

test('the key goes only to the origin for which it was typed', async () => {
  const servers = [await ModelServer.start(), await ModelServer.start()];
  await keepKey(`${servers[0].origin}/other/path`, 'sk-secret');
  for (const server of servers) {
    onTestFinished(() => server.close());
    await askWithStoredKey(server.model(), { prompts: ['a'], text: 'b', fullLength: 1 }, new AbortController().signal);
  }
  expect(servers.map(({ requests }) => requests[0].headers.authorization)).toEqual(['Bearer sk-secret', undefined]);
});

test.each(['https://*/v1', 'https://%2A.example/v1', 'https://ann:pw@a.example', 'file:///v1', 'http://[', ''])(
  'settings with the address "%s" are not valid',
  async (url) => {
    const storing = (url: string) =>
      settingsRecord.update(() => ({ ...DEFAULT_SETTINGS, model: { url, name: 'a', format: 'openai' as const } }));
    await expect(storing(url)).rejects.toThrow();
    expect((await storing('http://[::1]:8080')).model.url).toBe('http://[::1]:8080');
  },
);
