import { TRANSCRIPT_WORD } from '../lexicon/transcripts.ts';
import { PLAYER_FRAME_NAME } from '../lexicon/unread.ts';
import type { ElementNode, Head, Snapshot } from '../snapshot/types.ts';

export const RECORDING_TYPE = /VideoObject|AudioObject|(?:Podcast|Radio|TV)Episode/;
/** The kinds of `og:type` that a page has for a recording. One about a film or a series need not show it. */
export const RECORDING_OG_TYPE = /^(?:video(?:\.other|\.episode)?|music\.song|audio|podcast.*)$/i;
const MAX_LABEL_LENGTH = 40;
const STARTS_WITH_CLOCK = /^.{0,30}\d:\d\d/;

/** Whether the page may have a video or a sound to say more about. This is all that an ordinary article pays. */
export function mayHaveRecording({ root, elements, blocks, head }: Snapshot): boolean {
  let hasFrame = false;
  for (const element of elements) {
    if (isNativePlayer(element)) return true;
    hasFrame ||= isPlayerFrame(element);
  }
  return (
    hiddenSoundIn(root) !== undefined ||
    declaresRecording(head) ||
    (hasFrame &&
      blocks.some(
        ({ text }) => STARTS_WITH_CLOCK.test(text) || (text.length < MAX_LABEL_LENGTH && TRANSCRIPT_WORD.test(text)),
      ))
  );
}

/** Whether the head speaks of a recording, which need not be the page's subject. */
export function declaresRecording({ jsonLd, metas }: Head): boolean {
  return (
    jsonLd.some((script) => RECORDING_TYPE.test(script)) ||
    metas.some(({ property, itemprop, content = '' }) =>
      property === 'og:type' ? RECORDING_OG_TYPE.test(content) : property === 'og:audio' || itemprop === 'uploadDate',
    )
  );
}

/** Returns an `audio` that has a text track. With no controls of its own, it is not in the snapshot. */
export function hiddenSoundIn({ source }: ElementNode): Element | undefined {
  return source.querySelector('audio > track')?.parentElement ?? undefined;
}

/** A video that loops by itself with no controls is a moving picture. */
export function isNativePlayer({ tag, attributes }: ElementNode): boolean {
  if (tag !== 'video') return tag === 'audio';
  return attributes.controls !== undefined || attributes.loop === undefined || attributes.autoplay === undefined;
}

export function isPlayerFrame({ tag, block, attributes }: ElementNode): boolean {
  if (tag !== 'iframe' || block < 0) return false;
  const name = `${attributes.src} ${attributes['data-src']} ${attributes.title} ${attributes.allow}`;
  return PLAYER_FRAME_NAME.test(name) && !/maps?\b/i.test(name);
}
