import { isOpen } from './dom.ts';
import { PATIENCE_MS, Run, type RunOptions } from './run.ts';

const STEADY_MS = 150;

/** Presses the control of a panel that may open anywhere on the page, and waits until it `hasCome`. The panel stays open. */
export async function openPanel(control: Element, hasCome: () => boolean, options: RunOptions): Promise<void> {
  const run = new Run(options, 0);
  try {
    if (!isOpen(control) && !run.presser.press(control)) return;
    const size = (): number => control.ownerDocument.getElementsByTagName('*').length;
    let seen = -1;
    const isReady = async (): Promise<boolean> => {
      // A look takes a snapshot, so there is one only after each change. A long transcript is drawn in several steps.
      if (size() === seen) return false;
      await run.untilSteady(size, STEADY_MS);
      seen = size();
      return hasCome();
    };
    if (await run.until(isReady, PATIENCE_MS.busy)) run.count(0, 1);
  } finally {
    run.presser.release();
  }
}
