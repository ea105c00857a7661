import type { Scores } from '../../src/score/types.ts';
import { isPartial } from '../../src/select/select.ts';
import type { Setup, View } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import type { Clipping } from './clipping.ts';

const HISTOGRAM_BARS = 40;

const histograms = new WeakMap<Scores, number[]>();

/** What the popup and the bar show of the choices. */
export function viewOf({ current, rule, selected, selectionOnly, revision }: UserChoices, setup: Setup): View {
  const { tuning, comments, corrections, scores, selection, isEmpty } = current;
  const usual = rule.tuning;
  const isChanged = corrections.size > 0 || tuning.method !== usual.method || tuning.threshold !== usual.threshold;
  const commentCount = scores.discussion?.role === 'comments' ? scores.discussion.posts.length : 0;
  const isNew = isChanged || (commentCount > 0 && comments !== rule.comments);
  return {
    ...tuning,
    selectionOnly,
    revision,
    histogram: histogramOf(current),
    isEmpty,
    comments,
    commentCount,
    isPartial: isPartial(selection),
    doubtful: scores.doubtful && !selectionOnly && !isChanged && rule.state !== 'applied',
    hasSelection: selected !== undefined,
    rule: selectionOnly ? 'none' : rule.state,
    ruleFault: rule.fault,
    corrections: corrections.size,
    repeats: current.droppedRepeats().length,
    canRemember: setup.site !== '' && !setup.isPrivate && isNew && !selectionOnly && !isEmpty,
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
