import { beforeEach, describe, expect, test, vi } from 'vitest';
import { parseAddress } from '../../../extension/destinations/webdav/address.ts';
import { DEFAULTS, PASSWORD } from '../../../extension/destinations/webdav/settings.ts';
import { describeError } from '../../../extension/i18n/translate.ts';
import { ACCOUNT, CAN_FILL_DISK, SERVERS, useWebdav } from '../../support/webdav.ts';
import { pictured } from './samples.ts';
import { fakeUser, save, storeDestinations, storedClips } from './saving.ts';

vi.mock('webextension-polyfill', () => import('./fake-browser.ts'));
vi.mock('idb-keyval', () => import('./fake-idb.ts'));
vi.mock('../../../extension/messaging/page-link.ts', () => import('./fake-documents.ts'));
vi.mock('../../../extension/save/own-document.ts', () => import('./fake-documents.ts'));

test.each([
  ['nas.example.com/dav', 'https://nas.example.com/dav/'],
  [' https://example.com:5006/笔记?x#y ', 'https://example.com:5006/%E7%AC%94%E8%AE%B0/'],
  ...['192.168.1.5:5005', '10.0.0.2', '172.31.0.1', 'nas', 'nas.local', 'box.home.arpa', '[fd12::1]', '[::1]'].map(
    (host) => [`http://${host}`, `http://${host}/`],
  ),
])('%s is the address %s', (typed, address) => {
  expect(parseAddress(typed).href).toBe(address);
});

test.each([
  ...[
    'example.com',
    '172.32.0.1',
    '10.example.com',
    '192.168.1.5.example.com',
    'local.example.com',
    '134744072',
    '[2001:db8::1]',
    'nas@example.com',
  ].map((host) => [`http://${host}/`, 'webdavPlainHttp']),
  ...['', 'ftp://nas/', 'https://*/', 'https://a b/'].map((typed) => [typed, 'webdavBadAddress']),
])('%j is refused with %s', (typed, code) => {
  expect(() => parseAddress(typed)).toThrow(code);
});

const IMAGE = expect.stringMatching(/images\/\w{16}\.gif$/);
const failureOf = (saving) => saving.then(() => 'It was saved.', describeError);
const isNoteUpload = ({ method }, body) => method === 'PUT' && body.includes('moon');

function connectedTo(dav) {
  async function connect(settings = {}, password = ACCOUNT.password) {
    await PASSWORD.keep('', { origin: new URL(dav.address()).origin, password });
    storeDestinations({
      kind: 'webdav',
      settings: { ...DEFAULTS, address: dav.address(), user: ACCOUNT.user, ...settings },
    });
  }
  beforeEach(() => connect());
  return connect;
}

