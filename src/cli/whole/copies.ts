// A browser saves the size of a picture that it showed, while the document names the largest, or a lazy loader's address.
import { type DocumentNode, mapRuns } from '../../document/nodes.ts';
import { PLACEHOLDER_FILE } from '../../lexicon/pictures.ts';
import { imageSource } from '../../recognize/image.ts';
import { imageUrl } from '../../shared/address/resolve.ts';
import type { Snapshot } from '../../snapshot/types.ts';

/** For a picture's `src` in the document, the addresses at which a saved copy of it may be. */
export type Copies = ReadonlyMap<string, string[]>;

/** `pageUrl` is where the page was read from, which is not always the address that it names. */
export function copiesIn({ elements }: Snapshot, pageUrl: string): Copies {
  const byShown = new Map<string, { sources: Set<string>; addresses: string[] }>();
  for (const element of elements) {
    const { src: shown, savedSrc } = element.attributes;
    if (element.tag !== 'img' || !shown || shown.startsWith('data:') || PLACEHOLDER_FILE.test(shown)) continue;
    const entry = byShown.get(shown) ?? {
      sources: new Set(),
      addresses: [imageUrl(shown, element.baseUrl), savedSrc ?? imageUrl(shown, pageUrl)],
    };
    entry.sources.add(imageSource(element));
    byShown.set(shown, entry);
  }
  const copies = new Map<string, string[]>();
  for (const { sources, addresses } of byShown.values()) {
    const [src, another] = sources;
    // A file that stands for several pictures is a placeholder.
    if (src && another === undefined) copies.set(src, addresses);
  }
  return copies;
}

/** The files beside a saved page have relative addresses, which two pages of one book could share. */
export function withWholeAddresses(nodes: readonly DocumentNode[], pageUrl: string): DocumentNode[] {
  return mapRuns(nodes, (run) =>
    run.kind === 'image' && !URL.canParse(run.src) ? { ...run, src: imageUrl(run.src, pageUrl) || run.src } : run,
  );
}
