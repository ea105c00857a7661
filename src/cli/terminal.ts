import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { withoutLogin } from '../shared/address/clean.ts';

const CONTROL = /[^\P{Cc}\t\n\r]/gu;
const ADDRESS = /[a-z][\w+.-]{0,30}:\/\/\S*@[^\s']*/gi;

/**
 * The engine drops a page's control characters, and this catches those from a file's name, a server or a template's
 * data. Each is replaced, not removed, so that the text around it cannot join into markup.
 */
export function printable(text: string): string {
  return text.replace(CONTROL, '\ufffd');
}

/** Returns an input's name without the login of a URL, even of an invalid one. */
export function displayName(source: string): string {
  if (!source.includes('://')) return source;
  return URL.canParse(source) ? withoutLogin(source) : source.replace(/:\/\/.*@/s, '://');
}

/** Removes the login from every URL in a message, which may quote any argument. */
export function withoutLogins(message: string): string {
  return message.replace(ADDRESS, displayName);
}

let hasProgress = false;

/** Shows a line on a terminal until anything else is written. An empty text takes it away. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY && (text || hasProgress)) process.stderr.write(`\r\x1b[K${text}`);
  hasProgress = text !== '';
}

/** Writes one line to standard error. */
export function report(message: string, source?: string): void {
  showProgress('');
  const subject = source === undefined ? '' : `${source === '-' ? 'standard input' : displayName(source)}: `;
  process.stderr.write(`pith: ${printable(subject + withoutLogins(message)).replace(/[\r\n]+/g, ' ')}\n`);
}

/** Resolves once standard output has taken the text, so that a slow reader holds the batch back. Exits on failure. */
export async function print(text: string | Uint8Array): Promise<void> {
  showProgress('');
  try {
    // Node's stream for a file does not notice that a full disk took only a part.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else
      await new Promise((resolve, reject) =>
        process.stdout.write(text, (error) => (error ? reject(error) : resolve(text))),
      );
  } catch (error) {
    // A reader that has seen enough, such as `head`, closes the pipe.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    report(describeError(error), 'standard output');
    process.exit(1);
  }
}

/** Describes an error's root cause in one line, with the system's description in place of its error code. */
export function describeError(error: unknown): string {
  const { cause, errors, errno = 0, message } = error as NodeJS.ErrnoException & { errors?: unknown[] };
  if (cause ?? errors?.[0]) return describeError(cause ?? errors?.[0]);
  const description = getSystemErrorMap().get(errno)?.[1];
  return description
    ? `${description.charAt(0).toUpperCase()}${description.slice(1)}.`
    : message.trim().replace(/\s*\n\s*/g, ' ');
}
