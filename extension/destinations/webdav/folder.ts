// Writes files on a WebDAV server so that none is ever half written, and nobody else's change is lost.
import { pause } from '../../../src/shared/pause.ts';
import { CodedError, uiMessageOf } from '../../i18n/errors.ts';
import type { Folder } from '../../save/files/folder.ts';
import type { Path } from '../../save/paths.ts';
import type { Answer, DavClient, Stat } from './client.ts';

const PRECONDITION_FAILED = 412;
const LOCKED = 423;
/** The waits before each further try at a file that is changing. They add up to more than a lock lasts. */
const RETRY_WAITS_MS = [200, 500, 1000, 1000, 2000, 3000, 4000];
const LOCK_HEADERS = { Timeout: 'Second-10', Depth: '0', 'Content-Type': 'application/xml' };
const WRITE_LOCK =
  '<?xml version="1.0"?><lockinfo xmlns="DAV:"><lockscope><exclusive/></lockscope><locktype><write/></locktype></lockinfo>';

export class DavFolder implements Folder {
  readonly name: string;
  readonly #dav: DavClient;
  readonly #temporaryName: string;
  /** The subfolders that are known to exist. Servers such as Jianguoyun limit the number of requests. */
  readonly #subfolders = new Set(['']);
  #checksConditions: boolean | undefined;

  constructor(dav: DavClient, id: string) {
    this.name = dav.host;
    this.#dav = dav;
    this.#temporaryName = `pith-${id}.tmp`;
  }

  /** Throws unless the address is that of a folder on a WebDAV server. */
  async check(): Promise<void> {
    const stat = await this.#dav.stat([]).catch((error: unknown) => {
      // A server without WebDAV does not know the method.
      if (uiMessageOf(error).code !== 'webdavFailed') throw error;
    });
    if (!stat?.isFolder) throw new CodedError('webdavNoFolder', this.name);
  }

  actualPath(path: Path): Path {
    return path;
  }

  contains(name: string): Promise<boolean> {
    // Some servers forbid hidden names, and some redirect from a folder's name to its address with a slash.
    return this.#dav.stat([name]).then(Boolean, (error: unknown) => uiMessageOf(error).code === 'webdavRedirected');
  }

  async sizeOf(path: Path): Promise<number | undefined> {
    return (await this.#dav.stat(path))?.size;
  }

  /** Some servers, such as rclone, ignore `If-None-Match` and keep half an upload. A MOVE has neither fault. */
  async create(path: Path, content: Blob): Promise<boolean> {
    const temporary = await this.#upload(path, content);
    const moved = await this.#dav.send('MOVE', temporary, { Destination: this.#dav.urlOf(path), Overwrite: 'F' });
    if (moved.ok) return true;
    await this.remove(temporary);
    if (await this.#dav.stat(path)) return false;
    throw this.#dav.errorFor(moved, path);
  }

  async update(path: Path, contentFor: () => Promise<Blob>): Promise<void> {
    for (const wait of [0, ...RETRY_WAITS_MS]) {
      await pause(wait);
      // The tag is read before the content, so that a change between the two fails the condition.
      const stat = await this.#dav.stat(path);
      if (stat?.isFolder) throw new CodedError('folderNameConflict', this.name, path.join('/'));
      const content = await contentFor();
      if (await (stat ? this.#overwrite(path, content, stat) : this.create(path, content))) return;
    }
    throw new CodedError('webdavBusy', this.name, path.join('/'));
  }

  async remove(path: Path): Promise<void> {
    await this.#dav.unlessMissing('DELETE', path);
  }

  async clearUp(paths: Path[]): Promise<void> {
    const temporaries = new Map(paths.map((path) => [path.slice(0, -1).join('/'), path.with(-1, this.#temporaryName)]));
    for (const temporary of temporaries.values()) {
      // A server holds a file whose upload was cut off until it has noticed that.
      for (const wait of RETRY_WAITS_MS) {
        if ((await this.#dav.send('DELETE', temporary)).status !== LOCKED) break;
        await pause(wait);
      }
    }
  }

  async read(path: Path): Promise<Blob | undefined> {
    return (await this.#dav.unlessMissing('GET', path))?.body;
  }

  /** Resolves to false if the file is locked, or has changed since `stat`. */
  async #overwrite(path: Path, content: Blob, stat: Stat): Promise<boolean> {
    if (!stat.etag || !(await this.#doesCheckConditions(path))) return this.#swapIn(path, content, stat);
    // This keeps the file's versions and shares. Apache calls a tag weak for a second, and then only refuses it.
    return this.#isDone(
      await this.#dav.send('PUT', path, { 'If-Match': stat.etag.replace(/^W\//, '') }, content),
      path,
    );
  }

  async #doesCheckConditions(path: Path): Promise<boolean> {
    if (this.#checksConditions === undefined) {
      const trial = await this.#dav.send('PUT', path.with(-1, this.#temporaryName), { 'If-Match': '"none"' }, '');
      this.#checksConditions = trial.status === PRECONDITION_FAILED;
    }
    return this.#checksConditions;
  }

  /** For a server that ignores `If-Match`, Pith compares the tags itself, under a lock if the server has locks. */
  async #swapIn(path: Path, content: Blob, stat: Stat): Promise<boolean> {
    const temporary = await this.#upload(path, content);
    const lock = await this.#dav.send('LOCK', path, LOCK_HEADERS, WRITE_LOCK);
    const token = lock.ok && lock.headers.get('lock-token');
    const url = this.#dav.urlOf(path);
    const asOwner: Record<string, string> = token ? { If: `<${url}> (${token})` } : {};
    let isMoved = false;
    try {
      if (lock.status === LOCKED || JSON.stringify(await this.#dav.stat(path)) !== JSON.stringify(stat)) return false;
      const moved = await this.#dav.send('MOVE', temporary, { ...asOwner, Destination: url, Overwrite: 'T' });
      isMoved = moved.ok;
      // Jianguoyun and Cloudreve refuse to move a file over another.
      const isRefused = moved.status === 405 || moved.status === 409;
      return this.#isDone(isRefused ? await this.#dav.send('PUT', path, asOwner, content) : moved, path);
    } finally {
      // A lock that cannot be released runs out.
      if (token) await this.#dav.send('UNLOCK', path, { 'Lock-Token': token }).catch(() => {});
      if (!isMoved) await this.remove(temporary);
    }
  }

  #isDone(answer: Answer, path: Path): boolean {
    if (answer.ok || answer.status === PRECONDITION_FAILED || answer.status === LOCKED) return answer.ok;
    throw this.#dav.errorFor(answer, path);
  }

  /** Uploads the content beside `path`, and returns where. */
  async #upload(path: Path, content: Blob): Promise<Path> {
    await this.#makeSubfolder(path.slice(0, -1));
    const temporary = path.with(-1, this.#temporaryName);
    const answer = await this.#dav.send('PUT', temporary, {}, content);
    if (!answer.ok) throw this.#dav.errorFor(answer, path);
    return temporary;
  }

  async #makeSubfolder(path: Path): Promise<void> {
    if (this.#subfolders.has(path.join('/'))) return;
    const asFolder = [...path, ''];
    if (!(await this.#dav.stat(asFolder))) {
      await this.#makeSubfolder(path.slice(0, -1));
      const answer = await this.#dav.send('MKCOL', asFolder);
      // The status is 405 if someone else has just made the folder.
      if (!answer.ok && answer.status !== 405) throw this.#dav.errorFor(answer, path);
    }
    this.#subfolders.add(path.join('/'));
  }
}
