import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { serveOnLoopback } from '../../tools/browser/loopback.ts';
import { modelFile } from './model-file.ts';

/** The `ollama` program. The tests that need it are skipped without it. */
export const OLLAMA = process.env.OLLAMA;

/** Starts an Ollama for one test, on a port and in a home of its own. Its model `fixed` always gives `reply`. */
export async function startOllama(reply: string, variables = {}): Promise<string> {
  const home = mkdtempSync(join(tmpdir(), 'pith-ollama-'));
  const free = await serveOnLoopback(() => {});
  free.close();
  const env = { HOME: home, OLLAMA_HOST: free.origin, OLLAMA_NO_CLOUD: '1', ...variables };
  const server = spawn(OLLAMA, ['serve'], { env, stdio: 'ignore' });
  onTestFinished(async () => {
    server.kill();
    await once(server, 'exit');
    rmSync(home, { recursive: true });
  });
  await vi.waitFor(() => fetch(free.origin), { timeout: 20_000 });
  writeFileSync(join(home, 'fixed.gguf'), modelFile(reply));
  writeFileSync(join(home, 'Modelfile'), 'FROM ./fixed.gguf');
  execFileSync(OLLAMA, ['create', 'fixed'], { env, cwd: home, stdio: 'pipe' });
  return free.origin;
}
