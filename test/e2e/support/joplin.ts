import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { serveOnLoopback } from '../../../tools/browser/loopback.ts';
import { FakeJoplin, TOKEN } from './fake-joplin.ts';
import { eventually } from './scope.ts';

/** The command of Joplin's terminal app. Without it a fake stands in. */
export const REAL_JOPLIN = process.env.JOPLIN;

async function startReal(command: string) {
  const profile = mkdtempSync(join(tmpdir(), 'pith-joplin-'));
  const free = await serveOnLoopback(() => {});
  await free.close();
  const own = ['--profile', profile];
  execFileSync(command, [...own, 'config', 'api.token', TOKEN]);
  execFileSync(command, [...own, 'config', 'api.port', String(free.port)]);
  const server = spawn(command, [...own, 'server', 'start'], { stdio: 'ignore' });
  await eventually(() => fetch(`${free.origin}/ping`));
  async function close() {
    server.kill('SIGKILL');
    await once(server, 'exit');
    rmSync(profile, { recursive: true });
  }
  return { ...free, close };
}

/** Starts a Joplin on a port of its own, so that no test reaches one that holds somebody's notes. */
export function useJoplin() {
  const fake = new FakeJoplin();
  let server: Awaited<ReturnType<typeof serveOnLoopback>>;
  beforeAll(async () => {
    server = await (REAL_JOPLIN ? startReal(REAL_JOPLIN) : serveOnLoopback(fake.listener));
  });
  afterAll(() => server.close());

  function send(path: string, init?: RequestInit) {
    return fetch(`${server.origin}${path}${path.includes('?') ? '&' : '?'}token=${TOKEN}`, init);
  }

  return {
    fake,
    port: () => String(server.port),
    send,
    list: async (path: string) => (await (await send(path)).json()).items,
    addNotebook: async (title: string, parent = '') =>
      (await (await send('/folders', { method: 'POST', body: JSON.stringify({ title, parent_id: parent }) })).json())
        .id,
  };
}
