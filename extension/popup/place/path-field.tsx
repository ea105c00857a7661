import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { locatorOf } from '../../destinations/locators.ts';
import type { Target } from '../../destinations/targets.ts';
import { t } from '../../i18n/translate.ts';
import { recentPaths } from '../../storage/recent-paths.ts';
import { Button } from '../../ui/button.tsx';
import { stepByArrow, TextField } from '../../ui/fields.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import { matchingPaths, PathSuggestions } from './path-suggestions.ts';

interface Props {
  target: Target;
  label: string;
  value: string;
  /** A value that the user has not typed does not narrow the suggestions. */
  isTyped: boolean;
  onChange(value: string): void;
}

/** A field for a folder, or for the note that a clip is added to, with the recent choices and the real ones below it. */
export function PathField({ target, label, value, isTyped, onChange }: Props): VNode {
  const { action, destination } = target;
  const list = locatorOf(destination)?.list;
  const box = useRef<HTMLDivElement>(null);
  const suggestions = useMemo(
    () => new PathSuggestions(async (folder) => list?.(destination, folder) ?? [], action.adds ?? false),
    [],
  );
  const recent = useAwaited(() => recentPaths(target.name), []) ?? [];
  const real = useAwaited(() => suggestions.for(value, isTyped).catch(() => null), [value, isTyped]);
  const paths = new Set([...matchingPaths(recent, isTyped ? value : ''), ...(real ?? [])]);
  paths.delete(value);

  function pick(path: string): void {
    onChange(path);
    box.current?.querySelector('input')?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls in it.
    <div class="path-field" ref={box} onKeyDown={stepByArrow}>
      <TextField label={label} name="place-path" value={value} onChange={onChange} />
      <fieldset class="paths" hidden={!list && recent.length === 0} aria-label={t('suggestions')}>
        {[...paths].map((path) => (
          <Button key={path} label={path} tabIndex={-1} onClick={() => pick(path)} />
        ))}
        {real === null && <p role="status">{t('foldersUnlisted')}</p>}
      </fieldset>
    </div>
  );
}
