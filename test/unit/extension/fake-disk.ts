/** A folder as the File System Access API shows it. */
export class FakeFolder {
  constructor(
    readonly name: string,
    /** Bytes by path, and the number of them that the disk can hold. */
    readonly disk = { files: new Map<string, Buffer>(), room: Number.POSITIVE_INFINITY, afterChange(): unknown {} },
    private readonly prefix = '',
  ) {}

  queryPermission = async () => 'granted';

  async *keys() {}

  async getDirectoryHandle(name: string, { create = false } = {}) {
    if (this.disk.files.has(this.prefix + name)) fail('TypeMismatchError');
    const prefix = `${this.prefix}${name}/`;
    if (!create && ![...this.disk.files.keys()].some((path) => path.startsWith(prefix))) fail('NotFoundError');
    return new FakeFolder(name, this.disk, prefix);
  }

  async getFileHandle(name: string, { create = false } = {}) {
    const { files, room } = this.disk;
    const path = this.prefix + name;
    const change = (work) => work() && this.disk.afterChange();
    if (!files.has(path)) create ? await change(() => files.set(path, Buffer.alloc(0))) : fail('NotFoundError');
    let swap: Buffer;
    const stream = {
      async write(content: Blob) {
        swap = Buffer.from(await content.arrayBuffer());
        if (Buffer.concat([...files.values(), swap]).length > room) fail('QuotaExceededError');
      },
      close: () => change(() => files.set(path, swap).delete(`${path}.crswap`)),
      abort: async () => files.delete(`${path}.crswap`),
    };
    async function createWritable() {
      await change(() => files.set(`${path}.crswap`, Buffer.alloc(0)));
      return stream;
    }
    return { getFile: async () => new File([files.get(path)], name), createWritable };
  }

  async removeEntry(name: string) {
    this.disk.files.delete(this.prefix + name);
  }
}

function fail(name: string) {
  throw new DOMException('', name);
}
