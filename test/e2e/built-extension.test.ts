import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { CONTENT_SCRIPT, outputOf, ROOT } from '../../tools/build/extension.ts';
import { TARGETS } from '../../tools/build/manifest.ts';
import { sourceFiles } from '../../tools/build/source.ts';
import { readFiles, zip } from '../../tools/build/zip.ts';

test.each(TARGETS)('the %s build asks for nothing at install that shows a warning or reveals it to pages', (target) => {
  const manifest = JSON.parse(readFileSync(join(outputOf(target), 'manifest.json'), 'utf8'));
  expect(manifest.permissions).toEqual([
    'activeTab',
    'contextMenus',
    'scripting',
    'storage',
    'unlimitedStorage',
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

test.each(TARGETS)('the %s popup loads at most 60 KB of script, in three files, before it injects', (target) => {
  const read = (path) => readFileSync(join(outputOf(target), path), 'utf8');
  const scripts = read('extension/popup/index.html').match(/[\w/.-]+\.js(?=")/g);
  expect(scripts.length).toBeLessThanOrEqual(3);
  expect(scripts.map(read).join('').length).toBeLessThanOrEqual(60_000);
});

test('web-ext lint finds nothing', () => {
  const webExt = join(ROOT, 'node_modules/web-ext/bin/web-ext.js');
  const { stdout } = spawnSync(
    process.execPath,
    [webExt, 'lint', '--source-dir', outputOf('firefox'), '--output', 'json'],
    {
      encoding: 'utf8',
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ errors: [], warnings: [], notices: [] });
});

test.each(TARGETS)('the %s build has the licence of each library in it, and credits the training data', (target) => {
  const notices = readFileSync(join(outputOf(target), 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  // Of a page, the content script, the marker and a worker.
  for (const name of ['preact', 'turndown', 'approx-string-match', 'dayjs']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\nSource: \\S+://`, 'm'));
    expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim().replaceAll('\r\n', '\n'));
  }
  for (const credit of ['WCXB', 'Murrough Foley', 'licenses/by/4.0', 'Scrapinghub', 'OpenDataLab'])
    expect(notices).toContain(credit);
});

test("the source for Mozilla's review builds the same files elsewhere", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pith-source-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(
    unzipSync(zip(await sourceFiles(await readFiles(outputOf('firefox'))))),
  )) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  expect(spawnSync('npm run build', { cwd: folder, shell: true }).status).toBe(0);
  const sums = Object.entries(await readFiles(join(folder, 'dist/firefox'), folder)).map(
    ([path, content]) => `${createHash('sha256').update(content).digest('hex')}  ${path}\n`,
  );
  expect(sums.join('')).toBe(readFileSync(join(folder, 'SHA256SUMS'), 'utf8'));
}, 180_000);

test('macOS has keys of its own, since Option and Shift type characters there', () => {
  const { commands } = JSON.parse(readFileSync(join(outputOf('chrome'), 'manifest.json'), 'utf8'));
  const keys = Object.values(commands).flatMap((command) => command.suggested_key ?? []);
  expect(new Set(keys.map(({ mac }) => mac).filter((key) => key?.startsWith('MacCtrl+'))).size).toBe(4);
});
