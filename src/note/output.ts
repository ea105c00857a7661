import { taintIfPlain } from './taint.ts';

export interface Origin {
  /** The start of the `{{ }}` expression, such as `title`. */
  variable: string;
  lastFilter: string;
}

/** The result of one `{{ }}`. It is kept apart from the template's literal text, to be escaped for its context. */
export class PrintedValue {
  readonly value: unknown;
  /** The masked copy of the value's text: see `taint.ts`. */
  readonly masked: string;
  readonly origin: Origin;

  constructor(value: unknown, masked: unknown, origin: Origin = { variable: '', lastFilter: '' }) {
    this.value = value;
    this.masked = asText(masked);
    this.origin = origin;
  }

  toString(): string {
    return asText(this.value);
  }
}

/** A template's output is a list of literal texts and printed values. */
export type OutputPart = string | PrintedValue;

export function asText(value: unknown): string {
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}

/** The text that `escapeBody` takes for a part. */
export function maskForBody(part: OutputPart): string {
  if (typeof part === 'string') return part;
  return typeof part.value === 'number' || part.origin.lastFilter === 'raw' ? part.masked : taintIfPlain(part.masked);
}

/** Stands in for printed values while a text passes through the YAML parser or knap. */
export class Placeholders {
  readonly values: PrintedValue[] = [];

  /** A placeholder is the value's index between two private-use characters, which YAML reads as letters. */
  add(value: PrintedValue): string {
    return `\ue000${this.values.push(value) - 1}\ue001`;
  }

  resolve(text: string): OutputPart[] {
    return text
      .split(/(\ue000\d+\ue001)/)
      .map((part, index) => (index % 2 === 1 && this.values[Number(part.slice(1, -1))]) || part)
      .filter(Boolean);
  }

  fill(text: string, write: (value: PrintedValue) => string): string {
    return this.resolve(text)
      .map((part) => (typeof part === 'string' ? part : write(part)))
      .join('');
  }
}
