// Reads a note's front matter as the fields of a form.
import { isScalar, isSeq, type Pair, Scalar, type YAMLMap } from 'yaml';
import type { PropertyChange, PropertyField, PropertyType } from '../metadata/property.ts';
import { readTimestamp } from '../recognize/date.ts';
import { parseMap } from './change-front-matter.ts';
import { splitFrontMatter } from './front-matter.ts';
import { firstNumber } from './page/number.ts';
import type { NoteTemplate } from './template.ts';

export interface NoteField extends PropertyField {
  /** True if no field can hold the value, which is then its JSON. */
  isNested?: true;
}

/** These are the dates that a browser's controls can show. The group is the time zone. */
const DAY = /^\d{4}-\d\d-\d\d$/;
const DAY_AND_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-][\d:]+)?$/;

/** An empty value has no type of its own, so it takes the type of what its line in a Liquid template would print. */
const TYPE_BY_SOURCE: [RegExp, PropertyType][] = [
  [/^(?:\[(?!\[)|-\s|\{\{-?\s*(?:tags|authors)\s*-?\}\}$)|\|\s*(?:select_all|split|steps)\b[^|]*\}\}$/, 'multitext'],
  [/^\{\{.*\|\s*(?:number|minutes)\s*-?\}\}$/, 'number'],
  [/^\{\{(?:.*\|\s*date\b[^|]*|[^|]*(?:published|\.date\w*)\s*-?)\}\}$/, 'date'],
];

/** Gives nothing if the note has front matter that is not a valid map. */
export function fieldsOf(note: string, template: NoteTemplate): NoteField[] | undefined {
  const document = parseMap(splitFrontMatter(note)?.yaml ?? '', 'core');
  if (!document) return undefined;
  const pairs = ((document.contents as YAMLMap | null)?.items ?? []) as Pair[];
  return pairs.flatMap(({ key, value }) => (isScalar(key) ? fieldOf(textOf(key), value, template) : []));
}

function fieldOf(name: string, node: unknown, template: NoteTemplate): NoteField {
  if (isSeq(node) && node.items.every(isScalar))
    return { name, type: 'multitext', value: (node.items as Scalar[]).map(textOf).filter(Boolean) };
  if (node !== null && !isScalar(node)) return { name, type: 'text', value: JSON.stringify(node), isNested: true };
  const value: unknown = node?.value ?? '';
  if (!node || value === '') return asType({ name, type: 'text', value: '' }, declaredType(name, template));
  if (typeof value === 'boolean') return { name, type: 'checkbox', value };
  const text = textOf(node);
  if (name === 'tags') return asType({ name, type: 'text', value: text }, 'multitext');
  if (Number.isFinite(value)) return { name, type: 'number', value: /^-?[\d.]+$/.test(text) ? text : String(value) };
  return { name, type: (node.type === Scalar.PLAIN && dateTypeOf(text)) || 'text', value: text };
}

/** A number keeps the digits that it was written with. */
function textOf({ value, source }: Scalar): string {
  return value === null ? '' : (source ?? String(value));
}

function dateTypeOf(text: string): PropertyType | undefined {
  if (!readTimestamp(text)) return undefined;
  return DAY.test(text) ? 'date' : DAY_AND_TIME.test(text) ? 'datetime' : undefined;
}

/** Splits a date and time into the part that a browser's control takes, and the time zone. */
export function splitZone(text: string): [local: string, zone: string] {
  const zone = DAY_AND_TIME.exec(text)?.[1] ?? '';
  return [text.slice(0, Math.min(19, text.length - zone.length)).replace(' ', 'T'), zone];
}

function declaredType(name: string, { properties, note }: NoteTemplate): PropertyType {
  const declared = properties?.find((property) => property.name === name)?.type;
  const [, after] = `\n${note}`.split(`\n${name}:`);
  const source = /^(?:\s*\n\s*(?=-\s)| *)(.*)/.exec(after ?? '')?.[1]?.trim() ?? '';
  const printed = TYPE_BY_SOURCE.find(([pattern]) => pattern.test(source))?.[1];
  return declared ?? printed ?? (name === 'tags' ? 'multitext' : 'text');
}

/** Converts a field to another type. A value that means nothing in that type becomes empty. */
export function asType({ name, value }: PropertyField, type: PropertyType): PropertyField {
  const text = [value].flat().join(', ');
  const stamp = readTimestamp(text);
  const converted: Record<PropertyType, PropertyField['value']> = {
    text,
    multitext: Array.isArray(value) ? value : text.split(/\s*[,，、]\s*/).filter(Boolean),
    number: String(firstNumber(text) ?? ''),
    checkbox: /^(?:true|yes|1)$/i.test(text),
    date: stamp.slice(0, 10),
    datetime: DAY.test(stamp) ? `${stamp}T00:00:00` : stamp,
  };
  return { name, type, value: converted[type] };
}

/** Gives the fields that `withProperties` would leave. */
export function withChanges(fields: NoteField[], changes: readonly PropertyChange[]): NoteField[] {
  const byName = new Map<string, PropertyChange>([...fields, ...changes].map((each) => [each.name, each]));
  return [...byName.values()].filter((each) => 'type' in each);
}
