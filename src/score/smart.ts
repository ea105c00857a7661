import type { Kept, Snapshot } from '../snapshot/types.ts';
import { type PageFacts, readPageFacts } from './facts/page.ts';
import type { Prediction, Predictor } from './model/predict.ts';
import { bestCut } from './shape/cut.ts';
import { keepDocumentWhole } from './shape/document.ts';
import { DraftClip } from './shape/draft-clip.ts';
import { placeFigures } from './shape/figures.ts';
import { attachHeadings } from './shape/headings.ts';
import { fillHoles } from './shape/holes.ts';
import { attachFootnotes, attachSources } from './shape/notes.ts';
import { dropNotices } from './shape/notices.ts';
import { spread } from './shape/spread.ts';
import { dropStrangers } from './shape/strangers.ts';
import { dropTitle } from './shape/title.ts';
import { keepWholesTogether } from './shape/wholes.ts';
import type { Scores } from './types.ts';

const DOUBTFUL_F1 = 0.75;

export function scoreWith(predictor: Predictor, snapshot: Snapshot): Scores {
  const page = readPageFacts(snapshot);
  return shapeScores(snapshot, page, predictor.predict(page));
}

/** Makes the model's chances for passages into scores for all blocks that give a whole, readable note. */
export function shapeScores(snapshot: Snapshot, page: PageFacts, prediction: Prediction): Scores {
  const cut = bestCut(page.passages, prediction.chances);
  const draft = new DraftClip(snapshot, page, prediction, cut.chance);
  // Order matters: what is put back first, then what is dropped, then what follows the text that is left.
  fillHoles(draft);
  keepDocumentWhole(draft);
  dropStrangers(draft);
  dropNotices(draft);
  attachSources(draft);
  keepWholesTogether(draft);
  attachFootnotes(draft);
  attachHeadings(draft);
  placeFigures(draft);
  dropTitle(draft);
  const blocks = spread(snapshot.blocks, draft.chances, draft.cut);
  return {
    blocks,
    keptAt(threshold: number): Kept {
      const kept = new Uint8Array(blocks.length);
      for (let index = 0; index < kept.length; index++) kept[index] = Number((blocks[index] as number) >= threshold);
      return kept;
    },
    doubtful: cut.expected < DOUBTFUL_F1 || !page.passages.some((passage) => passage.prose > 0 && draft.keeps(passage)),
    reasons: draft.reasons,
  };
}
