import { splitNote, withoutWikilinks, withPropertiesListed } from '../../../src/note/properties.ts';
import type { ComposedNote } from '../../save/compose.ts';

export interface JoplinNote {
  title: string;
  source_url: string;
  author: string;
  /** The tags are separated by commas. */
  tags: string;
  body: string;
}

/** Joplin has no front matter, so properties go into its fields where possible, and otherwise above the body. */
export function fieldsOf(note: string, composed: ComposedNote): JoplinNote {
  const { input, capture, fileName, subfolders } = composed;
  const { meta, tags } = input;
  const { properties, body } = splitNote(note);
  function take(name: string): string[] {
    const values = properties.get(name) ?? [];
    properties.delete(name);
    return values;
  }
  // What the page says stands in for a property that the template lacks, but not for one that the user has removed.
  const unlessChanged = (name: string, value: string): string =>
    capture.draft.properties?.some((change) => change.name === name) ? '' : value;
  const [written, name] = [take('title').join(', '), fileName.replace(/\.md$/, '')];
  // The name of a set's note has its place in the order.
  const title = subfolders.length > 0 ? name : written || meta.title || name;
  // A template for Obsidian makes links of names, which mean nothing to Joplin.
  for (const [name, texts] of properties) properties.set(name, texts.map(withoutWikilinks));
  return {
    title,
    source_url: take('source').join(' ') || unlessChanged('source', meta.url),
    author: take('author').join(', ') || unlessChanged('author', meta.author),
    tags: [...new Set([...take('tags'), ...tags])].join(','),
    body: withPropertiesListed(properties, body),
  };
}
