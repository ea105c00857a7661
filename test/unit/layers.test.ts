import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

// A small project, checked against the real table. A check that cannot read TypeScript would find nothing in it.
const FILES = {
  'src/snapshot/tree.ts': 'export interface Tree { size: number }',
  'src/score/allowed.ts': "import type { Tree } from '../snapshot/tree.ts'; export const tree: Tree = { size: 1 };",
  'src/snapshot/upward.ts': "export { tree } from '../score/allowed.ts';",
  'src/markdown/types-only.ts': "import type { Tree } from '../snapshot/tree.ts'; export type Trees = Tree[];",
  'src/document/hen.ts': "import type { Egg } from './egg.ts'; export interface Hen { egg: Egg }",
  'src/document/egg.ts': "import type { Hen } from './hen.ts'; export interface Egg { hen: Hen }",
  'src/score/peer.ts': "export { Readability } from '@mozilla/readability';",
  'src/unlisted/stray.ts': "export { tree } from '../score/allowed.ts';",
  'src/note/render.ts': 'export const render = (text: string): string => text;',
  'extension/ui/button.tsx': 'export const Button = () => <button type="button" />;',
  'extension/popup/app.tsx': "import { Button } from '../ui/button.tsx'; export const App = () => <Button />;",
  'extension/options/page.tsx': "import { App } from '../popup/app.tsx'; export const Page = () => <App />;",
  'extension/content/main.ts': "export { render } from '../../src/note/render.ts'; import('../ui/button.tsx');",
};

const folder = mkdtempSync(join(tmpdir(), 'pith-layers-'));
let result: SpawnSyncReturns<string>;

beforeAll(() => {
  for (const [path, source] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), source);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const checker = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [checker, '--config', resolve('.dependency-cruiser.js'), 'src', 'extension'];
  result = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } });
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['a later stage', 'src/snapshot/upward.ts → src/score/allowed.ts'],
  ['a type from another layer', 'src/markdown/types-only.ts → src/snapshot/tree.ts'],
  ['a circle', 'circle: src/document/egg.ts'],
  ['a peer', 'src/score/peer.ts → node_modules/@mozilla/readability'],
  ['anything, from a folder that the table lacks', 'src/unlisted/stray.ts → src/score/allowed.ts'],
  ['another browser context', 'extension/options/page.tsx → extension/popup/app.tsx'],
  ['templates, from the content script', 'extension/content/main.ts → src/note/render.ts'],
  ['the shared UI, from the content script', 'extension/content/main.ts → extension/ui/button.tsx'],
])('the check fails on importing %s', (_, report) => {
  expect(result.status).toBeGreaterThan(0);
  expect(result.stdout).toContain(report);
});

test('it passes what the table allows', () => {
  expect(result.stdout).not.toMatch(/: (?:src\/score\/allowed|extension\/popup\/app)\.tsx? →/);
});
