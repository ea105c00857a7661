import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ModelError } from '../../src/prompts/error.ts';
import {
  formatOf,
  hostOf,
  isUnencrypted,
  type LanguageModel,
  PROVIDERS,
  readAddress,
} from '../../src/prompts/model.ts';
import { buildRequest } from '../../src/prompts/request.ts';
import { CodedError } from '../i18n/errors.ts';
import { describeError, t, translate } from '../i18n/translate.ts';
import { askWithStoredKey } from '../prompts/ask.ts';
import { modelErrorMessage } from '../prompts/errors.ts';
import { forgetKey, keepKey, originOfKey } from '../prompts/key.ts';
import { requestReach } from '../prompts/permission.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { settingsRecord } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { type Commit, Section, SelectField, TextField } from '../ui/fields.tsx';
import { useAwaited } from '../ui/hooks.ts';

/** The key is only what has been typed since the last save. A stored one never comes back into the page. */
type Fields = LanguageModel & { key: string };

const BLANK: Fields = { url: '', name: '', format: 'openai', key: '' };

/** The test is a request like any other, so it also shows whether the model can write answers that Pith can read. */
const TEST_REQUEST = buildRequest(['the colour of the boat'], {
  title: 'A test',
  author: '',
  published: '',
  url: '',
  content: 'The boat is blue.',
});

export function Model({ model, commit }: { model: LanguageModel | undefined; commit: Commit }): VNode {
  // The first keystroke copies every field, so that sync cannot change the address under a key that is being typed.
  const [typed, setTyped] = useState<Fields>();
  const [outcome, setOutcome] = useState<{ status?: string; error?: string; isTesting?: boolean }>({});
  const testing = useRef<AbortController>(undefined);
  const form = useRef<HTMLFormElement>(null);
  const keyOrigin = useAwaited(originOfKey, [outcome]);
  const stored = { ...BLANK, ...model };
  const fields = typed ?? stored;
  const isChanged = JSON.stringify(fields) !== JSON.stringify(stored);
  const url = urlOf(fields.url);
  const hasKey = url !== undefined && keyOrigin === new URL(url).origin;

  // Saved fields stay until storage reports them, so that the old values do not flash back.
  useEffect(() => void (isChanged || setTyped(undefined)), [isChanged, typed]);

  /** Ends any test, whose result would no longer be about what the fields show. */
  function show(next: typeof outcome): void {
    testing.current?.abort();
    setOutcome(next);
  }

  function change(part: Partial<Fields>): void {
    show({});
    setTyped({ ...fields, ...part });
  }

  function changeAddress(address: string): void {
    const [before, after] = [url, urlOf(address)].map((each) => (each ? formatOf(each) : BLANK.format));
    change({ url: address, ...(after !== before && { format: after }) });
  }

  async function store(next: LanguageModel): Promise<void> {
    await settingsRecord.update((settings) => ({ ...settings, model: next }));
    if (fields.key.trim()) await keepKey(next.url, fields.key.trim());
    setTyped({ ...BLANK, ...next });
  }

  async function save(): Promise<void> {
    const next = modelOf(fields);
    await commit(() => store(next));
    show({});
  }

  /** A test that fails leaves the stored model and key as they are. */
  async function test(): Promise<void> {
    const next = modelOf(fields);
    const host = hostOf(next);
    show({ status: t('modelTesting', host), isTesting: true });
    testing.current = new AbortController();
    const { signal } = testing.current;
    try {
      if (!(await requestReach(next))) throw new CodedError('modelNoPermission', host);
      await askWithStoredKey(next, TEST_REQUEST, signal, fields.key.trim());
      await store(next);
      show({ status: t('modelWorks', host) });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async function remove(): Promise<void> {
    if (!confirm(t('modelConfirmRemove'))) return;
    testing.current?.abort();
    await commit(async () => {
      await forgetKey();
      await settingsRecord.update(({ model: _, ...others }) => others);
      setTyped(undefined);
      return t('modelRemoved');
    });
    show({});
    // The button that had the focus is about to go.
    form.current?.querySelector('input')?.focus();
  }

  function fail(error: unknown): void {
    show({ error: error instanceof ModelError ? translate(modelErrorMessage(error.info)) : describeError(error) });
  }

  function submit(event: Event): void {
    event.preventDefault();
    save().catch(fail);
  }

  return (
    <Section title={t('model')} intro={t('modelIntro')}>
      <form ref={form} onSubmit={submit}>
        <TextField
          name="model-url"
          label={t('modelAddress')}
          hint={t('modelAddressHint')}
          list="model-providers"
          value={fields.url}
          onChange={changeAddress}
        />
        <datalist id="model-providers">
          {PROVIDERS.map((provider) => (
            <option key={provider.name} value={provider.url} label={`${provider.name} (${hostOf(provider)})`} />
          ))}
        </datalist>
        <SelectField
          name="model-format"
          label={t('modelFormat')}
          value={fields.format}
          options={[
            ['openai', t('modelFormatOpenAi')],
            ['anthropic', t('modelFormatAnthropic')],
          ]}
          onChange={(format) => change({ format })}
        />
        <TextField
          name="model-name"
          label={t('modelName')}
          hint={t('modelNameHint')}
          value={fields.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          name="model-key"
          type="password"
          label={t('modelKey')}
          hint={keyOrigin && url && !hasKey && !fields.key ? t('modelKeyElsewhere', keyOrigin) : t('modelKeyHint')}
          placeholder={hasKey ? t('modelKeyKept') : ''}
          value={fields.key}
          onChange={(key) => change({ key })}
        />
        {url && (hasKey || fields.key) && isUnencrypted(url) && (
          <p class="error-banner" role="alert">
            {t('modelUnencrypted', hostOf({ url }))}
          </p>
        )}
        <footer>
          <Button
            name="model-test"
            label={outcome.isTesting ? t('cancel') : url ? t('modelTestHost', hostOf({ url })) : t('modelTest')}
            onClick={oncePerDoubleClick(() => (outcome.isTesting ? show({}) : test().catch(fail)))}
          />
          <Button type="submit" name="model-save" label={t('save')} />
          {(model || keyOrigin) && <Button name="model-remove" label={t('modelRemove')} onClick={remove} />}
        </footer>
      </form>
      <p class="error" role="alert">
        {outcome.error}
      </p>
      <p class={outcome.status ? undefined : 'muted'} role="status">
        {outcome.status ?? (isChanged ? t('twoSentences', t('modelUnsaved'), t('modelTestHint')) : t('modelTestHint'))}
      </p>
    </Section>
  );
}

function urlOf(typed: string): string | undefined {
  const address = readAddress(typed);
  return address.problem ? undefined : address.url;
}

function modelOf({ url, name, format }: Fields): LanguageModel {
  const address = readAddress(url);
  if (address.problem) throw new CodedError(address.problem === 'invalid' ? 'modelBadAddress' : 'modelAddressSecret');
  if (!name.trim()) throw new CodedError('modelNoName');
  return { url: address.url, name: name.trim(), format };
}
