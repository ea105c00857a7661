import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { uiMessageOf } from '../../i18n/errors.ts';
import { describeError, t } from '../../i18n/translate.ts';
import type { DestinationForm, FormProps } from '../../set-up/destination-form.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { listNotebooks, type Notebook } from './notebooks.ts';
import { connectPaired, pair, pairByToken } from './pairing.ts';
import { type Settings, TOKEN } from './settings.ts';

export default { Fields } satisfies DestinationForm<Settings>;

function Fields({ destination, change, isShown }: FormProps<Settings>): VNode {
  const { port, notebook, notebookPath } = destination.settings;
  const [isPaired, setPaired] = useState(false);
  const [notebooks, setNotebooks] = useState<Notebook[]>();
  const [waiting, setWaiting] = useState<AbortController>();
  const [token, setToken] = useState('');
  const [error, setError] = useState('');

  /** Runs a step, and then refreshes the pairing state and the notebooks. */
  async function run(step?: () => Promise<void>): Promise<void> {
    setError('');
    try {
      await step?.().then(() => change());
      await refresh();
    } catch (failure) {
      setError(describeError(failure));
    }
  }

  async function refresh(): Promise<void> {
    const hasToken = (await TOKEN.read(destination.id)) !== undefined;
    setPaired(hasToken);
    setNotebooks(undefined);
    try {
      if (hasToken) setNotebooks(await listNotebooks(await connectPaired(destination)));
    } catch (failure) {
      setPaired(uiMessageOf(failure).code !== 'joplinBadToken');
      throw failure;
    }
  }

  async function askJoplin(): Promise<void> {
    const controller = new AbortController();
    setWaiting(controller);
    await pair(destination, controller.signal).finally(() => setWaiting(undefined));
  }

  useEffect(() => void (isShown && run()), [isShown]);
  useEffect(() => () => waiting?.abort(), [waiting]);
  // With one notebook picked for them, the user has only to press Save.
  useEffect(() => {
    const picked = notebooks?.find(({ id }) => !notebook || id === notebook);
    if (picked && (!notebook || String(picked.path) !== String(notebookPath)))
      change({ notebook: picked.id, notebookPath: picked.path });
  }, [notebooks, notebook]);

  const submitToken = (): Promise<void> => run(() => pairByToken(destination, token.trim()).then(() => setToken('')));
  const options = (notebooks ?? []).map(({ id, path }): [string, string] => [id, path.join(' / ')]);
  return (
    <>
      <p class="row">
        <span class="paired">{t(waiting ? 'joplinWaiting' : isPaired ? 'joplinPaired' : 'joplinIntro')}</span>
        {isPaired && <Button name="refresh" label={t('joplinRefresh')} onClick={() => run()} />}
        <Button
          name="pair"
          label={t(waiting ? 'cancel' : isPaired ? 'joplinUnpair' : 'joplinPair')}
          onClick={() => (waiting ? waiting.abort() : run(isPaired ? () => TOKEN.forget(destination.id) : askJoplin))}
        />
      </p>
      <p class="error" role="alert">
        {error}
      </p>
      {notebooks && (
        <SelectField
          label={t('notebook')}
          name="notebook"
          value={options.some(([id]) => id === notebook) ? notebook : ''}
          options={options.some(([id]) => id === notebook) ? options : [['', t('pickNotebook')], ...options]}
          onChange={(id) => change({ notebook: id })}
        />
      )}
      <details>
        <summary>{t('joplinByHand')}</summary>
        <TextField
          label={t('joplinPort')}
          name="port"
          placeholder={t('joplinPortPlaceholder')}
          value={port}
          onChange={(value) => change({ port: value })}
        />
        <TextField
          label={t('joplinToken')}
          hint={t('joplinTokenHint')}
          name="token"
          value={token}
          onChange={setToken}
        />
        <Button name="use-token" disabled={!token.trim()} label={t('joplinUseToken')} onClick={submitToken} />
      </details>
    </>
  );
}
