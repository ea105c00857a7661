import * as v from 'valibot';
import { splitNote } from '../../src/note/properties.ts';
import { publicPageUrl } from '../../src/shared/address/clean.ts';
import type { Destination } from '../destinations/destination.ts';
import { titleOf } from '../destinations/labels.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { MarkedAddress } from '../storage/marks.ts';
import type { ComposedNote } from './compose.ts';
import { parseTags } from './tags.ts';
import type { Prepared } from './writer.ts';

/** Describes a note that is about to be committed, for the history. */
export function clipOf({ capture, input, note }: ComposedNote, prepared: Prepared, destination: Destination): Clip {
  // The address in the metadata is the page's own claim, and may lead to another page.
  const url = publicPageUrl(capture.pageUrl);
  const { properties } = splitNote(note);
  const tags = (properties.get('tags') ?? []).flatMap((text) => parseTags(text));
  return {
    id: crypto.randomUUID(),
    time: Date.now(),
    title: properties.get('title')?.join(', ') ?? input.meta.title,
    site: input.meta.site,
    url: v.is(MarkedAddress, url) ? url : '',
    tags: [...new Set([...tags, ...input.tags])],
    outcome: prepared.outcome,
    destination: titleOf(destination),
    ...prepared.location,
    page: capture.identity,
  };
}
