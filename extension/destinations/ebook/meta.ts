import type { Metadata } from '../../../src/metadata/types.ts';
import { withoutWikilinks } from '../../../src/note/properties.ts';
import { readTimestamp } from '../../../src/recognize/date.ts';
import { linkUrl } from '../../../src/shared/address/resolve.ts';
import type { ComposedNote } from '../../save/compose.ts';

/** A book has no front matter, so the user's changes to these properties go into its own fields. */
export function metaOf({ input: { meta }, capture: { draft } }: ComposedNote): Metadata {
  function changed(name: string): string | undefined {
    const change = draft.properties?.find((each) => each.name === name);
    return change && ('type' in change ? withoutWikilinks([change.value].flat().join(', ')) : '');
  }
  const [published, source] = [changed('published'), changed('source')];
  return {
    ...meta,
    title: changed('title') || meta.title,
    author: changed('author') ?? meta.author,
    site: changed('site') ?? meta.site,
    description: changed('description') ?? meta.description,
    published: published === undefined ? meta.published : readTimestamp(published),
    url: source === undefined ? meta.url : linkUrl(source, ''),
  };
}
