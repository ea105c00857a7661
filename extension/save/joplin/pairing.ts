import { pause } from '../../../src/shared/pause.ts';
import { CodedError } from '../../i18n/errors.ts';
import { keepAccess, readAccess } from '../../storage/access.ts';
import { connect, type JoplinClient } from './client.ts';

const POLL_MS = 500;

export async function connectPaired(port: string): Promise<JoplinClient> {
  const token = await readAccess('joplinToken');
  if (!token) throw new CodedError('joplinNotPaired');
  return connect(port, token);
}

/** Makes Joplin prompt its user for access, and polls for the answer until `signal` aborts. */
export async function pair(port: string, signal: AbortSignal): Promise<void> {
  const joplin = await connect(port);
  const { auth_token: ticket } = await joplin.request<{ auth_token: string }>('POST', '/auth');
  const check = `/auth/check?${new URLSearchParams({ auth_token: ticket })}`;
  while (!signal.aborted) {
    const { status, token } = await joplin.request<{ status: string; token?: string }>('GET', check);
    if (token) return keepAccess('joplinToken', token);
    if (status === 'rejected') throw new CodedError('joplinRejected');
    await pause(POLL_MS);
  }
}

/** Pairs with Joplin's terminal app, which cannot prompt. The token is stored only if Joplin accepts it. */
export async function pairByToken(port: string, token: string): Promise<void> {
  await (await connect(port, token)).request('GET', '/folders?limit=1');
  await keepAccess('joplinToken', token);
}
