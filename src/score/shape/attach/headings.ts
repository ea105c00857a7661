import { BOILERPLATE_ROLES } from '../../../lexicon/roles.ts';
import { findTabSets } from '../../../recognize/tabs.ts';
import { findEmbeddedPosts } from '../../../recognize/thread/embedded-posts.ts';
import { blocksInSpan } from '../../../snapshot/spans.ts';
import { BOILERPLATE_CUES } from '../../facts/cues.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { rolesBelow, sharedRegion } from '../../facts/regions.ts';
import type { Estimate } from '../estimate.ts';
import { type Attachment, raise } from '../evidence.ts';

/** An entry's heading is at most this far below the box that it shares with its text. */
const MAX_ENTRY_LEVELS = 3;

/** A heading stays as long as the start of its section does. */
export function attachHeadings(start: Estimate): Attachment[] {
  const { passages, headline } = start.context.page;
  const firstKept = passages.find((passage) => start.keeps(passage) && passage !== headline)?.index ?? 0;
  const from = Math.max(0, Math.min(firstKept - 1, headline?.index ?? firstKept));
  return passages.slice(from).flatMap((heading): Attachment[] => {
    const next = passages[heading.index + 1];
    if (!heading.headingLevel || heading === headline || !next || !introduces(heading, next)) return [];
    return [(estimate) => raise([heading.block], estimate.of(next), 'heads kept text')];
  });
}

/** A byline may part a heading from its text, as in a list of releases. The heading stays as long as that text does. */
export function attachDatedHeadings(start: Estimate): Attachment[] {
  const { passages, headline } = start.context.page;
  return passages.flatMap((heading): Attachment[] => {
    if (!heading.headingLevel || heading === headline) return [];
    const [byline, next] = [passages[heading.index + 1], passages[heading.index + 2]];
    const isDated =
      byline && !byline.headingLevel && byline.block.texts.some(({ parent }) => parent.attributes.datetime);
    if (!next || !isDated) return [];
    const isInEntry = heading.region.depth - sharedRegion(heading.region, next.region).depth <= MAX_ENTRY_LEVELS;
    return isInEntry ? [(estimate) => raise([heading.block], estimate.of(next), 'heads a kept entry')] : [];
  });
}

/** The writer of an embedded post looks like a byline, but stays as long as the post's words do. */
export function attachWriters(start: Estimate): Attachment[] {
  return findEmbeddedPosts(start.context.snapshot).map(
    ({ writer, text }) =>
      (estimate) =>
        raise(writer, estimate.highestOf([text.index]), 'wrote a kept post'),
  );
}

/** A tab's label looks like an entry in a menu, but stays as long as any of its panel does. */
export function attachTabLabels(start: Estimate): Attachment[] {
  return findTabSets(start.context.snapshot)
    .flatMap(({ tabs }) => [...tabs])
    .map(
      ([panel, label]) =>
        (estimate) =>
          raise(start.blocksIn(label), estimate.highestOf(blocksInSpan(panel)), 'labels a kept tab'),
    );
}

function introduces(heading: Passage, next: Passage): boolean {
  if (heading.cues & BOILERPLATE_CUES || (next.headingLevel > 0 && next.headingLevel <= heading.headingLevel))
    return false;
  const shared = sharedRegion(heading.region, next.region);
  return (
    heading.region.depth - shared.depth <= 2 &&
    (heading.linkShare === 0 || heading.copies.count < 4) &&
    // A link in a box of its own is the headline of another page.
    !(leadsAway(heading) && heading.column !== next.column && shared.first < heading.index - 2) &&
    // The heading's own names are left out, since they often repeat its text.
    !(rolesBelow(shared, heading.region.parent ?? shared) & BOILERPLATE_ROLES)
  );
}
