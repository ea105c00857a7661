// The browser's resource timing lists the files that a page has loaded, including those that only its scripts know of.
import { NOT_SPEECH_TRACK } from '../../src/lexicon/transcripts.ts';
import { withoutFragment } from '../../src/shared/address/compare.ts';
import type { TrackLike } from '../../src/transcript/tracks/tracks.ts';

/** More files than this are the segments of a stream, and not one for each language. */
const MAX_TRACK_FILES = 40;
const LANGUAGE_IN_NAME = /(?:^|[/._-])([a-z]{2}(?:[-_](?:[A-Z]{2}|Han[st]))?)\.vtt$/;

/** Returns the addresses whose path fits, in the order of their loading. */
export function loadedFiles({ ownerDocument }: Element, path: RegExp): string[] {
  const entries = ownerDocument.defaultView?.performance.getEntriesByType('resource') ?? [];
  return [...new Set(Array.from(entries, ({ name }) => name))].filter((url) => path.test(new URL(url).pathname));
}

/** Lists the WebVTT files that a player has loaded without declaring them. They must be the page's one player's. */
export function undeclaredTracks(media: Element): TrackLike[] {
  const { ownerDocument: page } = media;
  const [load] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  // An app that has gone on to another recording still lists the files of the earlier ones.
  const isFirstPage = load !== undefined && withoutFragment(load.name) === withoutFragment(page.URL);
  const files = loadedFiles(media, /\.vtt$/i).filter((url) => !NOT_SPEECH_TRACK.test(url));
  const isAlone =
    page.querySelectorAll('video,audio').length <= 1 && loadedFiles(media, /\.(?:m3u8|mpd)$/i).length === 0;
  if (!isFirstPage || !isAlone || files.length > MAX_TRACK_FILES) return [];
  return files.map((src) => {
    const { pathname } = new URL(src);
    const kind = /chapter/i.test(pathname) ? 'chapters' : 'subtitles';
    return { kind, label: '', language: LANGUAGE_IN_NAME.exec(pathname)?.[1] ?? '', src };
  });
}
