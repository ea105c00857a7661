import type { VNode } from 'preact';
import { addressesIn } from '../../src/assemble/manual.ts';
import type { Entry } from '../../src/contents/contents.ts';
import { t } from '../i18n/translate.ts';
import { stepByArrow } from '../ui/fields.tsx';

interface Props {
  entries: Entry[];
  ticked: ReadonlySet<string>;
  onChange(ticked: Set<string>): void;
}

/** A box ticks its page and all those under it. The tree is one stop for Tab, and the arrow keys move within it. */
export function PageTree({ entries, ticked, onChange }: Props): VNode {
  function branch(entry: Entry, index: number, isRoot = false): VNode {
    const addresses = addressesIn([entry]);
    const count = addresses.filter((url) => ticked.has(url)).length;
    const isAll = count === addresses.length;
    function toggle(): void {
      const changed = new Set(ticked);
      for (const url of addresses) changed[isAll ? 'delete' : 'add'](url);
      onChange(changed);
    }
    return (
      <li key={index}>
        <label>
          <input
            type="checkbox"
            name={isRoot ? 'all-pages' : 'page'}
            value={entry.url}
            tabIndex={isRoot ? 0 : -1}
            checked={isAll}
            indeterminate={count > 0 && !isAll}
            onChange={toggle}
          />
          <span dir="auto">{entry.title}</span>
        </label>
        {entry.children.length > 0 && <ul>{entry.children.map((child, at) => branch(child, at))}</ul>}
      </li>
    );
  }

  return (
    <ul class="tree" aria-label={t('manualPages')} onKeyDown={stepByArrow}>
      {branch({ title: t('manualAll'), children: entries }, 0, true)}
    </ul>
  );
}
