// Runs one engine for `bench:node` in a process of its own, so that no engine collects the garbage of another.
// The argument is a peer's name, or the folder of a build of Pith.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Library from '../../src/node/index.ts';

export interface PageToClip {
  html: string;
  url: string;
}

export interface TimedClip {
  markdown: string;
  ms: number;
}

type Engine = (page: PageToClip) => Promise<string>;

async function pithIn(dist: string): Promise<Engine> {
  const { clipHtml }: typeof Library = await import(pathToFileURL(join(dist, 'lib/esm/node.js')).href);
  return async ({ html, url }) => clipHtml(html, { url }).markdown;
}

async function defuddle(): Promise<Engine> {
  const { Defuddle } = await import('defuddle/node');
  return async ({ html, url }) => (await Defuddle(html, url, { markdown: true, useAsync: false })).content;
}

/** Readability gets linkedom, which Defuddle's Node entry uses too. */
async function readability(): Promise<Engine> {
  const { gfm } = await import('@joplin/turndown-plugin-gfm');
  const { Readability } = await import('@mozilla/readability');
  const { parseHTML } = await import('linkedom');
  const { default: TurndownService } = await import('turndown');
  const converter = new TurndownService({ headingStyle: 'atx', codeBlockStyle: 'fenced' }).use(gfm);
  return async ({ html, url }) => {
    const { document } = parseHTML(html, { location: new URL(url) });
    return converter.turndown(new Readability(document).parse()?.content ?? '');
  };
}

const PEERS: Record<string, () => Promise<Engine>> = { defuddle, readability };
const name = process.argv[2] as string;
const engine = await (PEERS[name]?.() ?? pithIn(name));

process.on('message', async (page: PageToClip) => {
  const start = performance.now();
  const markdown = await engine(page).catch(() => '');
  process.send?.({ markdown, ms: performance.now() - start } satisfies TimedClip);
});
