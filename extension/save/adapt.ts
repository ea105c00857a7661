import { mapRuns } from '../../src/document/nodes.ts';
import type { Run } from '../../src/document/runs.ts';
import { escapeUrl } from '../../src/markdown/escape.ts';
import { inertInLogseq } from '../../src/note/apps/logseq.ts';
import { obsidianTags, withInertCode, withObsidianTags } from '../../src/note/apps/obsidian.ts';
import type { ComposedNote } from './compose.ts';
import { contentOf, partsOf } from './content.ts';
import { relinkImages } from './images/image-links.ts';
import type { Linked } from './link-notes.ts';
import { writeNote } from './write-note.ts';

export type NoteApp = 'obsidian' | 'logseq';

export interface Adaptation {
  /** The apps that will open the note. */
  apps?: NoteApp[];
  /** Maps the URL of each stored image to the link to its file. */
  links?: ReadonlyMap<string, string>;
  linked?: Linked;
}

/** Writes the note again for one destination. */
export async function adaptNote(composed: ComposedNote, adaptation: Adaptation): Promise<string> {
  const { apps = [], links = new Map(), linked } = adaptation;
  const { capture, template, input } = composed;
  const isForObsidian = apps.includes('obsidian');
  const isForLogseq = apps.includes('logseq');
  const document = linked?.get(composed) ?? capture.document;
  const isSameBody = links.size === 0 && !isForLogseq && document === capture.document;

  function adaptRun(run: Run): Run {
    if (run.kind === 'image') return { ...run, src: links.get(escapeUrl(run.src)) ?? run.src };
    return isForLogseq ? inertInLogseq(run) : run;
  }

  async function fromDocument(): Promise<string> {
    const adapted = isSameBody ? undefined : { ...capture, document: mapRuns(document, adaptRun) };
    const body = adapted && { content: contentOf(adapted), parted: partsOf(adapted) };
    const tags = isForObsidian ? obsidianTags(input.tags) : input.tags;
    return (await writeNote({ ...input, ...body, tags }, template, capture.draft)).note;
  }

  const isEdited = capture.draft.note !== undefined;
  let note = isEdited || (isSameBody && !isForObsidian) ? composed.note : await fromDocument();
  // Only the user, a template and quoted marks can have added images that are not in the document.
  if (isEdited || template || capture.quotations) note = relinkImages(note, links);
  return isForObsidian ? withObsidianTags(withInertCode(note, template?.note)) : note;
}
