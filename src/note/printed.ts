import { withMark } from './provenance.ts';

/** How a value came to be printed. */
export interface Origin {
  /** What its expression starts with, such as `title`. */
  variable: string;
  lastFilter: string;
}

/** What one `{{ }}` gave. It is kept apart from the template's own text, to be quoted for its place. */
export class Printed implements Origin {
  readonly value: unknown;
  /** Its text, with the page's signs marked: see `provenance.ts`. */
  readonly shadow: string;
  readonly variable: string;
  readonly lastFilter: string;

  constructor(value: unknown, shadow: unknown, { variable = '', lastFilter = '' }: Partial<Origin> = {}) {
    this.value = value;
    this.shadow = asText(shadow);
    this.variable = variable;
    this.lastFilter = lastFilter;
  }

  /** What `writeBody` takes for it. */
  get inBody(): string {
    return typeof this.value === 'number' || this.lastFilter === 'raw' ? this.shadow : withMark(this.shadow);
  }

  toString(): string {
    return asText(this.value);
  }
}

export type Piece = string | Printed;

export function asText(value: unknown): string {
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}
