// npm run check:spark
// Runs the Spark example on two local executors, and compares its lines with those of one process.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildLibrary } from '../build/library.ts';

const ARCHIVES = 4;
const CASES = 'test/cases';
const PITH = resolve('dist/lib/esm/pith.js');
const OPTIONS = { encoding: 'utf8', maxBuffer: 2 ** 30, env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1' } } as const;
const SETTINGS = [
  'driver.host=127.0.0.1',
  'ui.enabled=false',
  'scheduler.minRegisteredResourcesRatio=1',
  'cores.max=2',
];

const folder = mkdtempSync(join(tmpdir(), 'pith-spark-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function packedResponse(name: string): Buffer {
  const block = `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n${readFileSync(join(CASES, name), 'utf8')}`;
  const fields = `WARC-Type: response\r\nWARC-Target-URI: https://example.com/${name}`;
  return gzipSync(`WARC/1.1\r\n${fields}\r\nContent-Length: ${Buffer.byteLength(block)}\r\n\r\n${block}\r\n\r\n`);
}

function submit(master: string, command: string, out: string, archives: string[]): { isDone: boolean; log: string } {
  const settings = SETTINGS.flatMap((setting) => ['--conf', `spark.${setting}`]);
  const example = ['examples/spark/clip.py', '--command', command, '--out', out, ...archives];
  const { error, status, stdout, stderr } = spawnSync(
    'spark-submit',
    ['--master', master, ...settings, ...example],
    OPTIONS,
  );
  if (error) throw new Error('This check needs spark-submit on the PATH.', { cause: error });
  return { isDone: status === 0, log: stdout + stderr };
}

await buildLibrary();
const records = readdirSync(CASES)
  .filter((name) => name.endsWith('.html'))
  .map(packedResponse);
// One damaged record must not fail its task.
records[ARCHIVES]?.fill(0, 100, 110);
const archives = Array.from({ length: ARCHIVES }, (_, number) => {
  const path = join(folder, `${number}.warc.gz`);
  writeFileSync(path, Buffer.concat(records.filter((_, index) => index % ARCHIVES === number)));
  return path;
});

const alone = spawnSync(process.execPath, [PITH, '--format', 'json', ...archives], OPTIONS);
assert.deepEqual([alone.status, alone.stdout.split('\n').length - 1], [1, records.length - 1], alone.stderr);

const out = join(folder, 'lines');
const { isDone, log } = submit('local-cluster[2,1,1024]', `"${process.execPath}" "${PITH}"`, out, archives);
assert(isDone, log);
assert.equal(new Set(log.match(/(?<=Finished task .*\(executor )\d+/g)).size, 2, 'Two executors must do the work.');
const parts = readdirSync(out)
  .filter((name) => name.startsWith('part-'))
  .sort();
assert.equal(parts.map((name) => readFileSync(join(out, name), 'utf8')).join(''), alone.stdout);
console.log(`Two executors gave the same ${records.length - 1} lines as one process.`);

const failures = { 'does not run': `"${process.execPath}" missing.js`, 'is killed': `sh -c 'kill -9 $$'` };
for (const [failure, command] of Object.entries(failures)) {
  const failed = submit('local[1]', command, join(folder, failure), archives);
  assert(!failed.isDone && failed.log.includes('Pith did not finish'), failed.log);
  console.log(`The job fails if the command ${failure}.`);
}
