#!/usr/bin/env node
import { mkdir } from 'node:fs/promises';
import { clipHtml } from '../node/index.ts';
import type { PageWithPath } from '../node/open.ts';
import { toText } from '../node/saved/decode.ts';
import { binaryKindOf } from '../node/saved/kind.ts';
import { readSource } from '../node/saved/source.ts';
import { type Flags, readArguments, USAGE_ERROR } from './arguments.ts';
import { runBatch, type Steps } from './batch.ts';
import { type Converted, convert, type Settings } from './convert.ts';
import { CRAWL_EXTENSION, isCrawl } from './crawl/detect.ts';
import { isBookFormat } from './formats.ts';
import { listInputs, PAGE_EXTENSION } from './inputs.ts';
import { Output, reportFailure } from './output.ts';
import { readInput, readPage } from './read.ts';
import { describeError, report } from './terminal.ts';

/** Only this file is sure to be built into the same folder as the worker. */
const WORKER = new URL(/* @vite-ignore */ './worker.js', import.meta.url).href;
const PAGE_OR_CRAWL = new RegExp(`${PAGE_EXTENSION.source}|${CRAWL_EXTENSION.source}`, 'i');

/** Ends the command if a step before the batch fails. */
function orExit<Result>(step: Promise<Result>, subject?: string): Promise<Result> {
  return step.catch((error: unknown) => {
    report(describeError(error), subject);
    return process.exit(USAGE_ERROR);
  });
}

async function readLikePage(source: string, encoding: string | undefined): Promise<PageWithPath> {
  if (await isCrawl(source)) throw new Error('--like needs a page, not a WARC archive.');
  const page = await readPage(source, encoding);
  return { html: readSource(page.bytes, encoding ?? page.encoding), path: page.path };
}

async function readTemplate(path: string, askModel: Settings['askModel']): Promise<Settings['template']> {
  const { bytes } = await readInput(path);
  const text = toText(bytes, 'utf-8');
  const kind = binaryKindOf(text, bytes);
  if (kind) throw new Error(`The template is ${kind}, not text.`);
  const { clipNote } = await import('./note.ts');
  // No model is asked about an empty page.
  const { templateError, warnings: reported = [] } = await clipNote('', { template: text }, askModel);
  if (templateError) throw new Error(templateError);
  for (const warning of reported) report(warning, path);
  const { isObsidianFile } = await import('../note/read-template.ts');
  return { text, namesNotes: isObsidianFile(text), reported };
}

/** Tries the rules and the template on an empty page, so that a mistake is reported once, before any work. */
async function readSettings(flags: Flags): Promise<Settings> {
  const { format, like = [], template: path, out, method, threshold, comments, url, keep, drop, encoding } = flags;
  const options = { method, threshold, comments, url, keep, drop, encoding };
  const askModel = flags.languageModel && (await import('./model/asker.ts')).createAsker(flags.languageModel);
  const template = path === undefined ? undefined : await orExit(readTemplate(path, askModel), path);
  if (options.keep || options.drop) clipHtml('', options);
  const others = await Promise.all(like.map((source) => orExit(readLikePage(source, options.encoding), source)));
  if (out !== undefined) await orExit(mkdir(out, { recursive: true }), `--out ${out}`);
  return { format, template, askModel, threads: flags.threads, options: { ...options, like: others } };
}

/** Returns the sources that are WARC archives, and ends the command if an option does not go with one. */
async function findCrawls(sources: string[], flags: Flags): Promise<Set<string>> {
  const crawls = new Set<string>();
  for (const source of sources) if (await isCrawl(source)) crawls.add(source);
  const [first] = crawls;
  const refusal = first && refusalOfCrawls(flags);
  return refusal ? orExit(Promise.reject(new Error(refusal)), first) : crawls;
}

function refusalOfCrawls({ format, follow, contents, url }: Flags): string | undefined {
  if (isBookFormat(format)) return 'A WARC archive cannot become a book. Use --format json, markdown, note or text.';
  if (follow || contents)
    return '--follow and --contents do not go with a WARC archive. Leave them out for all its pages.';
  return url && '--url does not go with a WARC archive, whose pages have their own addresses.';
}

async function clipPages(sources: string[], crawls: Set<string>, settings: Settings, out?: string): Promise<void> {
  const output = new Output(settings.format, out);
  const steps: Steps<Converted> = {
    read: ({ source }) => readPage(source, settings.options.encoding),
    convert,
    worker: WORKER,
    write: (input, converted) => output.write(input, converted),
    fail: ({ source }, error) => reportFailure(error, source),
  };
  const inputs = await listInputs(sources, PAGE_OR_CRAWL);
  for (const { source, stem } of inputs) if (stem && CRAWL_EXTENSION.test(source)) crawls.add(source);
  if (crawls.size > 0) await (await import('./crawl/run.ts')).runCrawls(inputs, crawls, settings, steps);
  else await runBatch(inputs, settings, steps);
}

// `print` learns of a failed write from its callback, and a failed write to standard error cannot be reported.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const { inputs, flags } = await readArguments();
const settings = await orExit(readSettings(flags));
const crawls = await findCrawls(inputs, flags);
if (isBookFormat(flags.format)) await (await import('./book/run.ts')).runBooks(inputs, settings, flags, WORKER);
else if (flags.follow || flags.contents) await (await import('./whole/run.ts')).runWhole(inputs, settings, flags);
else await clipPages(inputs, crawls, settings, flags.out);
