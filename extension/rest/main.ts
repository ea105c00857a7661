import { Revealer } from '../../src/reveal/reveal.ts';
import type { ArticleMemory } from '../content/memory.ts';
import type {} from '../content/rest.ts';
import { isAlive } from '../in-page/lifetime.ts';
import { ArticleRest } from './article.ts';
import { contentsOfTab, offersManual, readOther } from './manual.ts';

// The script stays until the tab leaves the page, so that what it has got outlives the popup.
if (!globalThis.pithRest?.isAlive()) {
  const revealer = new Revealer(document);
  const rests = new WeakMap<ArticleMemory, ArticleRest>();
  globalThis.pithRest = {
    isAlive,
    complete: (snapshot) => revealer.complete(snapshot),
    restOf: (memory) => rests.get(memory),
    getRest(job): Promise<void> {
      const rest = rests.get(job.memory) ?? new ArticleRest(revealer);
      rests.set(job.memory, rest);
      return rest.get(job);
    },
    hasContents: offersManual,
    readContents: contentsOfTab,
    readOther,
  };
}
