// The content script's work inside a frame of another site.
import { unreadInBody } from '../../src/account/unread.ts';
import { Zones } from '../../src/account/zones.ts';
import { Clipper } from '../../src/clipper.ts';
import { imagesOf, plainTextOf } from '../../src/document/contents.ts';
import { roleBits } from '../../src/lexicon/roles.ts';
import { rolesOf } from '../../src/recognize/roles.ts';
import { upFrom } from '../../src/snapshot/tree.ts';
import type { Block } from '../../src/snapshot/types.ts';
import { CodedError } from '../i18n/errors.ts';
import { isStillLoading } from '../in-page/page-watch.ts';
import { refusedLoad } from '../in-page/refused-load.ts';
import type { FrameContent } from '../messaging/frames.ts';
import { countInPageImages } from './loaded-images.ts';
import { readPage } from './page-source.ts';
import { countUnread } from './unread-counts.ts';

const SITE_ROLES = roleBits('menu', 'breadcrumbs', 'share', 'footer', 'overlay');

/** Returns the frame's `FrameContent` as JSON. Throws if it has none, or no longer shows a page of `host`. */
export async function readAsFrame(host: string, images: boolean): Promise<string> {
  if (isStillLoading()) await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve, { once: true }));
  if (location.hostname !== host || refusedLoad(performance)) throw new CodedError('errorPageGone');
  const { snapshot } = readPage();
  const clipper = new Clipper(snapshot);
  const scored = clipper.select();
  const zones = new Zones(snapshot, scored);
  // A frame has no grey lines to restore from, so it loses only what both its scores and its markup give to the site.
  const isWanted = (block: Block): boolean =>
    Boolean(scored.kept[block.index]) ||
    zones.ofBlock(block) !== 'site' ||
    !upFrom(block.element).some((element) => element.parent && rolesOf(element, snapshot) & SITE_ROLES);
  const selection = clipper.select({
    corrections: new Map(snapshot.blocks.map((block) => [block.index, isWanted(block)])),
  });
  const nodes = clipper.document(selection, { images });
  if (!plainTextOf(nodes) && imagesOf(nodes).length === 0) throw new CodedError('errorNoText');
  const unread = countUnread(unreadInBody(snapshot, selection));
  const count = images ? countInPageImages(snapshot, selection) : 0;
  if (count > 0) unread.push({ reason: 'box', count });
  return JSON.stringify({ nodes, unread } satisfies FrameContent);
}
