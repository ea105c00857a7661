import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { withoutLogin } from '../shared/address/clean.ts';

const CONTROL = /[^\P{Cc}\t\n\r]/gu;
const ADDRESS = /[a-z][\w+.-]*:\/\/\S*@[^\s']*/gi;

/**
 * The engine drops a page's control characters. This catches those from a file's name, a server, or the page's data in
 * a template. A sign takes their place, so that what stood apart is not joined into markup.
 */
export function printable(text: string): string {
  return text.replace(CONTROL, '\ufffd');
}

/** An input's name, without the login of a URL, even one that is not valid. */
export function shownName(source: string): string {
  if (!source.includes('://')) return source;
  return URL.canParse(source) ? withoutLogin(source) : source.replace(/:\/\/.*@/s, '://');
}

/** For a message that may quote any argument. */
export function withoutLogins(message: string): string {
  return message.replace(ADDRESS, shownName);
}

/** One line on standard error. */
export function say(message: string, source?: string): void {
  const subject = source === undefined ? '' : `${source === '-' ? 'standard input' : shownName(source)}: `;
  process.stderr.write(`pith: ${printable(subject + withoutLogins(message)).replace(/[\r\n]+/g, ' ')}\n`);
}

/** Resolves once the text is taken, so that a slow reader holds the batch back. Exits if it is not. */
export async function print(text: string): Promise<void> {
  try {
    // Node's stream for a file does not notice that a full disk took only a part.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else await new Promise((done, fail) => process.stdout.write(text, (error) => (error ? fail(error) : done(text))));
  } catch (error) {
    // A reader that has seen enough, such as `head`, closes the pipe.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    say(explain(error), 'standard output');
    process.exit(1);
  }
}

/** Shows a count below the messages, on a terminal. */
export class Progress {
  readonly #total: number;
  readonly #isShown: boolean;

  constructor(total: number) {
    this.#total = total;
    this.#isShown = total > 1 && process.stderr.isTTY;
  }

  show(done: number): void {
    if (this.#isShown) process.stderr.write(`\r${done}/${this.#total} pages`);
  }

  clear(): void {
    if (this.#isShown) process.stderr.write('\r\x1b[K');
  }
}

/** One line on the root cause, in the system's words rather than its codes. */
export function explain(error: unknown): string {
  const { cause, errors, errno = 0, message } = error as NodeJS.ErrnoException & { errors?: unknown[] };
  if (cause ?? errors?.[0]) return explain(cause ?? errors?.[0]);
  const words = getSystemErrorMap().get(errno)?.[1];
  return words ? `${words.charAt(0).toUpperCase()}${words.slice(1)}.` : message.trim().replace(/\s*\n\s*/g, ' ');
}