describe.each(SERVERS)('%s', (name) => {
  const dav = useWebdav(name);
  const connect = connectedTo(dav);

  /** Runs `act` before the first request that `isMoment` picks, and gives that request the fault that it returns. */
  function once(isMoment, act) {
    dav.intercept = (...request) => {
      if (!isMoment(...request)) return undefined;
      dav.intercept = () => {};
      return act();
    };
  }
  const otherClientWrites = (path, text) => async () => void (await dav.send('PUT', path, text));

  test('a note and its image go into new subfolders, and a name that is taken is kept or replaced', async () => {
    await connect({ notes: '剪藏/100% & more' });
    const note = (suffix = '') => `剪藏/100% & more/潮汐 ？${suffix}.md`;
    await save('webdav', fakeUser(), pictured('潮汐 ？'));
    await save('webdav', fakeUser('keepBoth'), pictured('潮汐 ？'));
    await save('webdav', fakeUser('replace'), { ...pictured('潮汐 ？'), quotations: 'Later' });
    expect(dav.files()).toEqual([IMAGE, note(' (2)'), note()]);
    expect(dav.read(note(' (2)'))).toMatch(/^---\ntitle: "潮汐 ？"\n.*\]\(images\/\w+\.gif\)\n$/s);
    expect(dav.read(note())).toMatch(/\nLater\n$/);
  });

  test('a file that appears just before the note is not overwritten', async () => {
    await connect({ notes: '' });
    once(isNoteUpload, otherClientWrites('Tides.md', 'Theirs'));
    await save('webdav', fakeUser('keepBoth'), pictured('Tides'));
    expect([dav.files(), dav.read('Tides.md')]).toEqual([['Tides (2).md', 'Tides.md', IMAGE], 'Theirs']);
  });

  test.each([
    ['a new file', undefined],
    ['a file that exists', 'Mine'],
  ])("an append to %s keeps another client's change", async (_, earlier) => {
    if (earlier) await dav.send('PUT', 'Inbox.md', earlier);
    once(isNoteUpload, otherClientWrites('Inbox.md', 'Changed meanwhile'));
    for (const title of ['One', 'Two']) await save('webdav-append', fakeUser(), pictured(title));
    expect(dav.read('Inbox.md').match(/^(Changed|# ).*/gm)).toEqual(['Changed meanwhile', '# One', '# Two']);
    expect(dav.files()).toEqual(['Inbox.md', IMAGE]);
  });

  test('a server that has no locks, and will not move a file over another, is appended to as well', async () => {
    await dav.send('PUT', 'Inbox.md', 'Mine');
    dav.intercept = ({ method, headers }) => (method === 'LOCK' ? 501 : headers.overwrite === 'T' ? 409 : undefined);
    await save('webdav-append', fakeUser(), pictured('One'));
    expect([dav.files(), dav.read('Inbox.md')]).toEqual([['Inbox.md', IMAGE], expect.stringMatching(/^Mine\n\n# One/)]);
  });

  test.each(['webdav', 'webdav-append'])('%s leaves everything as it was if the upload is cut', async (target) => {
    await dav.send('PUT', 'Inbox.md', 'Mine');
    once(isNoteUpload, () => 'upload');
    expect(await failureOf(save(target, fakeUser(), pictured('Cut')))).toMatch(
      /^The connection to 127.0.0.1 failed or was cut[^,]*,[^,]*$/,
    );
    await expect.poll(() => [dav.files(), dav.read('Inbox.md')]).toEqual([['Inbox.md'], 'Mine']);
    expect(await storedClips()).toEqual([]);
  });

  test.each([
    ['webdav', 'Clippings/Late.md'],
    ['webdav-append', 'Inbox.md'],
  ])('%s is reported as saved if only the last answer is lost', async (target, path) => {
    await dav.send('PUT', 'Inbox.md', 'Mine');
    const isLast = ({ url, method, headers }) => (headers.destination ?? (method === 'PUT' ? url : '')).endsWith(path);
    // Apache refuses the tag of a file that is less than a second old, and that answer is not the last.
    if (name === 'apache')
      await expect
        .poll(async () => (await dav.send('HEAD', 'Inbox.md')).headers.get('etag'), { timeout: 9000 })
        .not.toMatch(/^W/);
    once(isLast, () => 'answer');
    expect(await save(target, fakeUser(), pictured('Late'))).toMatchObject({ outcome: 'stored' });
    expect(dav.read(path).match(/moon/g)).toHaveLength(1);
    expect(dav.files().filter((file) => !file.endsWith('.md'))).toEqual([IMAGE]);
  });

  test('if the server stays away, Pith says that it could not check', async () => {
    once(isNoteUpload, () => {
      dav.intercept = () => 'answer';
      return 'upload';
    });
    expect(await failureOf(save('webdav', fakeUser(), pictured('Gone')))).toContain('could not check what has arrived');
  });

  test('a wrong password, a missing folder and a redirect are each named', async () => {
    const failure = () => failureOf(save('webdav', fakeUser(), pictured('No')));
    await connect({}, 'wrong');
    expect(await failure()).toBe('127.0.0.1 refused the user name or the password.');
    await connect({ address: `${dav.address()}missing/` });
    expect(await failure()).toContain('has no WebDAV folder at this address');
    await connect();
    dav.intercept = vi.fn(() => 307);
    expect(await failure()).toContain('redirects to another address');
    expect([dav.intercept.mock.calls.length, dav.files()]).toEqual([1, []]);
  });

  test('the password does not follow an imported address to another host', async () => {
    await connect({ address: dav.address().replace('127.0.0.1', 'localhost') });
    dav.intercept = vi.fn();
    expect(await failureOf(save('webdav', fakeUser(), pictured('No')))).toContain('Connect Pith to');
    expect(dav.intercept).not.toHaveBeenCalled();
  });
});

describe.runIf(CAN_FILL_DISK).each(SERVERS)('%s on a full disk', (name) => {
  const dav = useWebdav(name, 64);
  connectedTo(dav);

  test.each(['webdav', 'webdav-append'])('%s says so, and leaves everything as it was', async (target) => {
    await dav.send('PUT', 'Inbox.md', 'Mine');
    const huge = { ...pictured('Huge'), quotations: 'x'.repeat(80_000) };
    expect(await failureOf(save(target, fakeUser(), huge))).toMatch(/disk (that holds “127.0.0.1” is|may be) full/);
    expect([dav.files(), dav.read('Inbox.md')]).toEqual([['Inbox.md'], 'Mine']);
  });
});
