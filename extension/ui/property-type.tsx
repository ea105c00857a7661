import type { ComponentProps, VNode } from 'preact';
import { PROPERTY_TYPES, type PropertyType } from '../../src/metadata/property.ts';
import { t } from '../i18n/translate.ts';
import type { MessageKey } from '../i18n/ui-message.ts';

export const TYPE_LABELS: Record<PropertyType, MessageKey> = {
  text: 'typeText',
  multitext: 'typeList',
  number: 'typeNumber',
  checkbox: 'typeCheckbox',
  date: 'typeDate',
  datetime: 'typeDateTime',
};

interface Props extends Pick<ComponentProps<'select'>, 'disabled' | 'title'> {
  property: { name: string; type: PropertyType };
  onChange(type: PropertyType): void;
}

export function PropertyTypeSelect({ property, onChange, ...attributes }: Props): VNode {
  return (
    <select
      {...attributes}
      aria-label={t('propertyType', property.name)}
      value={property.type}
      onChange={(event) => onChange(event.currentTarget.value as PropertyType)}
    >
      {PROPERTY_TYPES.map((type) => (
        <option key={type} value={type}>
          {t(TYPE_LABELS[type])}
        </option>
      ))}
    </select>
  );
}
