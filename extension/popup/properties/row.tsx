import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { PropertyField, PropertyType } from '../../../src/metadata/property.ts';
import { asType, type NoteField, splitZone } from '../../../src/note/fields.ts';
import { t } from '../../i18n/translate.ts';
import { IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PropertyTypeSelect, TYPE_LABELS } from '../../ui/property-type.tsx';
import { ListInput } from './list-input.tsx';
import { SuggestionList } from './suggestion-list.tsx';

interface Props {
  field: NoteField;
  hasFixedType: boolean;
  suggest(): string[];
  onChange(field: PropertyField): void;
  onReset: (() => void) | undefined;
  onRemove(): void;
  /** Gives the focus to the value, after a press on a button that disappears. */
  refocus(): void;
}

export function Row({ field, hasFixedType, suggest, onChange, onReset, onRemove, refocus }: Props): VNode {
  const { name, type, value, isNested } = field;
  const id = useId();
  // The suggestions stay once they have shown, or the rows below would move away under a click.
  const [wasFocused, setFocused] = useState(false);
  // Arrow keys step through the types, and the value must survive those that cannot hold it.
  const unconverted = useRef<PropertyField | undefined>(undefined);
  const shown = wasFocused && !isNested ? suggest() : [];

  function change(changed: PropertyField['value']): void {
    unconverted.current = undefined;
    onChange({ name, type, value: changed });
  }

  function convert(to: PropertyType): void {
    unconverted.current ??= field;
    onChange(asType(unconverted.current, to));
  }

  function pick(text: string): void {
    change(text);
    refocus();
  }

  function reset(): void {
    unconverted.current = undefined;
    onReset?.();
    refocus();
  }

  return (
    <div class="property" data-property={name}>
      <span class="type">
        <Icon name={type} />
        <PropertyTypeSelect
          property={field}
          title={t(TYPE_LABELS[type])}
          disabled={hasFixedType || isNested}
          onChange={convert}
        />
      </span>
      <label for={id} title={name}>
        {name}
      </label>
      <div class="value" onFocusIn={() => setFocused(true)}>
        {Array.isArray(value) ? (
          <ListInput id={id} items={value} suggestions={shown} isTags={name === 'tags'} onChange={change} />
        ) : (
          <>
            <ValueInput id={id} field={field} onChange={change} />
            <SuggestionList texts={shown} labelOf={type === 'datetime' ? toTheMinute : undefined} onPick={pick} />
          </>
        )}
      </div>
      {onReset && <IconButton name="reset-property" icon="reset" label={t('resetProperty', name)} onClick={reset} />}
      <IconButton name="remove-property" icon="close" label={t('removeProperty', name)} onClick={onRemove} />
    </div>
  );
}

function toTheMinute(time: string): string {
  return time.slice(0, 16).replace('T', ' ');
}

interface ValueProps {
  id: string;
  field: NoteField;
  onChange(value: string | boolean): void;
}

function ValueInput({ id, field: { type, value, isNested }, onChange }: ValueProps): VNode {
  const text = String(value);
  const [local, zone] = splitZone(text);
  // A control gives no value while a date is half typed, and must not change into another as it is typed in.
  const kept = useRef({ zone, hasLines: false });
  kept.current = { zone: text ? zone : kept.current.zone, hasLines: kept.current.hasLines || text.includes('\n') };
  const typed = {
    id,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };

  if (isNested) return <input id={id} type="text" value={text} title={t('propertyNested')} readOnly />;
  switch (type) {
    case 'checkbox':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case 'number':
      return <input {...typed} type="number" step="any" />;
    case 'date':
      return <input {...typed} type="date" max="9999-12-31" />;
    case 'datetime': {
      const change = (time: string): void => onChange(time && `${time}:00`.slice(0, 19) + kept.current.zone);
      return (
        <input
          id={id}
          type="datetime-local"
          max="9999-12-31T23:59"
          step="any"
          value={local.replace(/(:\d\d):00$/, '$1')}
          onInput={(event) => change(event.currentTarget.value)}
        />
      );
    }
    default:
      return kept.current.hasLines ? (
        <textarea {...typed} rows={3} />
      ) : (
        <input {...typed} type="text" autocomplete="off" />
      );
  }
}
