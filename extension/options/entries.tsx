import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/translate.ts';
import { Button } from '../ui/button.tsx';
import { Section } from '../ui/fields.tsx';
import { useLeaveGuard } from '../ui/hooks.ts';
import { useEditing } from './sync/use-editing.ts';

interface Props<Entry> {
  title: string;
  intro: string;
  addLabel: string;
  entries: Entry[];
  nameOf(entry: Entry): string;
  summaryOf(entry: Entry): string;
  /** The name of the entry's item in sync. */
  itemOf(entry: Entry): string;
  create(): Entry;
  /** Resolves to whether the entry was stored. */
  save(entry: Entry): Promise<boolean>;
  remove(entry: Entry): void;
  renderForm(entry: Entry, change: (part: Partial<Entry>) => void): ComponentChildren;
  /** The children follow the list, and are hidden while an entry is edited. */
  children?: ComponentChildren;
}

/** A list whose entries are edited one at a time, and stored on Save. */
export function Entries<Entry>(props: Props<Entry>): VNode {
  const { title, intro, addLabel, entries, nameOf, summaryOf } = props;
  const [editing, setEditing] = useState<{ entry: Entry; original?: Entry }>();
  useLeaveGuard(editing !== undefined && editing.entry !== editing.original);
  useEditing(editing?.original && props.itemOf(editing.original));

  if (editing) {
    const { entry, original } = editing;
    const submit = async (event: Event): Promise<void> => {
      event.preventDefault();
      if (await props.save(entry)) setEditing(undefined);
    };
    return (
      <form onSubmit={submit}>
        <h2>{original ? nameOf(original) : addLabel}</h2>
        {props.renderForm(entry, (part) => setEditing((now) => now && { original, entry: { ...now.entry, ...part } }))}
        <footer>
          <button type="submit" name="save" class="primary">
            {t('save')}
          </button>
          <Button name="cancel" label={t('cancel')} onClick={() => setEditing(undefined)} />
        </footer>
      </form>
    );
  }

  const askToDelete = (entry: Entry): unknown => confirm(t('confirmDelete', nameOf(entry))) && props.remove(entry);
  return (
    <>
      <Section title={title} intro={intro}>
        {entries.map((entry, index) => (
          <p key={index} class="row entry">
            <span>
              <b>{nameOf(entry)}</b> <small class="muted">{summaryOf(entry)}</small>
            </span>
            <button type="button" name="edit" onClick={() => setEditing({ entry, original: entry })}>
              {t('edit')}
              <span class="unseen">{nameOf(entry)}</span>
            </button>
            <button type="button" name="delete" onClick={() => askToDelete(entry)}>
              {t('delete')}
              <span class="unseen">{nameOf(entry)}</span>
            </button>
          </p>
        ))}
        <footer>
          <Button name="add" label={addLabel} onClick={() => setEditing({ entry: props.create() })} />
        </footer>
      </Section>
      {props.children}
    </>
  );
}
