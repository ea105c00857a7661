import { withoutControls } from '../../shared/control-characters.ts';
import type { Cue } from '../cue.ts';

/** A cue as a browser, a player or a parser has it. Its text may have WebVTT's tags and entities. */
export type RawCue = Pick<VTTCue, 'startTime' | 'endTime' | 'text'>;

/** A player's pictures for its slider are in a WebVTT file too. */
const PICTURE = /^\S+\.(?:jpe?g|png|webp)(?:[?#]\S*)?$/i;

/** Reads cues as plain text, in order of time. The window of `media` parses their markup, which can load nothing. */
export function readCues(raw: ArrayLike<RawCue>, media: Element): Cue[] {
  const view = media.ownerDocument.defaultView;
  const cues = Array.from(raw).flatMap(({ startTime: start, endTime: end, text }) => {
    if (typeof text !== 'string' || !(start >= 0 && start < Infinity)) return [];
    const voices = view && /[<&]/.test(text) ? voicesIn(new view.VTTCue(0, 1, text).getCueAsHTML()) : [{ text }];
    return voices.map((voice) => ({ ...voice, start, end, text: tidy(voice.text) }));
  });
  return cues.filter(({ text }) => text && !PICTURE.test(text)).sort((one, other) => one.start - other.start);
}

function voicesIn(fragment: DocumentFragment): Pick<Cue, 'speaker' | 'text'>[] {
  for (const pronunciation of Array.from(fragment.querySelectorAll('rt'))) pronunciation.remove();
  const voices: Pick<Cue, 'speaker' | 'text'>[] = [];
  const read = (parent: Node, outer?: string): void => {
    for (const node of Array.from(parent.childNodes)) {
      const last = voices.at(-1);
      if (node.nodeName !== '#text') read(node, tidy((node as HTMLElement).title ?? '') || outer);
      else if (last && last.speaker === outer) last.text += node.nodeValue;
      else voices.push({ speaker: outer, text: node.nodeValue ?? '' });
    }
  };
  read(fragment);
  return voices;
}

function tidy(text: string): string {
  return withoutControls(text)
    .replace(/\s*[\n\r\u2028\u2029]\s*/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}
