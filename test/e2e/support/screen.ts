import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, vi } from 'vitest';
import { until } from './scope.ts';

const isInstalled = (program: string) => !spawnSync(program, ['-help']).error;

/** Where `CI` is set, a missing program fails the tests. */
export const testsRealKeys = Boolean(process.env.CI) || ['Xvfb', 'xdotool'].every(isInstalled);

/** Repeats an action until it has worked, since a dialog can show a moment before it takes keys. */
async function repeat(act: () => unknown, isDone: () => Promise<boolean>) {
  await until(async () => {
    act();
    return vi.waitUntil(isDone, { timeout: 4000 }).catch(() => false);
  });
}

/** Starts a virtual screen, on which the suite's browsers open their windows and get real keys. */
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
    /** Answers Chromium's folder picker, and then its question about writing there. */
    async pickFolder(path: string, isDone: () => Promise<boolean>) {
      const picker = () => spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Select where']).status === 0;
      const xdotool = (...args: string[]) => execFileSync('xdotool', args);
      await until(picker);
      // With no window manager, the keys go to the window under the pointer.
      xdotool('mousemove', '500', '300');
      await repeat(
        () =>
          xdotool('key', 'ctrl+l', 'ctrl+a', 'sleep', '0.3', 'type', path) && xdotool('sleep', '0.5', 'key', 'alt+o'),
        async () => !picker(),
      );
      // The question takes no key in its first moments.
      await repeat(() => xdotool('sleep', '1.5', 'key', 'Tab', 'sleep', '0.3', 'key', 'Return'), isDone);
    },
    click: (x: number, y: number) => void execFileSync('xdotool', ['mousemove', `${x}`, `${y}`, 'click', '1']),
  };
}
