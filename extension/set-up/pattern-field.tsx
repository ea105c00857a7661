import type { VNode } from 'preact';
import { renderNote } from '../../src/note/note.ts';
import { describeError, t, translate } from '../i18n/translate.ts';
import type { Path } from '../save/paths.ts';
import { dateFormatWarning } from '../save/template-warning.ts';
import { TextField } from '../ui/fields.tsx';
import { useAwaited } from '../ui/hooks.ts';
import { sampleInput } from './sample.ts';

interface Props {
  label: string;
  name: string;
  value: string;
  placeholder?: string;
  /** Returns the path that the sample page would get, and rejects if the pattern is broken. */
  example(): Promise<Path>;
  onChange(value: string): void;
}

/** A field for a path with variables, which shows an example of the result. */
export function PatternField({ example, ...field }: Props): VNode {
  function describe(path: Path): { hint: string; isInvalid?: boolean } {
    const [warning] = renderNote(sampleInput(), { note: 'x', fileName: '', folder: field.value }).dateWarnings ?? [];
    if (warning && path.join('/').includes(warning.written))
      return { hint: translate(dateFormatWarning(warning)), isInvalid: true };
    return { hint: path.length > 0 ? t('forExample', path.join('/')) : '' };
  }
  const shown = useAwaited(
    () => example().then(describe, (error) => ({ hint: describeError(error), isInvalid: true })),
    [example],
  );
  return <TextField {...field} {...shown} />;
}
