import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Each returns the plain text of an EPUB file, as that program reads it. */
export const READERS: Record<string, (path: string) => string> = {
  pandoc: (path) =>
    execFileSync('pandoc', ['--quiet', '--to=plain', '--wrap=none', '--columns=100000', path], {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    }),
  calibre: (path) => {
    const output = path.replace(/epub$/, 'txt');
    // calibre draws the cover with a browser, whose sandbox does not start for root.
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', QTWEBENGINE_DISABLE_SANDBOX: '1' };
    execFileSync('ebook-convert', [path, output], { env, stdio: 'ignore' });
    return readFileSync(output, 'utf8');
  },
};
