import { readFileSync } from 'node:fs';
import type { Metadata } from '../../src/metadata/types.ts';
import type { OfflineTab } from '../browser/offline-tab.ts';

/** `script` defines the engine in the page, and `call` clips with it. */
export interface Engine {
  script: string;
  call: string;
}

export interface Output {
  markdown: string;
  meta: Partial<Metadata>;
  warnings?: string[];
  /** Parsing the engine, starting it and its first clip, on a page that is already laid out. */
  ms: number;
  error?: string;
}

const installed = (path: string): string =>
  readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8');

export const PEERS: Record<string, Engine> = {
  defuddle: {
    script: `var module, exports, define;\n${installed('defuddle/dist/index.full.js')}`,
    call: `const meta = new Defuddle(document, { url: document.URL, markdown: true }).parse();
      return { markdown: meta.content, meta };`,
  },
  readability: {
    script: `var module, exports = {};
      ${installed('@mozilla/readability/Readability.js')}
      ${installed('turndown/dist/turndown.js')}
      ${installed('@joplin/turndown-plugin-gfm/lib/turndown-plugin-gfm.cjs.js')}`,
    call: `const { content = '', title, byline, publishedTime } = new Readability(document.cloneNode(true)).parse() ?? {};
      const converter = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced' }).use(exports.gfm);
      return { markdown: converter.turndown(content), meta: { title, author: byline, published: publishedTime } };`,
  },
};

export function pithEngine(script: string, method = 'smart'): Engine {
  return { script, call: `return Pith.clip(document, { method: '${method}' });` };
}

/** Clips the page that the tab shows. */
export async function runEngine(tab: Pick<OfflineTab, 'page'>, engine: Engine): Promise<Output> {
  // The source is handed over as a string, since a script is parsed before its first line can read the clock.
  const source = JSON.stringify(`${engine.script};\nreturn (() => { ${engine.call} })();`);
  const task = `(() => {
    document.documentElement.getBoundingClientRect();
    const start = performance.now();
    const { markdown, warnings, meta: { title, author, published } } = new Function(${source})();
    return { ms: performance.now() - start, markdown, warnings, meta: { title, author, published } };
  })()`;
  try {
    return (await tab.page.evaluate(task)) as Output;
  } catch (error) {
    return { markdown: '', meta: {}, ms: Number.NaN, error: String(error) };
  }
}
