import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import project from '../../package.json' with { type: 'json' };
import { buildExtension, outputOf, ROOT } from './extension.ts';
import { TARGETS } from './manifest.ts';

/** What it takes to repeat the build. Mozilla asks for it beside a bundled add-on. */
const SOURCE_FOLDERS = ['extension', 'public', 'src', 'tools'];
const SOURCE_FILES = [
  'LICENSE',
  'README.md',
  'manifest.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.ts',
];

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function writeZip(kind: string, base: string, files: string[]): Promise<void> {
  const entries: Zippable = {};
  for (const file of files.sort()) entries[relative(base, file).replaceAll(sep, '/')] = await readFile(file);
  const path = join('dist', `pith-${project.version}-${kind}.zip`);
  await writeFile(join(ROOT, path), zipSync(entries, { level: 9 }));
  console.log(`Wrote ${path}.`);
}

for (const target of TARGETS) {
  await buildExtension(target);
  await writeZip(target, outputOf(target), await filesUnder(outputOf(target)));
}
const sources = await Promise.all(SOURCE_FOLDERS.map((folder) => filesUnder(join(ROOT, folder))));
await writeZip('source', ROOT, [...sources.flat(), ...SOURCE_FILES.map((file) => join(ROOT, file))]);
