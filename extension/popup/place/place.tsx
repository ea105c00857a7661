import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathOf } from '../../../src/note/path.ts';
import { buttonLabelOf, labelOf } from '../../destinations/labels.ts';
import type { Locator } from '../../destinations/locator.ts';
import { locatorOf } from '../../destinations/locators.ts';
import { type Target, targetsOf } from '../../destinations/targets.ts';
import { describeError, t } from '../../i18n/translate.ts';
import { keepTypedPath, typedPath } from '../../save/chosen-path.ts';
import type { ComposedNote } from '../../save/compose.ts';
import type { Path } from '../../save/paths.ts';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import { Icon } from '../../ui/icon.tsx';
import { compose, currentCapture, currentTemplate, outlineInputs, outlineOf } from '../composing.ts';
import type { Presenter } from '../presenter.ts';
import { PathField } from './path-field.tsx';
import './place.css';

/** The outline of a note has no body and no pictures, so a pattern that reads them needs the whole note. */
const READS_BODY = /\b(?:content|transcript|image)/;

interface Props {
  presenter: Presenter;
  /** The targets of the main button, and of the one beside the fixed ones. */
  main: Target;
  other: Target;
  makeMain(target: Target): void;
}

/** Shows where one of the buttons would put the note, and lets the user change that for this clip. */
export function Place({ presenter, main, other, makeMain }: Props): VNode {
  const { draft, settings, preview } = presenter.state;
  const targets = targetsOf(settings.destinations).filter(({ destination }) => locatorOf(destination));
  const named = (wanted: string): Target | undefined => targets.find(({ name }) => name === wanted);
  const target = named(main.name) ?? named(other.name) ?? (targets[0] as Target);
  const { action, destination } = target;
  const locator = locatorOf(destination) as Locator;
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useTypedPath(presenter, target);
  const located = useAwaited(
    () => locate(presenter, target, typed),
    [...outlineInputs(presenter), preview, target.name, destination.settings, typed],
  );
  const { path = [], error } = located?.name === target.name ? located : {};
  const [name = '', folder] = [path.at(-1), path.slice(0, -1).join('/')];
  const isLeftToApp = located !== undefined && path.length === 0 && !error;

  function change(edit: () => void): void {
    makeMain(target);
    edit();
  }

  function closeByEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).hidePopover();
    document.querySelector<HTMLElement>('footer .primary')?.focus();
  }

  return (
    <>
      <button
        type="button"
        name="place"
        class="quiet"
        popovertarget="place"
        title={error ?? t('changePlace', path.join('/'))}
      >
        <Icon name="folder" />
        <span class="target">{buttonLabelOf(target)}</span>
        <span class={error ? 'path error' : 'path'}>{error ?? path.join(' / ')}</span>
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the fields in it. */}
      <div id="place" popover="auto" onToggle={(event) => setOpen(event.newState === 'open')} onKeyDown={closeByEnter}>
        <SelectField
          label={t('destination')}
          name="place-target"
          value={target.name}
          options={targets.map((each) => [each.name, labelOf(each, { isElsewhere: true })])}
          onChange={(chosen) => makeMain(named(chosen) as Target)}
        />
        {!action.adds && !locator.usesTitle && (
          <TextField
            label={t('fileName')}
            name="file-name"
            value={draft.fileName ?? name.replace(/\.\w+$/, '')}
            onChange={(fileName) => change(() => presenter.edit({ fileName }))}
          />
        )}
        {isOpen && locator.folderLabel && !isLeftToApp && (
          <PathField
            key={target.name}
            target={target}
            label={t(action.adds ? 'noteField' : locator.folderLabel)}
            value={typed ?? (action.adds ? path.join('/').replace(/\.md$/, '') : folder)}
            isTyped={typed !== undefined}
            onChange={(text) => change(() => setTyped(text))}
          />
        )}
        <p class={error ? 'error' : 'muted'}>{error ?? t('placeHint')}</p>
      </div>
    </>
  );
}

function useTypedPath(presenter: Presenter, { name }: Target): [string | undefined, (typed: string) => void] {
  const { draft } = presenter.state;
  const key = draft.paths?.[name];
  const [known, setKnown] = useState<Record<string, string | undefined>>({});
  useEffect(() => {
    if (key) typedPath(draft, name).then((typed) => setKnown((earlier) => ({ [key]: typed, ...earlier })));
  }, [key]);

  function setTyped(typed: string): void {
    const own = key ?? crypto.randomUUID();
    setKnown({ ...known, [own]: typed });
    void presenter.run(() => keepTypedPath(own, typed));
    if (!key) presenter.edit({ paths: { ...draft.paths, [name]: own } });
  }

  return [key && known[key], setTyped];
}

async function locate(
  presenter: Presenter,
  { name, action, destination }: Target,
  typed: string | undefined,
): Promise<{ name: string; path?: Path; error?: string }> {
  const { fileName, folder } = currentTemplate(presenter) ?? {};
  const needsBody = READS_BODY.test(JSON.stringify([fileName, folder]));
  try {
    const note: ComposedNote = await (needsBody ? compose(await currentCapture(presenter)) : outlineOf(presenter));
    const chosen = typed === undefined ? undefined : pathOf([typed]);
    return { name, path: await locatorOf(destination)?.locate({ ...note, chosen }, action, destination) };
  } catch (error) {
    return { name, error: describeError(error) };
  }
}
