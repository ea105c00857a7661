import { afterEach, expect, test, vi } from 'vitest';
import { connect, JoplinClient } from '../../../extension/destinations/joplin/client.ts';
import { listNotebooks } from '../../../extension/destinations/joplin/notebooks.ts';
import { uiMessage } from '../../../extension/i18n/ui-message.ts';

afterEach(() => void vi.unstubAllGlobals());

/** Stubs `fetch` with `answers` by port, and returns the list of requested URLs. */
function listen(answers) {
  const asked = [];
  vi.stubGlobal('fetch', async (address) => {
    const url = new URL(address);
    asked.push(url);
    if (!answers[url.port]) throw new TypeError('Failed to fetch');
    return new Response(answers[url.port](url));
  });
  return asked;
}

test('Joplin is found on a later port, and another program there gets no token', async () => {
  const asked = listen({
    41184: () => 'Hello',
    41190: ({ pathname }) => (pathname === '/ping' ? 'JoplinClipperServer' : '{}'),
  });
  await (await connect('', 'secret')).request('GET', '/folders');
  expect(asked.filter(({ search }) => search).map(String)).toEqual(['http://127.0.0.1:41190/folders?token=secret']);
});

test.each(['80@example.com', '99999', 'x'])('%s is no port, and nothing is asked', async (port) => {
  const asked = listen({});
  await expect(connect(port)).rejects.toMatchObject({ reason: uiMessage('joplinBadPort', port) });
  expect(asked).toEqual([]);
});

test('notebooks come from every page, each before those in it, none from the trash, and also one with no parent', async () => {
  const pages = [
    {
      items: [
        { id: 'c', title: 'Child', parent_id: 'z' },
        { id: 't', title: 'Trashed', parent_id: '', deleted_time: 1 },
      ],
      has_more: true,
    },
    {
      items: [
        { id: 'z', title: 'Zoo', parent_id: '' },
        { id: 'a', title: 'Art', parent_id: '' },
        { id: 'o', title: 'Orphan', parent_id: 'missing' },
      ],
      has_more: false,
    },
  ];
  listen({ 41184: ({ searchParams }) => JSON.stringify(pages[searchParams.get('page') - 1]) });
  const notebooks = await listNotebooks(new JoplinClient('41184'));
  expect(notebooks.map(({ path }) => path.join('/'))).toEqual(['Art', 'Orphan', 'Zoo', 'Zoo/Child']);
});
