import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { type IncomingMessage, request as send } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { type Loopback, serveOnLoopback } from '../../tools/browser/loopback.ts';

export const ACCOUNT = { user: 'ann', password: 'pä ss:密码' };

const APACHE = '/usr/sbin/apache2';
const APACHE_MODULES =
  'mpm_event authn_core authz_core authn_file authz_user auth_basic mime filter deflate dav dav_fs';

/** Each gives the command that serves `root` on `port`, with its own files in `home`. */
const COMMANDS = {
  rclone: (home, root, port) =>
    `rclone serve webdav ${root} --config= --dir-cache-time 0 --addr 127.0.0.1:${port} --htpasswd ${home}/users`.split(
      ' ',
    ),
  apache(home, root, port) {
    const modules = APACHE_MODULES.split(' ').map(
      (name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`,
    );
    const settings = `ServerName 127.0.0.1\nListen 127.0.0.1:${port}\nUser nobody\nGroup nogroup\nPidFile ${home}/pid
      ErrorLog ${home}/log\nTypesConfig /dev/null\nSetOutputFilter DEFLATE\nDavLockDB ${home}/locks\nDocumentRoot ${root}
      <Directory ${root}>\nDav On\nAuthType Basic\nAuthName notes\nAuthUserFile ${home}/users\nRequire valid-user\n</Directory>`;
    writeFileSync(join(home, 'httpd.conf'), `${modules.join('\n')}\n${settings}\n`);
    return [APACHE, '-d', home, '-f', 'httpd.conf', '-DFOREGROUND'];
  },
};

const runs = (command, ...args) => spawnSync(command, args).status === 0;

const IS_INSTALLED = { rclone: runs('rclone', 'version'), apache: existsSync(APACHE) };
export const SERVERS = Object.keys(COMMANDS).filter((name) => process.env.CI || IS_INSTALLED[name]);
/** A small disk needs a mount of its own, which not every machine allows. */
export const CAN_FILL_DISK = runs('unshare', '-rm', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir());

function onSmallDisk(command, root, kilobytes) {
  const script = `mount -t tmpfs -o size=${kilobytes}k tmpfs ${root} && exec unshare --map-user=1000 --map-group=1000 "$@"`;
  return ['unshare', '-rm', 'sh', '-c', script, 'sh', ...command];
}

/** `upload` cuts the connection halfway through the request's body, and `answer` once the server has answered. */
type Fault = 'upload' | 'answer' | number | undefined;

/** Starts a real WebDAV server behind a proxy, at which a test can watch, delay, refuse or cut each request. */
export function useWebdav(name: string, diskKilobytes?: number) {
  const home = mkdtempSync(join(tmpdir(), 'pith-webdav-'));
  let root = join(home, 'files');
  let proxy: Loopback;
  let stop: () => Promise<unknown>;
  let port: number;

  const dav = {
    /** Each test has an empty folder of its own. */
    folder: '',
    address: () => `${proxy.origin}/${dav.folder}/`,
    intercept: (_request: IncomingMessage, _body: Buffer): Fault | Promise<Fault> => undefined,
    read: (path) => readFileSync(join(root, dav.folder, path), 'utf8'),
    files: () =>
      readdirSync(join(root, dav.folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(join(root, dav.folder), join(entry.parentPath, entry.name)))
        .sort(),
    /** Sends a request as another client would, past the proxy. */
    send(method, path, body?, headers = {}) {
      const authorization = `Basic ${Buffer.from(`${ACCOUNT.user}:${ACCOUNT.password}`).toString('base64')}`;
      return fetch(`http://127.0.0.1:${port}/${dav.folder}/${path}`, {
        method,
        body,
        headers: { ...headers, authorization },
      });
    },
  };

  async function forward(request, response) {
    const body = Buffer.concat(await request.toArray());
    const fault = await dav.intercept(request, body);
    if (typeof fault === 'number') return response.writeHead(fault, { location: '/elsewhere/' }).end();
    const { method, url: path, headers } = request;
    const onward = send({ host: '127.0.0.1', port, method, path, headers, agent: false }, (answer) =>
      fault ? response.destroy() : answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).on('error', () => response.destroy());
    if (fault === 'upload') onward.write(body.subarray(0, body.length / 2), () => onward.destroy());
    else onward.end(body);
  }

  beforeAll(async () => {
    mkdirSync(root);
    for (const folder of [home, root]) chmodSync(folder, 0o777);
    writeFileSync(
      join(home, 'users'),
      `${ACCOUNT.user}:{SHA}${createHash('sha1').update(ACCOUNT.password).digest('base64')}\n`,
    );
    const free = await serveOnLoopback(() => {});
    await free.close();
    ({ port } = free);
    const command = COMMANDS[name](home, root, port);
    const [program, ...args] = diskKilobytes ? onSmallDisk(command, root, diskKilobytes) : command;
    // Apache ends its whole process group.
    const server = spawn(program, args, { stdio: 'ignore', detached: true });
    stop = () => server.kill() && once(server, 'exit');
    if (diskKilobytes) root = `/proc/${server.pid}/root${root}`;
    await vi.waitFor(() => dav.send('OPTIONS', ''), { timeout: 60_000 });
    proxy = await serveOnLoopback(forward);
  });
  beforeEach(async () => {
    Object.assign(dav, { folder: crypto.randomUUID(), intercept() {} });
    await dav.send('MKCOL', '');
  });
  afterAll(async () => {
    proxy.close();
    await stop();
    rmSync(home, { recursive: true, force: true });
  });
  return dav;
}
