import type { RequestListener } from 'node:http';

export const TOKEN = 'a-token-for-tests';

/** Implements the part of Joplin's Data API that Pith and its tests use. */
export class FakeJoplin {
  /** The answer of Joplin's user to a request to pair. */
  verdict: 'waiting' | 'accepted' | 'rejected' = 'waiting';
  /** Requests with this HTTP method get a server error. */
  failsAt: string | undefined;
  /** The answer to a request waits for what this returns. */
  onRequest = (_method: string): unknown => undefined;
  readonly #items = { folders: [], notes: [], resources: [] };

  readonly listener: RequestListener = async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const [status, body] = await this.#answer(request, url, await request.toArray());
    response.writeHead(status, { 'access-control-allow-origin': '*', 'access-control-allow-methods': 'PUT, DELETE' });
    response.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  };

  async #answer({ method, headers }, { pathname, searchParams }: URL, chunks: Buffer[]) {
    const [, kind, id, link] = pathname.split('/');
    if (method === 'OPTIONS') return [200, ''];
    if (kind === 'ping') return [200, 'JoplinClipperServer'];
    if (kind === 'auth' && !id) return [200, { auth_token: 'ticket' }];
    if (kind === 'auth') return [200, { status: this.verdict, token: this.verdict === 'accepted' ? TOKEN : undefined }];
    if (searchParams.get('token') !== TOKEN) return [403, { error: 'Invalid "token" parameter' }];
    if (method === this.failsAt) return [500, { error: 'Internal Server Error: Database is locked: \n\nat run' }];

    await this.onRequest(method);

    const all = this.#items[kind];
    const item = all.find((each) => each.id === id);
    if (id && !item) return [404, { error: 'Not Found' }];
    if (link === 'notes') return [200, { items: this.#items.notes.filter((note) => note.parent_id === id) }];
    if (link === 'file') return [200, item.bytes];
    if (link === 'tags') return [200, { items: item.tags.split(',').map((title) => ({ title })) }];
    if (method === 'GET') return [200, item ?? { items: all, has_more: false }];
    if (method === 'DELETE') return [200, all.splice(all.indexOf(item), 1) && ''];
    if (kind === 'resources') {
      const form = await new Response(Buffer.concat(chunks), { headers }).formData();
      const bytes = Buffer.from(await form.get('data').arrayBuffer());
      if (!bytes.includes('IEND')) return [500, { error: 'Internal Server Error: Input file has corrupt header' }];
      return [200, { id: this.#add(all, { ...JSON.parse(form.get('props')), bytes }).id }];
    }
    // Joplin too decodes each piece on its own.
    const fields = JSON.parse(chunks.join(''));
    return [200, item ? Object.assign(item, fields) : this.#add(all, fields)];
  }

  #add(all: object[], fields: object) {
    const item = { id: crypto.randomUUID().replaceAll('-', ''), ...fields };
    all.push(item);
    return item;
  }
}
