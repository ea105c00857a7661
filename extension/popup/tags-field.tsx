import type { VNode } from 'preact';
import { t } from '../i18n/translate.ts';
import { suggestTags } from '../save/tags.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';

interface Props {
  value: string;
  earlier: string[];
  onChange(value: string): void;
}

export function TagsField({ value, earlier, onChange }: Props): VNode {
  const suggestions = suggestTags(value, earlier);

  function complete(completed: string): void {
    onChange(completed);
    // The clicked suggestion disappears, so the focus returns to the field.
    document.querySelector<HTMLElement>('[name=tags]')?.focus();
  }

  return (
    <>
      <TextField label={t('tags')} name="tags" placeholder={t('tagsPlaceholder')} value={value} onChange={onChange} />
      {earlier.length > 0 && (
        <fieldset class="suggestions" aria-label={t('earlierTags')}>
          {suggestions.map(({ tag, completed }) => (
            <Button key={tag} label={tag} onClick={() => complete(completed)} />
          ))}
        </fieldset>
      )}
    </>
  );
}
