import type { Scores } from '../../src/score/types.ts';
import type { PageConfig, View } from '../messaging/page-api.ts';
import type { UserChoices } from './choices.ts';
import type { Clipping } from './clipping.ts';
import { isEditOutdated } from './drafts.ts';
import { planMessages } from './plan-messages.ts';
import { unreadMessages } from './unread-messages.ts';

const HISTOGRAM_BARS = 40;

const histograms = new WeakMap<Scores, number[]>();

/** Builds the state that the popup and the bar display. */
export function viewOf(choices: UserChoices, config: PageConfig): Omit<View, 'isStale' | 'pageActions'> {
  const { current, page, rule, selected, selectionOnly, revision, snapshotId, memory, marks, marksOnly } = choices;
  const { scoring, comments, corrections, scores, isEmpty } = current;
  const usual = rule.scoring;
  const isChanged = corrections.size > 0 || scoring.method !== usual.method || scoring.threshold !== usual.threshold;
  const commentCount = scores.discussion?.role === 'comments' ? scores.discussion.posts.length : 0;
  const mayRemember = config.site !== '' && !config.isPrivate && !selectionOnly && !marksOnly && !isEmpty;
  const plan = mayRemember ? rule.planFor(memory.saved) : undefined;
  // A site rule is made from the corrections of the tab's own page.
  const elsewhere = choices.others.reduce((sum, other) => sum + other.page.corrections.size, 0);
  return {
    ...scoring,
    selectionOnly,
    revision,
    snapshotId,
    sourceId: choices.sourceId,
    isEditOutdated: isEditOutdated(memory.draft, page.body, choices.part),
    histogram: histogramOf(current),
    isEmpty: isEmpty && (selectionOnly || !marks?.count),
    marksOnly,
    marks: marks?.count ?? 0,
    lostMarks: marks?.lost ?? 0,
    doubtfulMarks: marks?.doubtful ?? 0,
    comments,
    commentCount,
    transcript: selectionOnly || marksOnly ? undefined : choices.found?.view,
    unread: unreadMessages(choices),
    mayGetRest: choices.mayGetRest,
    gotten: choices.rest?.summary,
    hasDueFrames: choices.frames.find(page, 'due').length > 0,
    frameHost: choices.frames.hostToAllow(page),
    doubtful:
      scores.doubtful &&
      !choices.found?.hasTranscript &&
      !selectionOnly &&
      !isChanged &&
      ['none', 'failed'].includes(rule.state),
    hasSelection: selected !== undefined,
    rule: selectionOnly ? 'none' : rule.state,
    ruleError: rule.error,
    corrections: corrections.size + elsewhere,
    repeats: current.droppedRepeats().length,
    toRemember: plan ? planMessages(rule, plan, commentCount > 0) : [],
    pageOnly: plan ? plan.pageOnly + elsewhere : 0,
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
