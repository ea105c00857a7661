import { CodedError } from '../../i18n/errors.ts';
import { keepAccess, readAccess } from '../../storage/access.ts';
import { pause } from '../progress.ts';
import { type Connection, connect } from './connection.ts';

const CHECK_INTERVAL = 500;

export async function connectPaired(port: string): Promise<Connection> {
  const token = await readAccess('joplinToken');
  if (!token) throw new CodedError('joplinNotPaired');
  return connect(port, token);
}

/** Has Joplin ask its user, and waits for the answer until `signal` ends that. */
export async function pair(port: string, signal: AbortSignal): Promise<void> {
  const joplin = await connect(port);
  const { auth_token: ticket } = await joplin.request<{ auth_token: string }>('POST', '/auth');
  const check = `/auth/check?${new URLSearchParams({ auth_token: ticket })}`;
  while (!signal.aborted) {
    const { status, token } = await joplin.request<{ status: string; token?: string }>('GET', check);
    if (token) return keepAccess('joplinToken', token);
    if (status === 'rejected') throw new CodedError('joplinRejected');
    await pause(CHECK_INTERVAL);
  }
}

/** For Joplin's terminal app, which cannot ask. The token is kept only if Joplin takes it. */
export async function pairByToken(port: string, token: string): Promise<void> {
  await (await connect(port, token)).request('GET', '/folders?limit=1');
  await keepAccess('joplinToken', token);
}
