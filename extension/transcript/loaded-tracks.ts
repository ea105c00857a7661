import * as v from 'valibot';
import type { ElementNode } from '../../src/snapshot/types.ts';
import type { RecordingPage } from '../../src/transcript/page/page.ts';
import type { TrackReader } from '../../src/transcript/source.ts';
import { type RawCue, readCues } from '../../src/transcript/tracks/cues.ts';
import {
  contentAtHand,
  isStream,
  type Track,
  type TrackContent,
  type TrackLike,
  tracksOf,
} from '../../src/transcript/tracks/tracks.ts';
import { callBackground } from '../messaging/background-api.ts';
import { fetchTrack } from './fetch-track.ts';
import { undeclaredTracks } from './loaded-files.ts';
import { fetchStreamCues } from './playlist.ts';

/** The time for one file, and for all the segments of a stream. */
const SECONDS = { file: 15, stream: 45 };

/** The page's own scripts give this answer, so nothing in it is taken on trust. */
const Emulated = v.array(
  v.array(
    v.object({
      kind: v.string(),
      label: v.string(),
      language: v.string(),
      src: v.string(),
      cues: v.array(v.object({ startTime: v.number(), endTime: v.number(), text: v.string() })),
    }),
  ),
);

interface Load {
  ended: Promise<void>;
  content?: TrackContent;
}

/** Loads the players' text tracks, and keeps them across the page's snapshots. */
export class LoadedTracks implements TrackReader {
  readonly #outside = new WeakMap<Element, TrackLike[]>();
  readonly #loads = new WeakMap<Element, Map<string, Load>>();

  tracksOf(player: ElementNode): Track[] {
    return tracksOf(player, this.#outside.get(player.source) ?? []);
  }

  contentOf(track: Track, player: ElementNode): TrackContent {
    return this.#loadsOf(player).get(keyOf(track, player))?.content ?? { cues: [], state: 'due' };
  }

  /** Finds the tracks that the players' elements do not list. */
  async survey({ players }: RecordingPage, isRetry: boolean): Promise<void> {
    const own = players.filter(({ tag }) => tag !== 'iframe');
    const bare = own.filter((player) => tracksOf(player, []).length === 0);
    const all = Array.from(document.querySelectorAll('video,audio'));
    const answer = bare.length > 0 ? await callBackground('emulatedTracks').catch(() => []) : [];
    for (const { source } of own) this.#outside.delete(source);
    for (const { source } of bare) {
      const emulated = (v.is(Emulated, answer) && answer[all.indexOf(source)]) || [];
      this.#outside.set(source, emulated.length > 0 ? emulated : undeclaredTracks(source));
    }
    for (const loads of isRetry ? own.map((player) => this.#loadsOf(player)) : [])
      for (const [key, { content }] of loads) if (content && content.state !== 'whole') loads.delete(key);
  }

  load(track: Track, player: ElementNode): Promise<void> {
    const [loads, key] = [this.#loadsOf(player), keyOf(track, player)];
    const load: Load = loads.get(key) ?? {
      ended: fetchContent(track, player).then((content) => {
        load.content = content;
      }),
    };
    loads.set(key, load);
    return load.ended;
  }

  #loadsOf({ source }: ElementNode): Map<string, Load> {
    const loads = this.#loads.get(source) ?? new Map();
    this.#loads.set(source, loads);
    return loads;
  }
}

/** An app plays one recording after another in the same element, and a script may go on adding cues to a track. */
function keyOf({ id, url, source }: Track, { source: media }: ElementNode): string {
  const own = url || `${(media as HTMLMediaElement).currentSrc} ${isStream(media) ? '' : source?.cues?.length}`;
  return `${id} ${own}`;
}

async function fetchContent(track: Track, player: ElementNode): Promise<TrackContent> {
  const media = player.source;
  const raw = track.url ? undefined : cuesOf(track);
  const atHand = contentAtHand(track, player, raw);
  const lacking: TrackContent = atHand.state === 'due' ? { cues: [], state: 'failed' } : atHand;
  try {
    if (track.url && atHand.state !== 'whole') {
      const cues = await fetchTrack(track.url, { media, signal: AbortSignal.timeout(SECONDS.file * 1000) });
      return { cues: readCues(cues, media), state: 'whole' };
    }
    if (track.url || !isStream(media)) return lacking;
    const known = (raw ?? []).map(({ text }) => text.trim());
    const found = await fetchStreamCues(track, known, { media, signal: AbortSignal.timeout(SECONDS.stream * 1000) });
    if (!found || (!found.isWhole && found.cues.length <= known.length)) return lacking;
    return { cues: readCues(found.cues, media), state: found.isWhole ? 'whole' : 'part' };
  } catch {
    return lacking;
  }
}

/** A disabled track hides its cues. Its mode is back before any of the page's scripts can see that it changed. */
function cuesOf({ source }: Track): RawCue[] {
  const native = source as TextTrack | undefined;
  const isDisabled = native?.mode === 'disabled';
  if (isDisabled) native.mode = 'hidden';
  const cues = Array.from(source?.cues ?? []);
  if (isDisabled) native.mode = 'disabled';
  return cues.filter(({ text }) => typeof text === 'string');
}
