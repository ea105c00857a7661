// What the top page, the background and a frame of another site tell each other.
import type { Unread } from '../../src/account/unread.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';

/** Says which frame of a tab is meant. */
export interface FramePlace {
  url: string;
  /** The frame's index in each window from the top one down. It is -1 in a shadow root, where frames have none. */
  path: number[];
  /** Only Firefox tells a frame's id. Its paths are no use, since each process counts frames in its own way. */
  frameId?: number;
}

/** The number of parts that were not read for one reason. */
export interface UnreadCount extends Pick<Unread, 'reason' | 'rows'> {
  count: number;
}

export interface FrameContent {
  nodes: DocumentNode[];
  unread: UnreadCount[];
}

export type FrameResult = FrameContent | 'not-allowed' | 'failed';

/** Pith reads at most this many frames of a page at a time. */
export const MAX_FRAMES = 50;
/** Frames that have not answered after this time stay unread. */
export const FRAME_SECONDS = 8;

/** Returns '' unless a permission can name the host, and that host alone. */
export function frameHost(url: string): string {
  const { protocol = '', hostname = '' } = URL.parse(url) ?? {};
  return /^https?:$/.test(protocol) && /^(?:[\w.-]+|\[[\da-f:]+\])$/.test(hostname) ? hostname : '';
}
