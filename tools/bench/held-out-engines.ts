import { bundleEngine } from '../build/engine.ts';
import type { CorpusPage } from '../corpus/corpus.ts';
import { foldOf } from '../train/examples.ts';
import { FOLDS, foldModelPath, hasFoldModels } from '../train/held-out.ts';
import { type Engine, PEERS, pithEngine } from './engines.ts';

/** Returns a function that gives the named engine for a page. Pith's has the model that left the page's site out. */
export async function heldOutEngines(): Promise<(name: string, page: CorpusPage) => Engine> {
  const shipped = await bundleEngine();
  const heldOut: string[] = [];
  if (hasFoldModels()) for (let fold = 0; fold < FOLDS; fold++) heldOut.push(await bundleEngine(foldModelPath(fold)));
  console.log(
    hasFoldModels()
      ? 'Each page is clipped with the model that left its site out of training.\n'
      : 'Using the shipped model, whose accuracy on its own training pages proves nothing. For held-out figures, first run: npm run train -- CORPUS --cross-validate\n',
  );
  return (name, page) => {
    if (name === 'pith') return pithEngine(heldOut[foldOf(page, FOLDS)] ?? shipped);
    const engine = name === 'density' ? pithEngine(shipped, 'density') : PEERS[name];
    if (!engine)
      throw new Error(`Unknown engine "${name}". Choose from pith, density, ${Object.keys(PEERS).join(', ')}.`);
    return engine;
  };
}
