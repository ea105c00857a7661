import { relative } from 'node:path';
import type { Reporter, TestModule } from 'vitest/node';

/** The whole suite should stay within this time on an idle machine with two cores. */
const BUDGET_SECONDS = 600;
const LISTED_FILES = 5;

/** Prints a run's time against the budget, and its slowest files. It fails nothing, since a busy machine is slow too. */
export class TimeReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    if (modules.length <= LISTED_FILES) return;
    const files = modules.map((file) => ({ path: file.moduleId, seconds: file.diagnostic().duration / 1000 }));
    console.log(' Slowest files:');
    for (const { path, seconds } of files.sort((a, b) => b.seconds - a.seconds).slice(0, LISTED_FILES))
      console.log(`${seconds.toFixed(0).padStart(6)} s  ${relative('.', path)}`);
    const total = Math.round(process.uptime());
    const verdict = total > BUDGET_SECONDS ? 'OVER' : 'within';
    console.log(` The run took ${total} s, ${verdict} the budget of ${BUDGET_SECONDS} s for the whole suite.\n`);
  }
}
