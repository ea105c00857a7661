import type { ComponentChildren, VNode } from 'preact';
import type { Method } from '../../src/score/types.ts';
import { t } from '../i18n/translate.ts';

interface Labelled {
  label: string;
  hint?: string;
}

interface ValueProps<T> {
  value: T;
  onChange(value: T): void;
}

type FieldProps<T> = Labelled & ValueProps<T> & { name: string };

/** A titled card of the options page. */
export function Section(props: { title: string; intro?: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h2>{props.title}</h2>
      {props.intro && <p class="muted">{props.intro}</p>}
      {props.children}
    </section>
  );
}

function Field({ label, hint, children }: Labelled & { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** With `rows`, the field is a text area for code. */
export function TextField(
  props: FieldProps<string> & {
    placeholder?: string;
    rows?: number;
    isInvalid?: boolean;
    type?: 'password';
    list?: string;
  },
): VNode {
  const { label, hint, onChange, isInvalid, type, ...rest } = props;
  const control = { ...rest, 'aria-invalid': isInvalid };
  return (
    <Field label={label} hint={hint}>
      {control.rows ? (
        <textarea {...control} spellcheck={false} onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input
          {...control}
          {...(type ? { type } : { type: 'text' })}
          autocomplete="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function SelectField<T extends string>(props: FieldProps<T> & { options: [T, string][] }): VNode {
  const { label, hint, name, value, options, onChange } = props;
  return (
    <Field label={label} hint={hint}>
      <select name={name} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function CheckField({ label, hint, name, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <Field label={label} hint={hint}>
      <input type="checkbox" name={name} checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </Field>
  );
}

export function MethodField(props: ValueProps<Method> & { hint?: string }): VNode {
  const options: [Method, string][] = [
    ['smart', t('methodSmart')],
    ['density', t('methodDensity')],
  ];
  return <SelectField {...props} label={t('method')} name="method" options={options} />;
}

export function ThresholdField({ value, onChange }: ValueProps<number>): VNode {
  return (
    <Field label={t('threshold')}>
      <span class="range">
        <ThresholdInput value={value} onChange={onChange} />
        <span aria-hidden="true">{value.toFixed(2)}</span>
      </span>
    </Field>
  );
}

/** Pass `label` if no surrounding field names the input. */
export function ThresholdInput({ label, value, onChange }: ValueProps<number> & { label?: string }): VNode {
  return (
    <input
      type="range"
      name="threshold"
      min="0"
      max="1"
      step="0.01"
      aria-label={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

/** Runs a change to storage, shows the result or the text that `change` returns, and resolves to whether it worked. */
export type Commit = (change: () => Promise<unknown>) => Promise<boolean>;

/** Moves the focus between a box's controls by the arrow keys, so that the box is a single stop for Tab. */
export function stepByArrow(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const box = event.currentTarget as HTMLElement;
  const controls = [...box.querySelectorAll<HTMLElement>('button, summary, input')];
  const index = controls.indexOf(event.target as HTMLElement);
  const { top } = box.getBoundingClientRect();
  const next =
    index < 0 ? controls.find((control) => control.getBoundingClientRect().top >= top) : controls[index + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
