// npm run explain -- FILE: each block's score, and what drove it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPageFacts } from '../../src/score/facts/page.ts';
import { shippedPredictor } from '../../src/score/score.ts';
import { shapeScores } from '../../src/score/smart.ts';
import { DEFAULT_THRESHOLD } from '../../src/score/types.ts';
import type { Snapshot } from '../../src/snapshot/types.ts';
import { launchChromium } from '../browser/chromium.ts';
import { OfflineTab } from '../browser/offline-tab.ts';
import { readZipped } from '../corpus/corpus.ts';
import { unpackPage } from '../corpus/pack.ts';
import { bundlePacker, packShownPage } from '../corpus/snapshots.ts';
import { featureNames } from '../train/feature-names.ts';
import { Drivers } from './drivers.ts';

async function render(source: string): Promise<Snapshot> {
  const browser = await launchChromium();
  try {
    const tab = source.endsWith('.gz') ? await OfflineTab.open(browser) : undefined;
    const page = tab?.page ?? (await browser.newPage());
    if (tab) await tab.show({ url: 'https://example.com/', html: readZipped(source) });
    else await page.goto(pathToFileURL(resolve(source)).href);
    return unpackPage(await packShownPage(page, await bundlePacker()));
  } finally {
    await browser.close();
  }
}

const source = process.argv[2];
if (!source) throw new Error('Name a saved page: an HTML file, or a corpus page ending in .html.gz.');
const snapshot = await render(source);
const page = readPageFacts(snapshot);
const predictor = shippedPredictor();
const prediction = predictor.predict(page);
const { rows, probabilities } = prediction;
const scores = shapeScores(snapshot, page, prediction);
const drivers = new Drivers(rows, featureNames());
const passageOf = new Map(page.passages.map(({ block, index }) => [block, index]));

for (const block of snapshot.blocks) {
  const score = scores.blocks[block.index] ?? 0;
  const content = block.text.slice(0, 90) || `[${block.media.map(({ tag }) => tag).join(' ')}]`;
  console.log(`${score >= DEFAULT_THRESHOLD ? 'keep' : 'drop'} ${score.toFixed(2)} <${block.element.tag}> ${content}`);
  const passage = passageOf.get(block);
  if (passage !== undefined) {
    console.log(`     first pass: ${drivers.describe(predictor.firstPass, passage)}`);
    console.log(
      `     probability ${probabilities[passage]?.toFixed(2)}: ${drivers.describe(predictor.secondPass, passage)}`,
    );
  }
  const reason = scores.reasonFor?.(block.index);
  if (reason) console.log(`     rule: ${reason}`);
}
