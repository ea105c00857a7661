// This module is bundled into the page, where the revealer's tests call its exports.
import { unreadInBody } from '../../src/account/unread.ts';
import { Clipper } from '../../src/clipper.ts';
import { Revealer } from '../../src/reveal/reveal.ts';
import { takeSnapshot } from '../../src/snapshot/snapshot.ts';

const revealer = new Revealer(document);

/** Pages of the tests count here the answers that their pretended server still owes. */
const isServerBusy = () => Number(document.documentElement.dataset.owed) > 0;
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * A pause ends with the next frame in which the server owes nothing, or after three frames. The revealer counts its
 * patience in pauses, so a test neither sits through that nor depends on the clock.
 */
async function pause(milliseconds) {
  if (milliseconds < 8) return new Promise((resolve) => setTimeout(resolve));
  await nextFrame();
  for (let frames = 0; frames < 3 && isServerBusy(); frames++) await nextFrame();
}

/** Runs the revealer. `stopAt` stops it once it has that many rows and folds. */
export async function run({ stopAt = Infinity, maxRows = undefined, comments = false } = {}) {
  const stop = new AbortController();
  const progress = [];
  const result = await revealer.run({
    unreadOf: (snapshot) => unreadInBody(snapshot, new Clipper(snapshot).select({ comments })),
    signal: stop.signal,
    pause,
    maxRows,
    onProgress(counts) {
      progress.push(counts.rows + counts.folds);
      if (counts.rows + counts.folds >= stopAt) stop.abort();
    },
  });
  return { ...result, progress, ...note({ comments }) };
}

/** Clips the page as it is now, with what the revealer has gathered. */
export function note({ comments = false } = {}) {
  const live = takeSnapshot(document);
  const snapshot = revealer.complete(live);
  const clipper = new Clipper(snapshot);
  const selection = clipper.select({ comments });
  const unread = unreadInBody(snapshot, selection).map(({ reason, parts, rows }) => ({
    reason,
    count: parts.length,
    rows,
  }));
  return {
    markdown: clipper.render(selection).markdown,
    unread,
    isSame: snapshot === live,
    faults: faultsOf(snapshot),
  };
}

/** Lists the rules of a snapshot's numbering that it breaks. */
function faultsOf({ elements, blocks, root }) {
  const faults = new Set();
  const check = (name, holds) => holds || faults.add(name);
  check('root', root === elements[0] && root.end === elements.length && root.endBlock === blocks.length);
  for (const [at, node] of elements.entries()) {
    const { parent } = node;
    check('index', node.index === at && node.opener < elements.length);
    check(
      'children',
      node.children.every((child) => child.parent === node),
    );
    check('nesting', !parent || (parent.index < at && node.end <= parent.end && node.depth === parent.depth + 1));
  }
  for (const [at, { index, element, texts, media }] of blocks.entries()) {
    check('block', index === at && [...texts, ...media].every(({ block }) => block === at));
    check('holder', elements[element.index] === element && element.firstBlock <= at && at < element.endBlock);
  }
  return [...faults];
}
