import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type DocumentNode, leavesOf } from '../../../src/document/nodes.ts';
import type { HtmlOptions } from '../../../src/html/options.ts';
import { texAsText } from '../../../src/html/tex-as-text.ts';
import { writtenNow } from '../../popup/composing.ts';
import type { State } from '../../popup/presenter.ts';
import { useAwaited } from '../../ui/hooks.ts';
import type { ShownReading } from '../shown-reading.ts';

export interface ShownDocument extends Pick<HtmlOptions, 'formula'> {
  reading: ShownReading;
  nodes: readonly DocumentNode[];
  /** Whether the nodes are those of the page, so that what it lacks can be shown between them. */
  isOfPage: boolean;
}

/** Returns the document to show: the edited note if there is one, since a save takes that. */
export function useDocument(state: State<ShownReading>): ShownDocument | undefined {
  const {
    preview: reading,
    openTab,
    draft: { note },
  } = state;
  const [shown, setShown] = useState<ShownDocument>();
  // An effect would wait for the next frame.
  useLayoutEffect(() => {
    let isLatest = true;
    if (reading && openTab)
      documentOf(reading, note, writtenNow(state).title).then((loaded) => isLatest && setShown(loaded));
    return () => {
      isLatest = false;
    };
  }, [reading, note, !openTab]);
  return shown;
}

async function documentOf(reading: ShownReading, note: string | undefined, title: string): Promise<ShownDocument> {
  const isOfPage = note === undefined && !reading.quotations;
  const nodes = isOfPage
    ? reading.nodes
    : (await import('../../save/read-note.ts')).nodesOfNote(note ?? reading.quotations, title);
  const hasFormula = leavesOf(nodes).some(
    (leaf) => leaf.kind === 'formula' || ('runs' in leaf && leaf.runs.some(({ kind }) => kind === 'formula')),
  );
  // The text waits for the formulas, which change its layout.
  const formula = hasFormula ? (await import('./formulas.ts')).formula : texAsText;
  return { reading, nodes, isOfPage, formula };
}

/** Code is plain until its colours have loaded. */
export function useCodeColours(nodes: readonly DocumentNode[]): HtmlOptions['code'] {
  const hasCode = useMemo(() => leavesOf(nodes).some((leaf) => leaf.kind === 'code' && leaf.language), [nodes]);
  return useAwaited(async () => (hasCode ? import('./code-colours.ts') : undefined), [hasCode])?.code ?? plainCode;
}

function plainCode(text: string): string[] {
  return [text];
}
