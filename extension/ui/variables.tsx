import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NoteTemplate } from '../../src/note/template.ts';
import { listVariables } from '../../src/note/variable-list.ts';
import { type NoteInput, withAnswers } from '../../src/note/variables.ts';
import { t } from '../i18n/translate.ts';
import { copyText } from '../save/clipboard.ts';
import { stepByArrow } from './fields.tsx';
import { useAwaited } from './hooks.ts';
import './variables.css';

/** Lists a page's variables with their values. A click copies one in the syntax of the template's `language`. */
export function Variables({ input, language }: { input: NoteInput; language: NoteTemplate['language'] }): VNode {
  const [search, setSearch] = useState('');
  const [said, setSaid] = useState('');
  const rows = useAwaited(
    () => withAnswers(input, () => listVariables(input, language, search)),
    [input, language, search],
  );

  const copy = (text: string): void => setSaid(copyText(text) ? t('variableCopied', text) : t('variableNotCopied'));

  return (
    <div class="variables">
      <input
        type="search"
        name="variable-search"
        autocomplete="off"
        aria-label={t('searchVariables')}
        placeholder={t('searchVariables')}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
        // Enter would submit the form around it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus. */}
      <ul tabIndex={0} aria-label={t('variables')} onKeyDown={stepByArrow}>
        {rows?.map(({ expression, value }) => (
          <li key={expression}>
            <button type="button" tabIndex={-1} onClick={() => copy(expression)}>
              <code>{expression}</code>
              <span class={value ? undefined : 'none'}>{value || t('variableEmpty')}</span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status">{rows?.length === 0 ? t('noVariables') : said || t('variablesHint')}</p>
    </div>
  );
}
