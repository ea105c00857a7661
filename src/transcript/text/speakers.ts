// Captions and panels name a speaker before a colon, or only mark that another one begins.

import { weightedLength } from '../../lexicon/characters.ts';
import { unicodePattern } from '../../lexicon/pattern.ts';
import type { Cue } from '../cue.ts';

const NAME_AND_COLON = unicodePattern`^([\p{L}][\p{L}\p{N} .'’·-]{0,39}?)(?::\s+|:$|：\s*|:(?=\p{sc=Han}))`;
const TURN_MARK = unicodePattern`^(?:>>+|[-–—](?=\s|\p{Lu}|\p{sc=Han}))\s*`;
const MAX_NAME_LENGTH = 40;
const MAX_NAME_WORDS = 4;

/** Whether a short text can be a person's name or role. */
export function isName(text: string): boolean {
  const isShort = weightedLength(text) <= MAX_NAME_LENGTH && text.split(' ').length <= MAX_NAME_WORDS;
  return isShort && /^\p{L}/u.test(text) && !/^\p{Ll}.* |[,!?，。！？]|\p{Ll}{3}\.$/u.test(text);
}

/** Splits the cues at each change of speaker, and moves the names from the text into `speaker`. */
export function withSpeakers(cues: readonly Cue[]): Cue[] {
  const labels = cues.flatMap(({ text }) =>
    text.split('\n').flatMap((line) => labelOf(line.replace(TURN_MARK(), '')) ?? []),
  );
  // "Remember:" starts one sentence, whereas a conversation has several names, or one that comes back.
  const isConversation = labels.length > 1;
  return cues.flatMap((cue) => {
    const turns: Cue[] = [];
    for (const line of cue.text.split('\n')) {
      const unmarked = line.replace(TURN_MARK(), '');
      const label = labelOf(unmarked);
      const speaker = !cue.speaker && (isConversation || unmarked !== line) ? label : undefined;
      const text = speaker || (label && label === cue.speaker) ? unmarked.replace(NAME_AND_COLON(), '') : unmarked;
      const last = turns.at(-1);
      if (speaker) turns.push({ ...cue, text, speaker });
      else if (unmarked !== line) turns.push({ ...cue, text, startsParagraph: true });
      else if (last) last.text = `${last.text}\n${text}`.trim();
      else turns.push({ ...cue, text });
    }
    return turns;
  });
}

function labelOf(line: string): string | undefined {
  const label = NAME_AND_COLON().exec(line)?.[1]?.trim();
  // The words of a name have capitals, apart from a particle. "The point is:" does not.
  const isSentence = label !== undefined && / \p{Ll}\S*$/u.test(label);
  return label && isName(label) && !isSentence ? label : undefined;
}
