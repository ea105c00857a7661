// Puts what the user has typed into a note.
import type { PropertyChange } from '../../src/metadata/property.ts';
import { withProperties, withTags } from '../../src/note/change-front-matter.ts';
import type { Draft } from '../messaging/draft.ts';

export function oneLine(typed = ''): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** A change of the property `tags` replaces all of them, so the typed `tags` are added again. */
export function withOwnProperties(note: string, changes: PropertyChange[], tags: string[]): string {
  const changed = withProperties(note, changes);
  return changes.some(({ name }) => name === 'tags') ? withTags(changed, tags) : changed;
}

/** Lists the changes that the note's text does not have yet. Those in an edited note may have been edited since. */
export function unwrittenChanges({ properties = [], tags = '', note, written }: Draft): PropertyChange[] {
  if (note === undefined || !written) return properties;
  const keyOf = (change: PropertyChange): string => JSON.stringify(change, ['name', 'type', 'value']);
  const done = written.properties?.map(keyOf) ?? [];
  return properties.filter(
    (change) => !done.includes(keyOf(change)) || (change.name === 'tags' && tags !== written.tags),
  );
}
