import type { Clipper } from '../../src/clipper.ts';
import { escapeInline } from '../../src/markdown/escape.ts';
import { type RecordingPage, readRecordingPage } from '../../src/transcript/page/page.ts';
import { PageRecording } from '../../src/transcript/recording.ts';
import { wantedTracks } from '../../src/transcript/source.ts';
import type { TranscriptScript } from '../content/transcript.ts';
import { messageOf } from '../content/unread-counts.ts';
import { t, translate } from '../i18n/translate.ts';
import { isAlive } from '../in-page/lifetime.ts';
import type { TranscriptChoice } from '../messaging/page-api.ts';
import { LoadedTracks } from './loaded-tracks.ts';
import { viewOf } from './view.ts';

function start(): TranscriptScript {
  const tracks = new LoadedTracks();
  const pages = new WeakMap<Clipper, RecordingPage>();
  const labels = { video: t('recordingVideo'), audio: t('recordingAudio'), transcript: t('transcriptHeading') };
  const languages = [...navigator.languages, t('language')];

  function pageOf(clipper: Clipper): RecordingPage {
    const page = pages.get(clipper) ?? readRecordingPage(clipper);
    pages.set(clipper, page);
    return page;
  }

  function recordingOf(clipper: Clipper, choice?: TranscriptChoice): PageRecording {
    return new PageRecording(pageOf(clipper), { ...choice, languages, labels, reader: tracks });
  }

  return {
    isAlive,
    find(clipper, choice): ReturnType<TranscriptScript['find']> {
      const recording = recordingOf(clipper, choice);
      const { meta, sources, lacks, isSubject } = recording;
      const offered = viewOf(recording, pageOf(clipper), tracks);
      const view = offered && { ...offered, id: offered.choices.find(({ id }) => id === choice?.id)?.id };
      const counts = sources.map(({ id, cues, chapters }) => [id, cues.length, chapters.length]);
      const key = JSON.stringify([view, isSubject, lacks, counts, recording.verdicts.size]);
      return { recording, meta, view, key, hasTranscript: sources.some(({ cues }) => cues.length > 0) };
    },
    survey: (clipper, isRetry) => tracks.survey(pageOf(clipper), isRetry),
    async load(clipper, choice): Promise<void> {
      const { players, meta } = pageOf(clipper);
      const loads = (recordingOf(clipper, choice).isOn ? players : []).flatMap((player) => {
        const { speech, chapters } = wantedTracks(tracks.tracksOf(player), { ...choice, languages }, meta.language);
        return [speech, chapters].map((track) => track && tracks.load(track, player));
      });
      await Promise.all(loads);
    },
    async markdown(clipper, choice, style): Promise<string> {
      const wanted = { isOn: true, ...choice };
      await this.survey(clipper, false);
      await this.load(clipper, wanted);
      const recording = recordingOf(clipper, wanted);
      // The popup warns only of what the body lacks.
      const notices = recording.lacks.map((reason) => `> ${escapeInline(translate(messageOf({ reason, count: 0 })))}`);
      return [...notices, recording.markdownIn(clipper, style)].join('\n\n').trim();
    },
  };
}

// The script stays until the tab leaves the page, so that a track is loaded only once.
if (!globalThis.pithTranscript?.isAlive()) globalThis.pithTranscript = start();
