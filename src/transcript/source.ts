// Chooses where a player's transcript comes from: one of its text tracks, or the page's panel.
import { weightedLength } from '../lexicon/characters.ts';
import type { TranscriptLack } from '../select/recording.ts';
import type { Block, ElementNode } from '../snapshot/types.ts';
import { copyOf } from './copy.ts';
import type { Chapter, Cue } from './cue.ts';
import type { Panel, RecordingPage } from './page/page.ts';
import { labelBefore } from './panel/closed.ts';
import { paragraphsOf } from './text/paragraphs.ts';
import { isVersionOf } from './text/words.ts';
import { trackIn } from './tracks/language.ts';
import type { Track, TrackContent } from './tracks/tracks.ts';

/** The name by which the user chooses the panel. */
export const PANEL_ID = 'panel';
/** A panel with less of a track's text than this is an excerpt. */
const MIN_PANEL_SHARE = 0.8;
const LACKS = { due: 'track-due', failed: 'track-failed', part: 'track-part', whole: undefined } as const;

/** Gives the players' tracks. The library has what is at hand, and the extension what it has loaded. */
export interface TrackReader {
  tracksOf(player: ElementNode): Track[];
  contentOf(track: Track, player: ElementNode): TrackContent;
}

export interface Wishes {
  /** The reader's languages, best first. */
  languages: readonly string[];
  /** The track or the panel that the user has chosen. */
  id?: string;
}

export interface Source {
  player: ElementNode | undefined;
  /** The chosen track's id, or `PANEL_ID`. */
  id: string;
  cues: Cue[];
  chapters: Chapter[];
  /** The blocks in which the page shows this text, and the page's heading over them. */
  replaced: number[];
  label?: Block;
  lack?: TranscriptLack;
  /** Whether the panel says the same as the track, so that the two are no choice. */
  isPanelAlike?: boolean;
}

/** Returns the tracks that a player's transcript needs: that of its speech, and that of its chapters. */
export function wantedTracks(
  tracks: Track[],
  { languages, id }: Wishes,
  pageLanguage: string,
): { speech?: Track; chapters?: Track } {
  const best = (some: Track[], first = ''): Track | undefined =>
    trackIn([first, ...languages, pageLanguage], some) ?? some[0];
  const spoken = tracks.filter(({ isChapters }) => !isChapters);
  const titled = tracks.filter(({ isChapters }) => isChapters);
  const speech = spoken.find((track) => track.id === id) ?? best(spoken);
  return { speech, chapters: best(titled, speech?.language) };
}

export function sourceOf(
  page: RecordingPage,
  player: ElementNode | undefined,
  reader: TrackReader,
  wishes: Wishes,
): Source | undefined {
  const isMain = player === page.players[0];
  const { speech: track, chapters: titled } = wantedTracks(
    player ? reader.tracksOf(player) : [],
    wishes,
    page.meta.language,
  );
  const [speech, titles] = [track, titled].map((each) => each && player && reader.contentOf(each, player));
  const tracked = titles?.cues.map(({ start, text }) => ({ start, title: text.replaceAll('\n', ' ') })) ?? [];
  const chapters = tracked.length > 0 || !isMain ? tracked : page.chapters;
  const ofTrack = track &&
    speech && { player, id: track.id, cues: speech.cues, chapters, replaced: [], lack: LACKS[speech.state] };
  if (!isMain) return ofTrack;
  if (page.panel) {
    const isWished =
      track !== undefined && (wishes.id === track.id || trackIn(wishes.languages, [track]) !== undefined);
    return panelOrTrack(page.panel, { player, chapters }, ofTrack, { ...wishes, isWished });
  }
  const replaced = ofTrack ? copyOf(ofTrack.cues, page.snapshot) : [];
  if (ofTrack && replaced[0] !== undefined)
    return { ...ofTrack, replaced, label: labelBefore(replaced[0], page.snapshot) };
  // The page's own text is whole, and a track that is not its very copy would say it again.
  return page.plain ? undefined : ofTrack;
}

/** `isWished` says that the user has chosen the track, or reads its language. */
function panelOrTrack(
  { cues, headings, blocks, label, undrawn }: Panel,
  { player, chapters }: Pick<Source, 'player' | 'chapters'>,
  ofTrack: Source | undefined,
  { id, isWished }: Wishes & { isWished: boolean },
): Source {
  const shown = { replaced: [...blocks], label, chapters: headings.length > 0 ? headings : chapters };
  const ofPanel = { ...shown, player, id: PANEL_ID, cues };
  // The panel makes up for a track that could not be read, unless the user has chosen that very track.
  if (!ofTrack?.cues.length) return { ...ofPanel, lack: id === ofTrack?.id ? ofTrack?.lack : undefined };
  const [printed, said] = [textOf(cues), textOf(ofTrack.cues)];
  if (!isVersionOf(printed, said)) return isWished && id !== PANEL_ID ? ofTrack : ofPanel;
  // A panel has been edited, and names its speakers, more often than a track.
  const isWhole = weightedLength(printed) >= MIN_PANEL_SHARE * weightedLength(said) && (!undrawn || ofTrack.lack);
  return { ...(isWhole || id === PANEL_ID ? ofPanel : { ...ofTrack, ...shown }), isPanelAlike: true };
}

function textOf(cues: Cue[]): string {
  return (paragraphsOf(cues) as Cue[]).map(({ text }) => text).join(' ');
}
