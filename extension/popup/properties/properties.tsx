import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PropertyField } from '../../../src/metadata/property.ts';
import { fieldsOf } from '../../../src/note/fields.ts';
import { DEFAULT_TEMPLATE } from '../../../src/note/note.ts';
import { Suggestions } from '../../../src/note/suggestions.ts';
import { withAnswers } from '../../../src/note/variables.ts';
import { t } from '../../i18n/translate.ts';
import type { TabCapture } from '../../messaging/save-result.ts';
import { composeNote, inputOf } from '../../save/compose.ts';
import { contentOf } from '../../save/content.ts';
import { Button } from '../../ui/button.tsx';
import { useAwaited } from '../../ui/hooks.ts';
import { captureOrEmpty } from '../composing.ts';
import type { Presenter } from '../presenter.ts';
import { type Original, PropertiesForm } from './form.ts';
import { Row } from './row.tsx';
import { SuggestionList } from './suggestion-list.tsx';
import './properties.css';

export function Properties({ presenter }: { presenter: Presenter }): VNode | null {
  const { draft, preview, openTab, templates, recentTags, isGone } = presenter.state;
  const capture = useAwaited(() => captureOnce(presenter), [preview, openTab]);
  const original = useAwaited(
    async () => capture && originalOf({ ...capture, draft: { ...draft, properties: [] } }),
    [capture, templates, draft.title, draft.tags, draft.remark, draft.templateId, draft.note, presenter.state.asked],
  );
  const suggestions = useAwaited(async () => {
    // These answers must not be cached in the capture that is saved.
    const input = capture && inputOf({ ...capture, pageAnswers: {}, warnings: [] });
    return input && withAnswers(input, () => new Suggestions(input, recentTags));
  }, [capture?.identity.digest]);
  const box = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState<{ name?: string }>();
  // A control that has just come or gone hands the focus to a property's value, or else to the field for a new name.
  useLayoutEffect(() => {
    const row = focused?.name === undefined ? '.add' : `[data-property="${CSS.escape(focused.name)}"] .value`;
    if (focused) box.current?.querySelector<HTMLElement>(`${row} :is(input, textarea)`)?.focus();
  }, [focused]);

  if (original === undefined) return null;
  if (original === 'invalid') return <p class="aside empty">{t('propertiesInvalid')}</p>;
  const form = new PropertiesForm(original, draft);
  const has = (name: string): boolean => form.fields.some((field) => field.name === name);
  const offered = [...form.removed, ...(suggestions?.properties ?? [])].filter(({ name }) => !has(name));

  function add(name: string): void {
    const field: PropertyField = offered.find((each) => each.name === name) ?? { name, type: 'text', value: '' };
    if (!has(name)) presenter.edit(form.original(name) && name !== 'tags' ? form.reset(name) : form.set(field));
    setFocused({ name });
  }

  return (
    <fieldset
      class="property-list"
      ref={box}
      aria-label={t('properties')}
      disabled={isGone && draft.note === undefined}
    >
      {form.fields.length === 0 && <p class="aside">{t('propertiesNone')}</p>}
      {form.fields.map((field) => (
        <Row
          key={field.name}
          field={field}
          hasFixedType={form.isShared(field.name)}
          suggest={() => suggestions?.for(field, form.original(field.name)) ?? []}
          onChange={(changed) => presenter.edit(form.set(changed))}
          onReset={form.canReset(field.name) ? () => presenter.edit(form.reset(field.name)) : undefined}
          onRemove={() => {
            presenter.edit(form.remove(field.name));
            setFocused({});
          }}
          refocus={() => setFocused({ name: field.name })}
        />
      ))}
      <NewProperty names={[...new Set(offered.map(({ name }) => name))]} add={add} />
    </fieldset>
  );
}

function NewProperty({ names, add }: { names: string[]; add(name: string): void }): VNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();

  function submit(chosen: string): void {
    setTyped('');
    if (chosen) add(chosen);
  }

  return (
    <form
      class="add"
      onSubmit={(event) => {
        event.preventDefault();
        submit(name);
      }}
    >
      <input
        type="text"
        name="new-property"
        aria-label={t('propertyName')}
        placeholder={t('propertyName')}
        autocomplete="off"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit" name="add-property" label={t('addProperty')} disabled={!name} />
      <SuggestionList texts={names} filter={name} onPick={submit} />
    </form>
  );
}

/** The body is converted here, so that typing does not convert it again. */
async function captureOnce(presenter: Presenter): Promise<TabCapture> {
  const capture = await captureOrEmpty(presenter);
  return { ...capture, document: [], quotations: contentOf(capture) };
}

async function originalOf(capture: TabCapture): Promise<Original | 'invalid'> {
  const { note, template, input } = await composeNote(capture);
  const fields = fieldsOf(note, template ?? DEFAULT_TEMPLATE);
  const sharesTitle = fields?.some(({ name, value }) => name === 'title' && value === input.meta.title) ?? false;
  return fields ? { fields, sharesTitle } : 'invalid';
}
