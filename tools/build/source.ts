// Mozilla's review of a bundled add-on needs its source, and the steps that build the same files.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './extension.ts';
import { type Files, readFiles } from './zip.ts';

const FOLDERS = ['extension', 'public', 'src', 'tools'];
const FILES = [
  'LICENSE',
  'README.md',
  'manifest.json',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.types.json',
  'vite.config.ts',
];

/** Gathers the source archive, with checksums of `built`, the Firefox build that the source must reproduce. */
export async function sourceFiles(built: Files): Promise<Files> {
  const sums = Object.entries(built).map(
    ([path, content]) => `${createHash('sha256').update(content).digest('hex')}  dist/firefox/${path}\n`,
  );
  const files: Files = { 'BUILDING.md': Buffer.from(buildInstructions()), SHA256SUMS: Buffer.from(sums.join('')) };
  for (const file of FILES) files[file] = await readFile(join(ROOT, file));
  for (const folder of FOLDERS) Object.assign(files, await readFiles(join(ROOT, folder), ROOT));
  return files;
}

function buildInstructions(): string {
  return `# Building the add-on

It was built with Node ${process.versions.node} on ${process.platform} (${process.arch}). Node and npm come from
https://nodejs.org. Nothing else is needed.

    npm ci
    npm run build
    sha256sum --check SHA256SUMS

\`dist/firefox\` then holds the files of the add-on, and the last command checks that each is the same.

- Vite bundles and minifies the TypeScript in \`extension\` and \`src\`. \`package-lock.json\` fixes every library's version.
  \`tools/build/compile-early.ts\` puts some functions of the content script in parentheses, so that they compile sooner.
- Every library is bundled unchanged. \`web-ext lint\` gives two \`UNSAFE_VAR_ASSIGNMENT\` warnings, both for an
  assignment to \`innerHTML\` in a library. Preact has one for \`dangerouslySetInnerHTML\`, which Pith does not use.
  DOMPurify has one as a fallback for when \`DOMParser\` gives no document, and it writes to an inert document.
- \`src/score/model/weights.json\` is data, not code: the weights of the model that finds a page's body. \`tools/train\`
  makes it from public data sets.
`;
}
