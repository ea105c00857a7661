import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONTENT_SCRIPT, outputOf, ROOT } from '../../tools/build/extension.ts';
import { TARGETS } from '../../tools/build/manifest.ts';

test.each(TARGETS)('the %s build asks for nothing at install that shows a warning or reveals it to pages', (target) => {
  const manifest = JSON.parse(readFileSync(join(outputOf(target), 'manifest.json'), 'utf8'));
  expect(manifest.permissions).toEqual([
    'activeTab',
    'contextMenus',
    'scripting',
    'storage',
    ...(target === 'chrome' ? ['offscreen'] : []),
  ]);
  for (const key of ['host_permissions', 'content_scripts', 'web_accessible_resources']) {
    expect(manifest).not.toHaveProperty(key);
  }
});

test.each(TARGETS)('the %s content script is at most 350 KB, with no note or UI library', (target) => {
  const script = readFileSync(join(outputOf(target), CONTENT_SCRIPT));
  expect(script.length).toBeLessThanOrEqual(350_000);
  const signs = ['LiquidError', 'YAMLParseError', 'DOMPurify', 'dangerouslySetInnerHTML', 'markedjs', 'ValiError'];
  expect(signs.filter((sign) => script.includes(sign))).toEqual([]);
});

test('web-ext lint finds no errors', () => {
  const webExt = join(ROOT, 'node_modules/web-ext/bin/web-ext.js');
  const { stdout } = spawnSync(
    process.execPath,
    [webExt, 'lint', '--source-dir', outputOf('firefox'), '--output', 'json'],
    {
      encoding: 'utf8',
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    },
  );
  expect(JSON.parse(stdout).errors).toEqual([]);
});
