import { type LinkedPage, type Linking, linkNotes } from '../../src/assemble/links.ts';
import type { DocumentNode } from '../../src/document/nodes.ts';
import type { Capture } from '../messaging/page-api.ts';
import type { ComposedNote } from './compose.ts';

/** The document of each note of a save, with the links between the saved pages changed. It is empty if none can be. */
export type Linked = ReadonlyMap<ComposedNote, DocumentNode[]>;

export function linkedDocuments(notes: readonly ComposedNote[], linking: Linking): Linked {
  if (!notes.some(({ capture }) => capture.pages)) return new Map();
  const documents = linkNotes(
    notes.map(({ capture: { document, draft, pages }, input }) => ({
      title: input.meta.title,
      // An edited note no longer follows its document, so a link can lead only to its start.
      nodes: draft.note === undefined ? document : [],
      pages,
    })),
    linking,
  );
  return new Map(notes.map((note, index) => [note, documents[index] as DocumentNode[]]));
}

/** Describes a capture's own page as one that links may lead to. */
export function pagesOf({ pageUrl, meta, anchors = [] }: Capture): LinkedPage[] {
  return [{ addresses: [pageUrl, meta.url].filter(Boolean), anchors }];
}
