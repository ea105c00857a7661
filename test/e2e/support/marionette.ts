import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/** Firefox's own remote protocol, the only one that reaches its toolbar. A packet is `length:JSON`. */
export class Marionette {
  readonly #waiting = new Map<number, (error: object | null, result: unknown) => void>();
  #received = Buffer.alloc(0);
  #nextId = 0;
  readonly #socket: Socket;

  private constructor(socket: Socket) {
    this.#socket = socket;
    socket.on('data', (chunk) => this.#receive(chunk));
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      for (const settle of this.#waiting.values()) settle({ message: 'Firefox has quit.' }, null);
    });
  }

  static async connect(port: number) {
    const socket = connect(port, '127.0.0.1');
    const client = new Marionette(socket);
    // The server speaks first.
    await once(socket, 'data');
    return client;
  }

  send(command: string, parameters: object = {}) {
    if (this.#socket.destroyed) return Promise.reject(new Error(`${command}: Firefox has quit.`));
    const id = this.#nextId++;
    const packet = JSON.stringify([0, id, command, parameters]);
    this.#socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (error, result) =>
        error ? reject(new Error(`${command}: ${JSON.stringify(error)}`)) : resolve(result),
      );
    });
  }

  #receive(chunk: Buffer) {
    this.#received = Buffer.concat([this.#received, chunk]);
    for (;;) {
      const start = this.#received.indexOf(':') + 1;
      const end = start + Number(this.#received.subarray(0, start - 1));
      if (start === 0 || this.#received.length < end) return;
      const packet = JSON.parse(this.#received.subarray(start, end).toString());
      this.#received = this.#received.subarray(end);
      if (!Array.isArray(packet)) continue;
      const [, id, error, result] = packet;
      this.#waiting.get(id)?.(error, result);
      this.#waiting.delete(id);
    }
  }
}
