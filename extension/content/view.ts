import type { Scores } from '../../src/score/types.ts';
import { isPartial } from '../../src/select/select.ts';
import type { Setup, View } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import type { Clipping } from './clipping.ts';
import { isEditBehind } from './drafts.ts';
import { pdfsIn } from './page-source.ts';
import { planInWords } from './plan-in-words.ts';

const HISTOGRAM_BARS = 40;

const histograms = new WeakMap<Scores, number[]>();

/** What the popup and the bar show of the choices. */
export function viewOf(choices: UserChoices, setup: Setup): Omit<View, 'isStale'> {
  const { current, page, rule, selected, selectionOnly, revision, reading, memory, marks, marksOnly } = choices;
  const { tuning, comments, corrections, scores, selection, isEmpty } = current;
  const usual = rule.tuning;
  const isChanged = corrections.size > 0 || tuning.method !== usual.method || tuning.threshold !== usual.threshold;
  const commentCount = scores.discussion?.role === 'comments' ? scores.discussion.posts.length : 0;
  const mayRemember = setup.site !== '' && !setup.isPrivate && !selectionOnly && !marksOnly && !isEmpty;
  return {
    ...tuning,
    selectionOnly,
    revision,
    reading,
    isEditBehind: isEditBehind(memory.draft, page.body),
    histogram: histogramOf(current),
    isEmpty: isEmpty && (selectionOnly || !marks?.count),
    marksOnly,
    marks: marks?.count ?? 0,
    lostMarks: marks?.lost ?? 0,
    doubtfulMarks: marks?.doubtful ?? 0,
    comments,
    commentCount,
    isPartial: isPartial(selection),
    doubtful: scores.doubtful && !selectionOnly && !isChanged && ['none', 'failed'].includes(rule.state),
    hasSelection: selected !== undefined,
    hasPdf: pdfsIn(page.snapshot).length > 0,
    rule: selectionOnly ? 'none' : rule.state,
    ruleFault: rule.fault,
    corrections: corrections.size,
    repeats: current.droppedRepeats().length,
    toRemember: mayRemember ? planInWords(rule, commentCount > 0) : [],
    pageOnly: mayRemember ? rule.plan.pageOnly : 0,
  };
}

function histogramOf({ snapshot, scores }: Clipping): number[] {
  const known = histograms.get(scores);
  if (known) return known;
  const bars = new Array<number>(HISTOGRAM_BARS).fill(0);
  let total = 0;
  for (const { index, text } of snapshot.blocks) {
    const bar = Math.min(HISTOGRAM_BARS - 1, Math.floor((scores.blocks[index] as number) * HISTOGRAM_BARS));
    bars[bar] = (bars[bar] as number) + text.length;
    total += text.length;
  }
  const shares = bars.map((length) => length / (total || 1));
  histograms.set(scores, shares);
  return shares;
}
