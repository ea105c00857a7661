// What page tests can call inside the browser.
export * from '../../src/index.ts';
export * from '../../src/markdown/render.ts';
export * from '../../src/metadata/metadata.ts';
export * from '../../src/score/score.ts';
export * from '../../src/select/derive-rules.ts';
export * from '../../src/select/repeats.ts';
export * from '../../src/select/rules.ts';
export * from '../../src/select/select.ts';
export * from '../../src/snapshot/snapshot.ts';
