// Saves what a browser gets from a wiki's server, so that the site can be shown without it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../browser/chromium.ts';
import { write } from '../files.ts';
import { storedPath } from '../tab.ts';

const MAX_STARTING_MS = 120_000;

/** Returns a host and port of the loopback interface that nothing listens on. */
export async function freeAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `127.0.0.1:${port}`;
}

/** Runs `command`, which must listen at `address`, for as long as `use` takes. */
export async function withServer<Result>(
  command: string[],
  address: string,
  use: () => Promise<Result>,
): Promise<Result> {
  const [program = '', ...args] = command;
  const server = spawn(program, args, { stdio: 'ignore' });
  try {
    await once(server, 'spawn');
    const deadline = Date.now() + MAX_STARTING_MS;
    while (!(await fetch(`http://${address}/`, { method: 'HEAD', redirect: 'manual' }).catch(() => undefined))) {
      if (server.exitCode !== null || Date.now() > deadline) throw new Error(`No answer from ${command.join(' ')}`);
      await sleep(200);
    }
    return await use();
  } finally {
    server.kill();
  }
}

/** Opens each path, and writes into `root` all that the server sends. */
export async function savePages(address: string, paths: string[], root: string, language: string): Promise<void> {
  const origin = `http://${address}`;
  const browser = await launchChromium({ args: [`--accept-lang=${language}`] });
  try {
    const page = await browser.newPage();
    const urls = new Set<string>();
    page.on('request', (request) => request.method() === 'GET' && urls.add(request.url()));
    for (const path of paths) {
      const response = await page.goto(origin + path, { waitUntil: 'networkidle0', timeout: 0 });
      if (!response?.ok()) throw new Error(`${path} answered ${response?.status()}.`);
    }
    // The browser forgets the bodies of a page that it has left, so each address is fetched again.
    for (const url of [...urls].filter((url) => url.startsWith(`${origin}/`))) {
      const response = await fetch(url, { headers: { 'accept-language': language } });
      if (response.ok) write(join(root, storedPath(url)), await response.bytes());
    }
  } finally {
    await browser.close();
  }
}
