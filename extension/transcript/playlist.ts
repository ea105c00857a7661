// Gets all of a stream's captions from its HLS playlists. Its player loads only the segments that it is about to play.
import { type Manifest, Parser } from 'm3u8-parser';
import pMap from 'p-map';
import { secondsOfClock } from '../../src/transcript/clock.ts';
import type { RawCue } from '../../src/transcript/tracks/cues.ts';
import { isStream, type Track } from '../../src/transcript/tracks/tracks.ts';
import { fetchText, parseTrack, type Requests } from './fetch-track.ts';
import { loadedFiles } from './loaded-files.ts';

/** Of the playlists that the page has loaded, this many of the latest are looked at. */
const MAX_PLAYLISTS = 12;
const MAX_SEGMENTS = 3000;
const REQUESTS_AT_ONCE = 4;
/** The playlists of one recording differ in length by at most a segment, in seconds. */
const MAX_LENGTH_DIFFERENCE = 12;
/** `X-TIMESTAMP-MAP` counts this many ticks a second, in 33 bits. */
const TICKS = { perSecond: 90_000, wrap: 2 ** 33 };

export interface StreamCues {
  cues: RawCue[];
  isWhole: boolean;
}

/** `known` are the texts of cues that the player has, by which another player's playlist is told from its own. */
export async function fetchStreamCues(
  track: Track,
  known: string[],
  requests: Requests,
): Promise<StreamCues | undefined> {
  const { media } = requests;
  const { currentSrc, duration } = media as HTMLMediaElement;
  const addresses = [currentSrc, ...loadedFiles(media, /\.m3u8\b/i).reverse()].filter((url) => /\.m3u8\b/i.test(url));
  const fitting: Playlist[] = [];
  // With no cue to tell them apart, the playlists of several players must differ in length.
  const isInDoubt =
    known.length === 0 && Array.from(media.ownerDocument.querySelectorAll('video,audio')).filter(isStream).length > 1;
  for (const address of [...new Set(addresses)].slice(0, MAX_PLAYLISTS)) {
    const playlist = await subtitlesIn(address, track, requests).catch(() => undefined);
    const length = playlist?.segments.reduce((sum, segment) => sum + segment.duration, 0) ?? 0;
    if (!playlist || (playlist.endList && Math.abs(length - duration) > MAX_LENGTH_DIFFERENCE)) continue;
    fitting.push(playlist);
    const found = isInDoubt ? undefined : await fetchSegments(playlist, requests);
    if (found && (known.length === 0 || found.cues.some(({ text }) => known.includes(text.trim())))) return found;
  }
  return isInDoubt && fitting.length === 1 ? fetchSegments(fitting[0] as Playlist, requests) : undefined;
}

type Playlist = Manifest & { url: string };

async function fetchPlaylist(address: string, requests: Requests): Promise<Playlist> {
  const { text, url } = await fetchText(address, requests);
  const parser = new Parser();
  parser.push(text);
  parser.end();
  return { ...parser.manifest, url };
}

async function subtitlesIn(
  address: string,
  { label, language }: Track,
  requests: Requests,
): Promise<Playlist | undefined> {
  const { mediaGroups, url } = await fetchPlaylist(address, requests);
  const all = Object.values(mediaGroups?.SUBTITLES ?? {}).flatMap((group) => Object.entries(group));
  const [, own] =
    all.find(([name]) => name === label) ?? all.find(([, each]) => language && each.language === language) ?? [];
  return own?.uri ? fetchPlaylist(new URL(own.uri, url).href, requests) : undefined;
}

async function fetchSegments({ segments, url, endList }: Playlist, requests: Requests): Promise<StreamCues> {
  const addresses = [...new Set(segments.map(({ uri }) => new URL(uri, url).href))];
  const read = async (address: string): Promise<{ cues: RawCue[]; offset: number }> => {
    const { text } = await fetchText(address, requests);
    return { cues: parseTrack(text), offset: offsetOf(text) };
  };
  const files = await pMap(addresses.slice(0, MAX_SEGMENTS), (address) => read(address).catch(() => undefined), {
    concurrency: REQUESTS_AT_ONCE,
  });
  const arrived = files.filter((file) => file !== undefined);
  const cues: RawCue[] = [];
  let previous: RawCue[] = [];
  for (const file of arrived) {
    const wrap = TICKS.wrap / TICKS.perSecond;
    const difference = file.offset - (arrived[0]?.offset ?? 0);
    const shift = difference < -wrap / 2 ? difference + wrap : difference;
    previous = file.cues.map(({ startTime, endTime, text }) => {
      const cue = { startTime: startTime + shift, endTime: endTime + shift, text };
      // A cue that spans two segments is in both, whole or cut at their border.
      const same = previous.find((each) => each.text === text && cue.startTime <= each.endTime);
      if (same) same.endTime = cue.endTime;
      else cues.push(cue);
      return same ?? cue;
    });
  }
  return { cues, isWhole: Boolean(endList) && arrived.length === addresses.length };
}

/** Returns the time in the stream at which a segment's own clock starts. */
function offsetOf(segment: string): number {
  const map = /^X-TIMESTAMP-MAP=.*/m.exec(segment)?.[0] ?? '';
  return (
    Number(/MPEGTS:(\d+)/.exec(map)?.[1] ?? 0) / TICKS.perSecond -
    secondsOfClock(/LOCAL:([\d:.]+)/.exec(map)?.[1] ?? '0')
  );
}
