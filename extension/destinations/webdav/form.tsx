import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { CodedError } from '../../i18n/errors.ts';
import { describeError, t, translate } from '../../i18n/translate.ts';
import { databaseWarning, settingsFor } from '../../save/files/apps.ts';
import type { DestinationForm, FormProps } from '../../set-up/destination-form.ts';
import { FileFields } from '../../set-up/file-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import type { Destination } from '../destination.ts';
import { parseAddress, permissionFor } from './address.ts';
import { DavClient } from './client.ts';
import { DavFolder } from './folder.ts';
import { PASSWORD, type Settings } from './settings.ts';

export default { Fields, askForAccess } satisfies DestinationForm<Settings>;

/** The address and the account are stored only once the server has accepted them. */
function Fields({ destination: { id, settings }, change }: FormProps<Settings>): VNode {
  const [typed, setTyped] = useState<{ address?: string; user?: string; password?: string }>({});
  const [error, setError] = useState('');
  const [isConnecting, setConnecting] = useState(false);
  const known = useAwaited(() => PASSWORD.read(id), [isConnecting]);
  const { address = settings.address, user = settings.user, password = '' } = typed;
  const isConnected = known && settings.address.startsWith(`${known.origin}/`) && Object.keys(typed).length === 0;

  async function connect(): Promise<void> {
    const url = parseAddress(address);
    const account = user.trim() || decodeURIComponent(url.username);
    const secret = password || decodeURIComponent(url.password) || (known?.origin === url.origin ? known.password : '');
    const folder = new DavFolder(new DavClient(url, account, secret), '');
    // Firefox shows its prompt only if nothing was awaited since the click.
    if (!(await browser.permissions.request(permissionFor(url))))
      throw new CodedError('webdavNoPermission', folder.name);
    await folder.check();
    await PASSWORD.keep(id, { origin: url.origin, password: secret });
    await change({ address: url.origin + url.pathname, user: account, ...(await settingsFor(folder, settings)) });
    setTyped({});
    const warning = await databaseWarning(folder);
    if (warning) setError(translate(warning));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isConnecting) return;
    setError('');
    setConnecting(true);
    connect()
      .catch((failure: unknown) => setError(describeError(failure)))
      .finally(() => setConnecting(false));
  }

  const field = (
    name: keyof typeof typed,
    value: string,
  ): { name: string; value: string; onChange(text: string): void } => ({
    name,
    value,
    onChange: (text) => setTyped((now) => ({ ...now, [name]: text })),
  });
  return (
    <>
      <form onSubmit={submit}>
        <TextField {...field('address', address)} label={t('webdavAddress')} hint={t('webdavAddressHint')} />
        <TextField {...field('user', user)} label={t('webdavUser')} />
        <TextField
          {...field('password', password)}
          type="password"
          label={t('webdavPassword')}
          placeholder={known && t('webdavPasswordKept')}
          hint={t('webdavPasswordHint')}
        />
        <p class="row">
          <span class="connected" role="status">
            {t(isConnecting ? 'working' : isConnected ? 'webdavConnected' : 'webdavUnconnected')}
          </span>
          <Button type="submit" name="connect" label={t('webdavConnect')} />
        </p>
      </form>
      <p class="error" role="alert">
        {error}
      </p>
      <FileFields settings={settings} change={change} canRead />
    </>
  );
}

async function askForAccess({ settings: { address } }: Destination<Settings>): Promise<unknown> {
  return address && browser.permissions.request(permissionFor(parseAddress(address)));
}
