import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { TimeReporter } from './tools/run/time-reporter.ts';

export default defineConfig({
  test: {
    // Time-outs only end a test that hangs, so they leave room for a machine that is busy with other work.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // A browser test spends part of its time waiting, so one more worker than cores keeps them all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    reporters: ['default', new TimeReporter()],
    // Vitest would empty the style sheets that the writers of HTML and EPUB import as text.
    css: { include: [/\?raw$/] },
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      // Without isolation a worker lives on from file to file, and so does its browser.
      { extends: true, test: { name: 'page', include: ['test/page/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          isolate: false,
          globalSetup: 'test/e2e/support/build.ts',
        },
      },
    ],
  },
});
