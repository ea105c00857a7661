import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { scriptPath } from '../../extension/messaging/scripts.ts';
import { outputOf, ROOT } from '../../tools/build/extension.ts';
import { TARGETS } from '../../tools/build/manifest.ts';
import { sourceFiles } from '../../tools/build/source.ts';
import { readFiles, zip } from '../../tools/build/zip.ts';

test.each(TARGETS)('the %s build asks for nothing at install that shows a warning or reveals it to pages', (target) => {
  const manifest = JSON.parse(readFileSync(join(outputOf(target), 'manifest.json'), 'utf8'));
  expect(manifest.permissions).toEqual([
    'activeTab',
    'alarms',
    'contextMenus',
    'scripting',
    'storage',
    'unlimitedStorage',
    ...(target === 'chrome' ? ['offscreen', 'sidePanel'] : []),
  ]);
  for (const key of ['host_permissions', 'content_scripts', 'web_accessible_resources']) {
    expect(manifest).not.toHaveProperty(key);
  }
});

test.each(TARGETS)('the %s content script holds no note or UI library', async (target) => {
  const script = readFileSync(join(outputOf(target), scriptPath('content')));
  const libraryNames = [
    'LiquidError',
    'YAMLParseError',
    'DOMPurify',
    'dangerouslySetInnerHTML',
    'markedjs',
    'ValiError',
  ];
  expect(libraryNames.filter((name) => script.includes(name))).toEqual([]);
  // A name that minifying had removed would prove nothing above.
  const built = Object.entries(await readFiles(outputOf(target)));
  const allScripts = Buffer.concat(built.flatMap(([path, content]) => (path.endsWith('.js') ? [content] : [])));
  expect(libraryNames.filter((name) => !allScripts.includes(name))).toEqual([]);
});

test.each(TARGETS)('the %s marker has no converter, and borrows that of the content script', (target) => {
  const hasConverter = (name) => readFileSync(join(outputOf(target), scriptPath(name))).includes('keepReplacement');
  expect(['content', 'marker'].map(hasConverter)).toEqual([true, false]);
});

test.each(TARGETS)('the %s popup loads at most 60 KB of script, in three files, before it injects', (target) => {
  const read = (path) => readFileSync(join(outputOf(target), path), 'utf8');
  const scripts = read('extension/popup/index.html').match(/[\w/.-]+\.js(?=")/g);
  expect(scripts.length).toBeLessThanOrEqual(3);
  expect(scripts.map(read).join('').length).toBeLessThanOrEqual(60_000);
});

/** Each library is known by the minified code of its one assignment to `innerHTML`. */
const INNER_HTML_WRITERS = { Preact: /\.innerHTML=\w+\.__html/, DOMPurify: /\.documentElement\.innerHTML=/ };

function describeWarning({ code, file, line, column }) {
  const source = line ? readFileSync(join(outputOf('firefox'), file), 'utf8').split('\n')[line - 1] : '';
  // The pattern must match within the very statement that the linter points at.
  const [statement] = source.slice(column - 1).split(/[;,)}]/, 1);
  const library = Object.keys(INNER_HTML_WRITERS).find((name) => INNER_HTML_WRITERS[name].test(statement));
  return `${code} in ${library ?? `${file}: ${statement}`}`;
}

test('web-ext lint finds only the two warnings about libraries that BUILDING.md explains', () => {
  const webExt = join(ROOT, 'node_modules/web-ext/bin/web-ext.js');
  const { stdout } = spawnSync(
    process.execPath,
    [webExt, 'lint', '--source-dir', outputOf('firefox'), '--output', 'json'],
    {
      encoding: 'utf8',
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    },
  );
  const { errors, warnings, notices } = JSON.parse(stdout);
  expect([...errors, ...notices]).toEqual([]);
  expect(warnings.map(describeWarning).sort()).toEqual([
    'UNSAFE_VAR_ASSIGNMENT in DOMPurify',
    'UNSAFE_VAR_ASSIGNMENT in Preact',
  ]);
});

test.each(TARGETS)('the %s build has the licence of each library in it, and credits the training data', (target) => {
  const notices = readFileSync(join(outputOf(target), 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  // These libraries come from a page, the content script, the marker and a worker, in that order.
  for (const name of ['preact', 'turndown', 'approx-string-match', 'dayjs']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\nSource: \\S+://`, 'm'));
    expect(notices).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim().replaceAll('\r\n', '\n'));
  }
  for (const credit of [
    'WCXB',
    'Murrough Foley',
    'licenses/by/4.0',
    'Scrapinghub',
    'OpenDataLab',
    'Fundus',
    'recipe-scrapers',
    'Zyte',
    'Adrien Barbaresi',
  ])
    expect(notices).toContain(credit);
});

/** Unpacks the source archive into a folder that lasts for one test, and returns that folder. */
async function unpackSource() {
  const folder = mkdtempSync(join(tmpdir(), 'pith-source-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(
    unzipSync(zip(await sourceFiles(await readFiles(outputOf('firefox'))))),
  )) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

test("the source for Mozilla's review builds the same files elsewhere", async () => {
  const folder = await unpackSource();
  expect(spawnSync('npm run build', { cwd: folder, shell: true }).status).toBe(0);
  const sums = Object.entries(await readFiles(join(folder, 'dist/firefox'), folder)).map(
    ([path, content]) => `${createHash('sha256').update(content).digest('hex')}  ${path}\n`,
  );
  expect(sums.join('')).toBe(readFileSync(join(folder, 'SHA256SUMS'), 'utf8'));
});

test('macOS has keys of its own, since Option and Shift type characters there', () => {
  const { commands } = JSON.parse(readFileSync(join(outputOf('chrome'), 'manifest.json'), 'utf8'));
  const keys = Object.values(commands).flatMap((command) => command.suggested_key ?? []);
  expect(new Set(keys.map(({ mac }) => mac).filter((key) => key?.startsWith('MacCtrl+'))).size).toBe(4);
});
