import type { VNode } from 'preact';
import type { PropertyTemplate } from '../../../src/note/template.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../ui/button.tsx';
import { PropertyTypeSelect } from '../../ui/property-type.tsx';

interface Props {
  properties: PropertyTemplate[];
  onChange(properties: PropertyTemplate[]): void;
}

/** Edits the front matter of a template that was imported from Obsidian Web Clipper. */
export function PropertyFields({ properties, onChange }: Props): VNode {
  function row(property: PropertyTemplate, index: number): VNode {
    const change = (part: Partial<PropertyTemplate>): void =>
      onChange(properties.with(index, { ...property, ...part }));
    const remove = (): void => onChange(properties.toSpliced(index, 1));
    const text = (key: 'name' | 'value', label: string): VNode => (
      <input
        type="text"
        name={`property-${key}-${index}`}
        aria-label={label}
        autocomplete="off"
        spellcheck={false}
        value={property[key]}
        onInput={(event) => change({ [key]: event.currentTarget.value })}
      />
    );
    return (
      <p key={index}>
        {text('name', t('propertyName'))}
        <PropertyTypeSelect property={property} onChange={(type) => change({ type })} />
        {text('value', t('propertyValue', property.name))}
        <Button class="quiet" label="×" aria-label={t('removeProperty', property.name)} onClick={remove} />
      </p>
    );
  }

  const add = (): void => onChange([...properties, { name: '', value: '', type: 'text' }]);
  return (
    <div class="field">
      <span>{t('properties')}</span>
      <div class="properties">
        {properties.map(row)}
        <Button name="add-property" label={t('addProperty')} onClick={add} />
      </div>
    </div>
  );
}
