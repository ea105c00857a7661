import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';

const isInstalled = (program: string) => !spawnSync(program, ['-help']).error;

/** Where `CI` is set, a missing program fails the tests. */
export const testsRealKeys = Boolean(process.env.CI) || ['Xvfb', 'xdotool'].every(isInstalled);

/** A screen of its own, on which the suite's browsers open their windows and get real keys. */
export function useScreen(width: number, height: number) {
  let server: ReturnType<typeof spawn>;
  const { DISPLAY: usual } = process.env;

  beforeAll(async () => {
    server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [number] = await once(server.stdout, 'data');
    process.env.DISPLAY = `:${String(number).trim()}`;
  });
  afterAll(() => {
    server.kill();
    if (usual) process.env.DISPLAY = usual;
    else delete process.env.DISPLAY;
  });

  return {
    press: (keys: string) => void execFileSync('xdotool', ['key', keys]),
    click: (x: number, y: number) => void execFileSync('xdotool', ['mousemove', `${x}`, `${y}`, 'click', '1']),
  };
}
