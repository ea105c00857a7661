import type { VNode } from 'preact';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../ui/button.tsx';

const MAX_SHOWN = 7;

interface Props {
  texts: string[];
  /** Only the texts that contain this are shown. */
  filter?: string;
  labelOf?(text: string): string;
  onPick(text: string): void;
}

export function SuggestionList({ texts, filter = '', labelOf = String, onPick }: Props): VNode | null {
  const shown = texts.filter((text) => text.toLowerCase().includes(filter.toLowerCase())).slice(0, MAX_SHOWN);
  if (shown.length === 0) return null;
  return (
    <fieldset class="suggestions" aria-label={t('suggestions')}>
      {shown.map((text) => (
        <Button key={text} label={labelOf(text)} title={text} onClick={() => onPick(text)} />
      ))}
    </fieldset>
  );
}
