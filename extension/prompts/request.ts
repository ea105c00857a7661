// Decides what a language model gets to read: the clip as the user has corrected it, without their own notes on it.
import type { DocumentNode } from '../../src/document/nodes.ts';
import { NAMES_COMMENTS, NAMES_HIGHLIGHTS } from '../../src/lexicon/prompts.ts';
import { renderBody } from '../../src/markdown/render.ts';
import { withoutMarks } from '../../src/marks/without-marks.ts';
import { type NoteInput, withAnswers } from '../../src/note/variables.ts';
import { buildRequest, type PromptRequest } from '../../src/prompts/request.ts';
import type { ComposedNote } from '../save/compose.ts';
import { callOwnDocument } from '../save/own-document.ts';
import { writeNote } from '../save/write-note.ts';

export interface ClipRequest extends PromptRequest {
  /** What the text has of the user's marks. Comments come with their highlights. */
  marks: 'none' | 'highlights' | 'comments';
}

/** Gives nothing if the clip has no text that these prompts may read. */
export async function requestFor(composed: ComposedNote, prompts: string[]): Promise<ClipRequest | undefined> {
  const { input, capture } = composed;
  const content = renderBody(withoutMarks(await bodyOf(composed)), capture.style).markdown;
  const names = (words: RegExp): boolean => prompts.some((prompt) => words.test(prompt));
  const named = names(NAMES_COMMENTS) ? 'comments' : names(NAMES_HIGHLIGHTS) ? 'highlights' : 'none';
  const highlights = named === 'none' ? '' : await highlightsOf(input, named === 'comments');
  if (!content && !highlights) return undefined;
  return { ...buildRequest(prompts, { ...input.meta, content, highlights }), marks: highlights ? named : 'none' };
}

/** The body of an edited note is what the template has not written, which leaves out a remark or a list of comments. */
async function bodyOf({ capture, input, template, note }: ComposedNote): Promise<readonly DocumentNode[]> {
  if (capture.draft.note === undefined || !/\b(?:content|transcript)/.test(template?.note ?? ''))
    return capture.document;
  const around = await writeNote(
    { ...input, content: '', parted: { transcript: '', rest: '' } },
    template,
    capture.draft,
  );
  const read = (text: string): Promise<DocumentNode[]> => callOwnDocument('readNote', text, input.meta.title);
  const written = new Set((await read(around.note)).map((node) => JSON.stringify(node)));
  return (await read(note)).filter((node) => !written.has(JSON.stringify(node)));
}

async function highlightsOf(input: NoteInput, withComments: boolean): Promise<string> {
  const highlights = await withAnswers(input, () => input.answers?.get('highlights') ?? []);
  return highlights
    .map(({ text, comment }) => `${text.replace(/^/gm, '> ')}\n\n${withComments ? comment : ''}`.trim())
    .join('\n\n');
}
