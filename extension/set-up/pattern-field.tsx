import type { VNode } from 'preact';
import { describeError, t } from '../i18n/translate.ts';
import type { Path } from '../save/place.ts';
import { TextField } from '../ui/fields.tsx';

interface Props {
  label: string;
  name: string;
  value: string;
  placeholder?: string;
  /** Where the sample page would go. Throws if the pattern is broken. */
  example(): Path;
  onChange(value: string): void;
}

/** A path with variables in it, which shows what it comes to. */
export function PatternField({ example, ...field }: Props): VNode {
  try {
    const path = example().join('/');
    return <TextField {...field} hint={path && t('forExample', path)} />;
  } catch (error) {
    return <TextField {...field} hint={describeError(error)} isInvalid />;
  }
}
