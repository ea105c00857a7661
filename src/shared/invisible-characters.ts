/** Matches a run of characters that draw nothing, or that only an icon font can draw. */
const INVISIBLE_RUN = /[\p{Default_Ignorable_Code_Point}\p{Co}]+/gu;
/** The scripts whose letters change their shape at a joiner, from Arabic to Sinhala, and those of Myanmar and Cambodia. */
const JOINING_LETTER = /[\u0600-\u0dff\u1000-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]/;
const EMOJI = /^[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;
const VARIATION = /^(?:[\ufe00-\ufe0f]|[\u180b-\u180f]|[\u{e0100}-\u{e01ef}])/u;
const FLAG_TAGS = /^[\u{e0030}-\u{e007a}]{3,7}\u{e007f}/u;

/** Removes watermarks, direction marks, soft hyphens and icon glyphs. What shapes a word or an emoji stays. */
export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE_RUN, (run, at: number) => {
    const before = [...text.slice(Math.max(0, at - 2), at)].at(-1) ?? '';
    const after = text.slice(at + run.length, at + run.length + 2);
    if (before === '🏴' && FLAG_TAGS.test(run)) return FLAG_TAGS.exec(run)?.[0] ?? '';
    const canVary = /[^\s!-~]/.test(before) || after.startsWith('\u20e3');
    const variation = (canVary && VARIATION.exec(run)?.[0]) || '';
    const [joiner = '', ...more] = run.match(/\u200c|\u200d/g) ?? [];
    const joinsEmoji = joiner === '\u200d' && EMOJI.test(before) && EMOJI.test(after);
    return variation + (more.length === 0 && (joinsEmoji || JOINING_LETTER.test(before)) ? joiner : '');
  });
}

/** Breaks up a note app's syntax where no escape works, and shows nothing. */
export const ZERO_WIDTH_SPACE = '\u200b';
