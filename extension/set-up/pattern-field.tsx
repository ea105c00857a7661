import type { VNode } from 'preact';
import { renderNote } from '../../src/note/note.ts';
import { describeError, inWords, t } from '../i18n/translate.ts';
import type { Path } from '../save/place.ts';
import { slipWarning } from '../save/template-warning.ts';
import { TextField } from '../ui/fields.tsx';
import { useAwaited } from '../ui/use-awaited.ts';
import { sampleInput } from './sample.ts';

interface Props {
  label: string;
  name: string;
  value: string;
  placeholder?: string;
  /** Where the sample page would go. Fails if the pattern is broken. */
  example(): Promise<Path>;
  onChange(value: string): void;
}

/** A path with variables in it, which shows what it comes to. */
export function PatternField({ example, ...field }: Props): VNode {
  function describe(path: Path): { hint: string; isInvalid?: boolean } {
    const [slip] = renderNote(sampleInput(), { note: 'x', fileName: '', folder: field.value }).dateWarnings ?? [];
    if (slip && path.join('/').includes(slip.written)) return { hint: inWords(slipWarning(slip)), isInvalid: true };
    return { hint: path.length > 0 ? t('forExample', path.join('/')) : '' };
  }
  const shown = useAwaited(
    () => example().then(describe, (error) => ({ hint: describeError(error), isInvalid: true })),
    [example],
  );
  return <TextField {...field} {...shown} />;
}
