import { EMBED_NOTICE } from '../../../lexicon/requests.ts';
import { CONTENT_ROLES, roleBits } from '../../../lexicon/roles.ts';
import { totalTextLength } from '../../../shared/sums.ts';
import { REQUEST_CUE } from '../../facts/cues.ts';
import { rolesIn, textBlocksIn } from '../../facts/page.ts';
import { leadsAway, type Passage } from '../../facts/passages.ts';
import { type Region, rolesBelow, sizeOf, widen } from '../../facts/regions.ts';
import { SAMPLE_LENGTH } from '../../facts/words.ts';
import type { Estimate } from '../estimate.ts';
import { type Evidence, exclude } from '../evidence.ts';
import { findMainColumn } from '../main-column.ts';
import { findRunningText } from '../running-text.ts';

const PITCH_ROLES = roleBits('promo', 'form', 'overlay');
/** Where more of the text than this has such words, they are its subject. */
const MAX_SHARE_OF_TEXT = 0.12;
/** A request has such words in this share of its length or, if it lists what a subscriber gets, in this many lines. */
const MIN_SHARE_OF_BOX = 0.25;
const MANY_REQUESTS = 4;
/** An embed's placeholder has a heading, a few sentences and its buttons. */
const MAX_NOTICE_PASSAGES = 8;
/** The model outranks the words of a pitch from this probability on. */
const SURE = 0.6;

/** A box amid the text goes if it asks the reader to subscribe or to consent, or has a player's message. */
export function excludeRequests(estimate: Estimate): Evidence[] {
  const { page, discussion } = estimate.context;
  const requests = page.passages.filter(({ cues }) => cues & REQUEST_CUE);
  if (requests.length === 0 || discussion?.role === 'body' || requests.includes(page.headline as Passage)) return [];
  const text = findRunningText(estimate);
  const inText = requests.filter((passage) => text.has(passage) && estimate.keeps(passage) && !passage.earlierCopies);
  if (inText.length > 1 && totalTextLength(inText) > MAX_SHARE_OF_TEXT * text.prose) return [];
  const inside = ({ first, end }: Region): Passage[] => page.passages.slice(first, end);
  const asking = (box: Region): Passage[] => inside(box).filter(({ cues }) => cues & REQUEST_CUE);
  const asks = (box: Region): boolean => totalTextLength(asking(box)) >= MIN_SHARE_OF_BOX * box.length;
  const outside = requests.filter((passage) => !text.has(passage));

  const notices = outside.filter(isEmbedNotice).flatMap((notice) => {
    const top = text.boxOf(notice);
    const fits = (box: Region): boolean =>
      box.depth >= top.depth && sizeOf(box) <= MAX_NOTICE_PASSAGES && asks(box) && !inside(box).some(isCaption);
    return rolesBelow(top.parent ?? top, notice.region) & CONTENT_ROLES ? [] : widen(notice.region, fits);
  });
  // A list or a section of the author's may speak of subscriptions too, but has no button and no such name.
  const isPitch = (box: Region): boolean => {
    if (!asks(box) && asking(box).length < MANY_REQUESTS) return false;
    const roles = rolesIn(page, box);
    return (
      !(roles & CONTENT_ROLES) &&
      (box.controls > 0 || (roles & PITCH_ROLES) > 0 || asking(box).some(isLinkButton)) &&
      estimate.model.meanOf(textBlocksIn(page, box)) < SURE
    );
  };
  const pitches = findMainColumn(estimate) ? [...new Set(outside.map(text.boxOf))].filter(isPitch) : [];
  return [...notices, ...pitches].flatMap((box) => exclude(estimate, textBlocksIn(page, box), "is the site's request"));
}

function isEmbedNotice({ block }: Passage): boolean {
  return (
    !/^(?:li|t[dh]|d[td])$/.test(block.element.tag) &&
    EMBED_NOTICE.test(block.text.slice(0, SAMPLE_LENGTH).toLowerCase())
  );
}

function isLinkButton(passage: Passage): boolean {
  return leadsAway(passage) && passage.prose === 0 && passage.text.words.length <= 3;
}

function isCaption({ block }: Passage): boolean {
  return block.element.tag === 'figcaption';
}
