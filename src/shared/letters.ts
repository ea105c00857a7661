/** Texts are compared by their letters and digits, since writing a note changes spaces, quotes and bullets. */
export function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}
