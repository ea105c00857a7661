// Relates the fields of the Properties tab to the draft.
import type { PropertyChange, PropertyField } from '../../../src/metadata/property.ts';
import { type NoteField, withChanges } from '../../../src/note/fields.ts';
import type { Draft, Typed } from '../../messaging/draft.ts';
import { parseTags } from '../../save/tags.ts';
import { unwrittenChanges } from '../../save/typed.ts';

/** The note's properties before the user's changes. */
export interface Original {
  fields: NoteField[];
  /** Whether `title` holds the popup's title, so that both fields edit the same text. */
  sharesTitle: boolean;
}

/** Each method that changes something returns the change to the draft. */
export class PropertiesForm {
  readonly fields: NoteField[];
  readonly #original: Original;
  readonly #draft: Draft;
  readonly #changes: PropertyChange[];

  constructor(original: Original, draft: Draft) {
    this.#original = original;
    this.#draft = draft;
    this.#changes = unwrittenChanges(draft);
    this.fields = withChanges(original.fields, [...this.#changes, ...this.#typedFields()]);
  }

  original(name: string): NoteField | undefined {
    return this.#original.fields.find((field) => field.name === name);
  }

  /** The note's own properties that the user has removed. */
  get removed(): NoteField[] {
    return this.#original.fields.filter(({ name }) => !this.fields.some((field) => field.name === name));
  }

  /** Whether the property is also edited elsewhere in the popup, which fixes its type. */
  isShared(name: string): boolean {
    return name === 'tags' || (name === 'title' && this.#original.sharesTitle);
  }

  canReset(name: string): boolean {
    return !this.isShared(name) && this.original(name) !== undefined && this.#isChanged(name);
  }

  set(field: PropertyField): Typed {
    const { name, type, value } = field;
    if (!this.isShared(name)) return this.#with(name, { name, type, value });
    if (name === 'title') return { title: String(value) };
    // New tags count as typed, so that they are suggested later and reach a template's variable.
    const typed = parseTags(this.#draft.tags);
    const earlier = itemsOf(this.fields.find((each) => each.name === name)).filter((tag) => !typed.includes(tag));
    const own = itemsOf(field).filter((tag) => earlier.includes(tag));
    const tags = itemsOf(field).filter((tag) => !own.includes(tag));
    return { ...this.#with(name, { name, type: 'multitext', value: own }), tags: tags.join(', ') };
  }

  remove(name: string): Typed {
    return { ...this.#with(name, this.original(name) && { name }), ...(name === 'tags' && { tags: '' }) };
  }

  reset(name: string): Typed {
    return this.#with(name, undefined);
  }

  #isChanged(name: string): boolean {
    return this.#changes.some((change) => change.name === name);
  }

  /** The original follows the title and the tags only after a while, so these come straight from the draft. */
  #typedFields(): PropertyField[] {
    const { title, tags } = this.#draft;
    const fields: PropertyField[] = [];
    if (title !== undefined && this.isShared('title') && !this.#isChanged('title'))
      fields.push({ name: 'title', type: 'text', value: title });
    const change = this.#changes.find(({ name }) => name === 'tags');
    if (change && parseTags(tags).length > 0)
      fields.push({ name: 'tags', type: 'multitext', value: [...new Set([...itemsOf(change), ...parseTags(tags)])] });
    return fields;
  }

  #with(name: string, change: PropertyChange | undefined): Typed {
    const { properties = [] } = this.#draft;
    const index = properties.findIndex((each) => each.name === name);
    return { properties: properties.toSpliced(index < 0 ? properties.length : index, 1, ...(change ? [change] : [])) };
  }
}

function itemsOf(change: PropertyChange | undefined): string[] {
  return change && 'type' in change ? [change.value].flat().map(String) : [];
}
