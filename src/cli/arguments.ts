import { basename, dirname } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { isEncoding } from '../node/saved/decode.ts';
import { formatOf, type LanguageModel, readAddress } from '../prompts/model.ts';
import { DEFAULT_METHOD, DEFAULT_THRESHOLD, METHODS, type Method } from '../score/types.ts';
import { bookFormatOf, EXTENSIONS, type Format, isBookFormat } from './formats.ts';
import { print, printable, withoutLogins } from './terminal.ts';

export const USAGE_ERROR = 2;

export interface Flags {
  format: Format;
  method: Method;
  threshold: number;
  comments?: boolean;
  url?: string;
  keep?: string[];
  drop?: string[];
  like?: string[];
  template?: string;
  /** This is made from `--model` and `--model-url`. */
  languageModel?: LanguageModel;
  encoding?: string;
  out?: string;
  /** The name of the one book that all inputs go into. `out` is then its folder. */
  bookName?: string;
  images?: boolean;
  follow?: boolean;
  contents?: boolean;
  maxPages?: number;
  threads?: number;
}

const EXAMPLES = `
Examples:
  pith https://example.com/post --format note > post.md
  pith saved-pages/ --out notes/
  pith crawl.warc.gz --format json > pages.jsonl
  pith https://example.com/story --follow
  pith https://example.com/docs/ --contents --out manual/
  pith https://example.com/docs/ --contents --images --out manual.epub
  pith page.html --template summary.md --model qwen3:8b --model-url localhost:11434
  pith page.html --drop .newsletter --like other-page.html`;

/** Exits with a message if the arguments are wrong, or if they ask for help or the version. */
export async function readArguments(): Promise<{ inputs: string[]; flags: Flags }> {
  let output = '';
  const command = new Command('pith')
    .description('Clips the body of web pages to Markdown, HTML or EPUB.')
    .argument('[inputs...]', 'saved pages (HTML, XHTML, MHTML), WARC archives, folders, URLs, or - for standard input')
    .addOption(
      new Option('--format <format>', 'note adds front matter; json is a line per page; html and epub hold all inputs')
        .choices(Object.keys(EXTENSIONS))
        .default('markdown'),
    )
    .addOption(new Option('--method <method>', 'how the body is found').choices(METHODS).default(DEFAULT_METHOD))
    .option('--threshold <number>', 'from 0 to 1; lower keeps more', toThreshold, DEFAULT_THRESHOLD)
    .option('--comments', 'add the comments under an article')
    .option('--url <url>', "a saved page's address, for its relative links", toUrl)
    .option('--keep <rule>', 'keep what a CSS selector or XPath selects (repeatable)', append)
    .option('--drop <rule>', 'leave out what it selects (repeatable)', append)
    .option('--like <page>', 'drop what another page of the site shares (repeatable)', append)
    .addOption(
      new Option('--template <file>', "a template for the note: Liquid, or Obsidian Web Clipper's JSON").implies({
        format: 'note',
      }),
    )
    .option('--model <name>', "the language model that answers the template's prompts; each clip is sent to it")
    .option('--model-url <url>', "the address of the model's server; its key is read from PITH_MODEL_KEY")
    .option('--encoding <name>', 'the encoding of pages that declare none or a wrong one', toEncoding)
    .option('--out <path>', 'a folder for a file per page, or one .epub or .html file; nothing is overwritten')
    .option('--images', 'fetch the pictures from the web, for html and epub')
    .addOption(new Option('--follow', 'join the other pages of a text, thread or list').conflicts(['contents', 'url']))
    .addOption(
      new Option('--contents', 'take the pages of the table of contents; with --out, as linked notes').conflicts('url'),
    )
    .option('--max-pages <number>', 'the most pages to take (default: 50, or 500 with --contents)', toCount)
    .option('--threads <number>', 'the most pages to clip at a time (default: the number of cores)', toCount)
    .version(version)
    .addHelpText('after', EXAMPLES)
    .showSuggestionAfterError(false)
    .configureOutput({
      writeOut: (text) => {
        output += text;
      },
      outputError: (message, write) => write(printable(withoutLogins(message)).replace(/^error:/, 'pith:')),
    })
    .exitOverride((exit) => {
      if (exit.exitCode !== 0) process.exit(USAGE_ERROR);
      throw exit;
    });
  await command.parseAsync().catch(async (error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    await print(output);
    process.exit(0);
  });
  const flags = command.opts<Flags>();
  settleBook(command, flags);
  if (flags.template && flags.format !== 'note') command.error('error: --template goes with --format note only.');
  flags.languageModel = readModel(command);
  if (command.args.length === 0 && process.stdin.isTTY) command.help({ error: true });
  const inputs = command.args.length > 0 ? command.args : ['-'];
  const isWhole = flags.follow || flags.contents;
  if (flags.maxPages && !isWhole) command.error('error: --max-pages goes with --follow or --contents.');
  if (isWhole && inputs.includes('-')) command.error('error: --follow and --contents need a URL or a file.');
  return { inputs, flags };
}

/** The name of a book in `--out` gives the format, and is split from its folder. */
function settleBook(command: Command, flags: Flags): void {
  const { out } = flags;
  const named = out === undefined ? undefined : bookFormatOf(out);
  if (named && command.getOptionValueSource('format') !== 'cli') flags.format = named;
  if (flags.images && !isBookFormat(flags.format)) command.error('error: --images goes with --format html or epub.');
  if (out && named && isBookFormat(flags.format)) {
    if (named !== flags.format) command.error(`error: --format ${flags.format} does not fit the name ${out}.`);
    Object.assign(flags, { out: dirname(out), bookName: basename(out) });
  }
  if (flags.format === 'epub' && out === undefined && process.stdout.isTTY)
    command.error('error: An EPUB cannot be shown in a terminal. Add --out book.epub, or redirect the output.');
}

/** The address is checked here because Commander would quote it, with any key that it has. */
function readModel(command: Command): LanguageModel | undefined {
  const { model: name, modelUrl, template } = command.opts<Record<string, string | undefined>>();
  if (name === undefined && modelUrl === undefined) return undefined;
  if (!name?.trim() || modelUrl === undefined) command.error('error: --model and --model-url go together.');
  if (template === undefined) command.error('error: --model needs a --template that has prompts.');
  const address = readAddress(modelUrl);
  if (!address.problem) return { url: address.url, name: name.trim(), format: formatOf(address.url) };
  command.error(
    address.problem === 'invalid'
      ? 'error: --model-url must be a web address, such as http://localhost:11434.'
      : 'error: --model-url must have no password or key in it. Set PITH_MODEL_KEY.',
  );
}

function toThreshold(value: string): number {
  if (/^(0|0?\.\d+|1(\.0+)?)$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a number from 0 to 1, such as 0.4.');
}

function toCount(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function toUrl(value: string): string {
  if (URL.canParse(value)) return value;
  throw new InvalidArgumentError('It must be a whole URL, such as https://example.com/post.');
}

function toEncoding(value: string): string {
  if (isEncoding(value)) return value;
  throw new InvalidArgumentError('It must name an encoding, such as gbk or windows-1252.');
}

function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
