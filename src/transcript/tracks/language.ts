import type { Track } from './tracks.ts';

/** Returns the track in the first of the languages that has one. Of several, it is that in the same script and region. */
export function trackIn(languages: readonly string[], tracks: readonly Track[]): Track | undefined {
  const known = tracks.map((track) => ({ track, locale: localeOf(track.language) }));
  for (const wanted of languages.flatMap((tag) => localeOf(tag) ?? [])) {
    const same = known.filter(({ locale }) => locale?.language === wanted.language);
    const inScript = same.filter(({ locale }) => locale?.script === wanted.script);
    const best = inScript.find(({ locale }) => locale?.region === wanted.region) ?? inScript[0] ?? same[0];
    if (best) return best.track;
  }
  return undefined;
}

/** Fills in the script, so that `zh-TW` finds `zh-Hant`. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}
