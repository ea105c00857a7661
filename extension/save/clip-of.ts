import * as v from 'valibot';
import { publicPageUrl } from '../../src/shared/address/clean.ts';
import type { Destination } from '../destinations/destination.ts';
import { titleOf } from '../destinations/labels.ts';
import type { Clip } from '../messaging/clip-store.ts';
import { MarkedAddress } from '../storage/marks.ts';
import type { ComposedNote } from './compose.ts';
import type { Prepared } from './writer.ts';

/** Describes a note that is about to be committed, for the history. */
export function clipOf({ capture, input }: ComposedNote, prepared: Prepared, destination: Destination): Clip {
  // The address in the metadata is the page's own claim, and may lead to another page.
  const url = publicPageUrl(capture.pageUrl);
  return {
    id: crypto.randomUUID(),
    time: Date.now(),
    title: input.meta.title,
    site: input.meta.site,
    url: v.is(MarkedAddress, url) ? url : '',
    tags: input.tags,
    outcome: prepared.outcome,
    destination: titleOf(destination),
    ...prepared.location,
    page: capture.identity,
  };
}
