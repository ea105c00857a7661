import type { Note, NoteTemplate } from './template.ts';
import type { NoteInput } from './variables.ts';

/**
 * Leaves the transcript out of `content` if the template prints all of it elsewhere. Only the filled note can tell
 * that, since a template may just test `transcript`, or print its start.
 */
export async function withOneTranscript(
  input: NoteInput,
  template: NoteTemplate | undefined,
  fill: (input: NoteInput) => Promise<Note>,
): Promise<Note> {
  const { parted } = input;
  if (!parted || !template?.note.includes('transcript')) return fill(input);
  const filled = await fill({ ...input, content: parted.rest });
  let from = 0;
  const isWhole = parted.transcript.split('\n').every((line) => {
    from = filled.note.indexOf(line, from);
    return from >= 0;
  });
  return isWhole ? filled : fill(input);
}
