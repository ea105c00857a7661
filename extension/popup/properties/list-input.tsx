import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/translate.ts';
import { IconButton } from '../../ui/button.tsx';
import { SuggestionList } from './suggestion-list.tsx';

interface Props {
  id: string;
  items: string[];
  suggestions: string[];
  /** A comma ends a tag, but may be part of any other item. */
  isTags: boolean;
  onChange(items: string[]): void;
}

/** The item that is being typed is part of the list already, so that saving or closing the popup cannot lose it. */
export function ListInput({ id, items: all, suggestions, isTags, onChange }: Props): VNode {
  const [typing, setTyping] = useState<{ items: string[]; text: string }>();
  const input = useRef<HTMLInputElement>(null);
  const { items, text } = typing ?? { items: all, text: '' };

  function change(finished: string[], unfinished = ''): void {
    setTyping(unfinished ? { items: finished, text: unfinished } : undefined);
    onChange([...finished, unfinished.trim()].filter(Boolean));
    input.current?.focus();
  }

  function type(typed: string): void {
    if (isTags && /[,，、]$/.test(typed)) change([...items, typed.slice(0, -1).trim()]);
    else change(items, typed);
  }

  function pressKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') setTyping(undefined);
    if (event.key !== 'Backspace' || text || items.length === 0) return;
    event.preventDefault();
    change(items.slice(0, -1), items.at(-1));
  }

  return (
    <>
      <div class="items">
        {items.map((item, index) => (
          <span key={index}>
            <span title={item}>{item}</span>
            <IconButton
              icon="close"
              label={t('removeItem', item)}
              onClick={() => change(items.toSpliced(index, 1), text)}
            />
          </span>
        ))}
        <input
          id={id}
          ref={input}
          type="text"
          autocomplete="off"
          placeholder={t('addItem')}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={pressKey}
        />
      </div>
      <SuggestionList texts={suggestions} filter={text.trim()} onPick={(item) => change([...items, item])} />
    </>
  );
}
