import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { TRAINING_DATA } from '../train/training-data.ts';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;
const SEPARATOR = '='.repeat(80);

/** Gathers the packages that one or more builds bundle, and writes the notices that their licences require. */
export class Notices {
  readonly #folders = new Set<string>();

  /** This plugin records a build's packages. Every nested build, such as a worker's, needs it. */
  collecting(): Plugin {
    return {
      name: 'pith:collect-notices',
      renderChunk: (_, { moduleIds }): void => {
        for (const id of moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replace('\0', '').replaceAll('\\', '/'))?.[0];
          if (folder) this.#folders.add(folder);
        }
      },
    };
  }

  /** This plugin also writes the file, and belongs in the outermost build. */
  writing(): Plugin {
    const source = (): string => this.text;
    return {
      ...this.collecting(),
      generateBundle(): void {
        this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: source() });
      },
    };
  }

  /** The byte order mark tells a browser the encoding. */
  get text(): string {
    const own = `Pith\n\n${readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8').trim()}`;
    const packages = [...new Set([...this.#folders].map(noticeOf))].sort();
    return `\ufeff${[own, dataCredit(), ...packages].join(`\n\n${SEPARATOR}\n`)}\n`.replaceAll('\r\n', '\n');
  }
}

function dataCredit(): string {
  const sets = TRAINING_DATA.map(({ name, author, url, licence }) =>
    [`${name}, by ${author}`, url, ...(licence ? [`${licence.name}: ${licence.url}`] : [])].join('\n  '),
  );
  const use = `Pith's model is trained on these sets. Their pages and labels were turned into numbers, and are not
included. Their authors do not endorse Pith, and give no warranty.`;
  return ['Training data', use, ...sets].join('\n\n');
}

function noticeOf(folder: string): string {
  const { name, version, license, repository, homepage } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const source: string = repository?.url ?? repository ?? homepage;
  const address = source.replace(/^git\+/, '').replace(/^(?:github:)?(?=[\w-]+\/)/, 'https://github.com/');
  const heading = `${name} ${version}, ${license}\nSource: ${address}`;
  return [heading, ...texts].join('\n\n');
}
