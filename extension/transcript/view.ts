import type { RecordingPage } from '../../src/transcript/page/page.ts';
import type { PageRecording } from '../../src/transcript/recording.ts';
import { PANEL_ID, type TrackReader } from '../../src/transcript/source.ts';
import type { Track } from '../../src/transcript/tracks/tracks.ts';
import { language, t } from '../i18n/translate.ts';
import type { TranscriptView } from '../messaging/page-api.ts';

const MAX_LABEL_LENGTH = 60;

/** Builds the state of the popup's switch, and its choice among the first transcript's languages. */
export function viewOf(
  recording: PageRecording,
  { panel, players }: RecordingPage,
  reader: TrackReader,
): TranscriptView | undefined {
  const { isOffered, isOn, sources } = recording;
  if (!isOffered) return undefined;
  const [source] = sources;
  const tracks = source?.player ? reader.tracksOf(source.player).filter(({ isChapters }) => !isChapters) : [];
  const choices = tracks.map((track) => ({ id: track.id, label: labelOf(track).slice(0, MAX_LABEL_LENGTH) }));
  const isOneText = source?.isPanelAlike && tracks.length === 1;
  if (panel && source?.player === players[0] && !isOneText)
    choices.unshift({ id: PANEL_ID, label: t('transcriptOnPage') });
  return { isOn, used: source?.id, choices };
}

function labelOf({ label, language: tag, url }: Track): string {
  try {
    return label || (new Intl.DisplayNames(language(), { type: 'language' }).of(tag) as string);
  } catch {
    return tag || url.replace(/[?#].*/s, '').replace(/.*\//s, '') || t('transcriptHeading');
  }
}
