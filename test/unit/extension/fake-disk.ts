/** A folder as the File System Access API shows it. */
export class FakeFolder {
  constructor(
    readonly name: string,
    /** Bytes by path, and the number of them that the disk can hold. */
    readonly disk = { files: new Map<string, Buffer>(), room: Number.POSITIVE_INFINITY },
    private readonly prefix = '',
  ) {}

  queryPermission = async () => 'granted';

  async *keys() {}

  async getDirectoryHandle(name: string, { create = false } = {}) {
    const prefix = `${this.prefix}${name}/`;
    if (!create && ![...this.disk.files.keys()].some((path) => path.startsWith(prefix))) fail('NotFoundError');
    return new FakeFolder(name, this.disk, prefix);
  }

  async getFileHandle(name: string, { create = false } = {}) {
    const { files, room } = this.disk;
    const path = this.prefix + name;
    if (!files.has(path)) create ? files.set(path, Buffer.alloc(0)) : fail('NotFoundError');
    let swap: Buffer;
    const stream = {
      async write(content: Blob) {
        swap = Buffer.from(await content.arrayBuffer());
        if (Buffer.concat([...files.values(), swap]).length > room) fail('QuotaExceededError');
      },
      close: async () => files.set(path, swap),
      abort: async () => {},
    };
    return { getFile: async () => new File([files.get(path)], name), createWritable: async () => stream };
  }

  async removeEntry(name: string) {
    this.disk.files.delete(this.prefix + name);
  }
}

function fail(name: string) {
  throw new DOMException('', name);
}
