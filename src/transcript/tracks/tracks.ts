// Lists a player's text tracks with the cues that it has loaded. Nothing here changes a track's mode.
import { NOT_SPEECH_TRACK } from '../../lexicon/transcripts.ts';
import type { ElementNode } from '../../snapshot/types.ts';
import type { Cue } from '../cue.ts';
import { type RawCue, readCues } from './cues.ts';

/** The `readyState` of a `track` element whose file has arrived. */
const LOADED = 2;
/** A stream's cues are whole if they leave no gap longer than this share of it. */
const MAX_GAP_SHARE = 0.15;
/** A stream with no gap that long, in seconds, has not skipped a segment. */
const MIN_GAP = 5;
/** A recording may go on for this many seconds after its last words. */
const MAX_CREDITS = 30;

/** The part of a `TextTrack` that a player's own imitation of one has too. */
export interface TrackLike extends Pick<TextTrack, 'label' | 'language'> {
  kind: string;
  src?: string;
  cues?: ArrayLike<RawCue> | null;
}

export interface Track {
  /** The name by which the user chooses it. */
  id: string;
  isChapters: boolean;
  label: string;
  language: string;
  /** The address of its file. It is empty where a script adds the cues. */
  url: string;
  /** The track that the player has, unless it is known from markup alone. */
  source?: TrackLike;
}

export interface TrackContent {
  cues: Cue[];
  state: 'whole' | 'part' | 'due' | 'failed';
}

/** video.js takes the tracks out of the element, and keeps them in its player, which only the page's scripts can see. */
interface PlayerElement extends Partial<HTMLMediaElement> {
  parentElement: (HTMLElement & { player?: { textTracks?(): ArrayLike<TrackLike> } }) | null;
}

/** `emulated` are the tracks that a player keeps outside the element, if the caller cannot see that player. */
export function tracksOf({ source, baseUrl, tag }: ElementNode, emulated?: readonly TrackLike[]): Track[] {
  if (tag === 'iframe') return [];
  const media = source as PlayerElement;
  const elements = Array.from(source.querySelectorAll('track'));
  const declared = elements.map((element) => {
    const read = (name: string): string => element.getAttribute(name) ?? '';
    const like = {
      kind: read('kind') || 'subtitles',
      label: read('label'),
      language: read('srclang'),
      src: read('src'),
    };
    return { like, source: element.track as TrackLike | undefined };
  });
  const player = media.parentElement?.player;
  const others = [
    ...Array.from(media.textTracks ?? [], (track) => track as TrackLike),
    ...(emulated ?? (typeof player?.textTracks === 'function' ? Array.from(player.textTracks()) : [])),
  ];
  const added = [...new Set(others)].filter((track) => !declared.some((each) => each.source === track));

  const counts = new Map<string, number>();
  return [...declared, ...added.map((like) => ({ like, source: like }))].flatMap(({ like, source: own }) => {
    const { kind, label = '', language = '', src = '' } = like;
    if (!/^(?:subtitles|captions|chapters)$/i.test(kind) || NOT_SPEECH_TRACK.test(label)) return [];
    // Some players always add an empty track, to draw captions with if there should be any.
    if (!src && !language && !own?.cues?.length) return [];
    const name = `${language} ${label}`;
    const count = counts.set(name, (counts.get(name) ?? 0) + 1).get(name);
    // hls.js gives its tracks a file with no cues.
    const hasFile = src !== '' && !/^data:[^,]*,WEBVTT\W*$/.test(src);
    const url =
      hasFile && URL.canParse(src, baseUrl || undefined) ? new URL(src, baseUrl || undefined).href : hasFile ? src : '';
    return { id: `${name} ${count}`, isChapters: /chapters/i.test(kind), label, language, url, source: own };
  });
}

/** Returns what the player has of a track now. `raw` stands in for the cues of a disabled one, which hides them. */
export function contentAtHand(
  { url, source }: Track,
  { source: media }: ElementNode,
  raw = source?.cues,
): TrackContent {
  const cues = readCues(raw ?? [], media);
  const element = Array.from(media.querySelectorAll('track')).find(({ track }) => track === source);
  if (url) return { cues, state: cues.length > 0 && (element?.readyState ?? LOADED) === LOADED ? 'whole' : 'due' };
  if (cues.length === 0) return { cues, state: 'due' };
  return { cues, state: isStream(media) && hasGap(cues, media as HTMLMediaElement) ? 'part' : 'whole' };
}

/** A stream's player has only the cues of the segments that it has loaded. */
export function isStream(media: Element): boolean {
  return /^blob:|\.m3u8\b|\.mpd\b/.test((media as HTMLMediaElement).currentSrc ?? '');
}

function hasGap(cues: Cue[], { duration, buffered }: HTMLMediaElement): boolean {
  if (!Number.isFinite(duration)) return true;
  const longest = Math.max(MIN_GAP, MAX_GAP_SHARE * duration);
  const hasEnd = buffered.length > 0 && buffered.end(buffered.length - 1) > duration - 1;
  if (!hasEnd && duration - (cues.at(-1)?.end ?? 0) > MAX_CREDITS) return true;
  return [...cues, { start: duration }].some(({ start }, at) => start - (cues[at - 1]?.end ?? 0) > longest);
}
