import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

export interface Verdict {
  /** How many of the files epubcheck found no error in. */
  passed: number;
  /** Each error and warning, with its file. */
  messages: string[];
}

/** The default is where Debian puts it. */
const JAR = process.env.EPUBCHECK ?? '/usr/share/java/epubcheck.jar';
/** A short run is faster without the optimising compiler. The schemas need a deep stack. */
const JAVA_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xss16m', '-Dfile.encoding=UTF-8'];

export const hasEpubcheck: boolean = existsSync(JAR);

/** More than one file needs a JDK, which compiles the loop over them. */
export function epubcheck(files: readonly string[]): Verdict {
  const isSingle = files.length === 1;
  const program = isSingle ? ['-jar', JAR] : ['-cp', JAR, join(import.meta.dirname, 'CheckBooks.java')];
  const { stdout, stderr, status, error } = spawnSync('java', [...JAVA_FLAGS, ...program, ...files], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error || (status !== 0 && !isSingle)) throw error ?? new Error(stderr);
  return {
    passed: isSingle ? Number(status === 0) : (stdout.match(/^CHECKED 0 /gm)?.length ?? 0),
    messages: `${stdout}\n${stderr}`.match(/^(?:FATAL|ERROR|WARNING|Exception).*/gm) ?? [],
  };
}
