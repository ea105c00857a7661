export const PROPERTY_TYPES = ['text', 'multitext', 'number', 'checkbox', 'date', 'datetime'] as const;

export type PropertyType = (typeof PROPERTY_TYPES)[number];

/** A property of a note's front matter, as a form holds it. A number and a date are texts, which may be empty. */
export interface PropertyField {
  name: string;
  type: PropertyType;
  value: string | string[] | boolean;
}

/** A property that the user has changed or added. With a name alone, it has been removed. */
export type PropertyChange = PropertyField | { name: string };
