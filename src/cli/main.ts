#!/usr/bin/env node
import { mkdir } from 'node:fs/promises';
import { toText } from '../node/decode.ts';
import { clipHtml, clipHtmlNote } from '../node/index.ts';
import { type Flags, readArguments, USAGE_ERROR } from './arguments.ts';
import { runBatch } from './batch.ts';
import type { Settings } from './convert.ts';
import { explain, listInputs, readPage } from './inputs.ts';

function stop(subject: string, error: unknown, exitCode: number = USAGE_ERROR): never {
  process.stderr.write(`pith: ${subject}${explain(error)}\n`);
  process.exit(exitCode);
}

async function readText(source: string, encoding?: string): Promise<string> {
  try {
    const page = await readPage(source);
    return toText(page.bytes, encoding ?? page.encoding);
  } catch (error) {
    return stop(`${source}: `, error);
  }
}

async function readTemplate(path: string): Promise<Settings['template']> {
  const text = await readText(path, 'utf-8');
  const tried = await clipHtmlNote('', { template: text }).catch((error: unknown) => stop(`${path}: `, error));
  if (tried.templateError) stop(`${path}: `, new Error(tried.templateError));
  const { warnings: told = [] } = tried;
  for (const warning of told) process.stderr.write(`pith: ${path}: ${warning}\n`);
  const { isObsidianFile } = await import('../note/template-text.ts');
  return { text, namesNotes: isObsidianFile(text), told };
}

/** Tries the rules and the template on an empty page, so that a mistake is told once and before any work. */
async function readSettings({ format, like = [], template: path, out, ...options }: Flags): Promise<Settings> {
  const template = path === undefined ? undefined : await readTemplate(path);
  if (options.keep || options.drop) clipHtml('', options);
  const others = await Promise.all(like.map((source) => readText(source, options.encoding)));
  if (out !== undefined) await mkdir(out, { recursive: true }).catch((error: unknown) => stop(`--out ${out}: `, error));
  return { format, template, options: { ...options, like: others } };
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : stop('standard output: ', error, 1),
);
process.stderr.on('error', () => undefined);

const { inputs, flags } = readArguments();
const settings = await readSettings(flags).catch((error: unknown) => stop('', error));
await runBatch(await listInputs(inputs), settings, flags.out);
