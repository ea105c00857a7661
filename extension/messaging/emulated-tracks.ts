type Listed = Pick<TextTrack, 'kind' | 'label' | 'language'> & { src?: string; cues?: ArrayLike<VTTCue> | null };

/**
 * Runs among the page's own scripts, which alone can see a video.js player, and so it may use nothing from outside
 * itself. It lists the text tracks of each `video` and `audio` through the player's public API, and changes nothing.
 */
export function listEmulatedTracks(): unknown[] {
  return Array.from(document.querySelectorAll('video,audio'), ({ parentElement }) => {
    const { player } = (parentElement ?? {}) as { player?: { textTracks?(): ArrayLike<Listed> } };
    const tracks = typeof player?.textTracks === 'function' ? player.textTracks() : [];
    return Array.from(tracks, ({ kind, label, language, src, cues }) => ({
      kind,
      label: label ?? '',
      language: language ?? '',
      src: src ?? '',
      cues: Array.from((kind !== 'metadata' && cues) || [], ({ startTime, endTime, text }) => ({
        startTime,
        endTime,
        text,
      })),
    }));
  });
}
