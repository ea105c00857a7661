import { pause } from '../../../src/shared/pause.ts';
import { CodedError, SetUpError } from '../../i18n/errors.ts';
import type { Destination } from '../destination.ts';
import { connect, type JoplinClient } from './client.ts';
import { type Settings, TOKEN } from './settings.ts';

const POLL_MS = 500;

export async function connectPaired({ id, settings: { port } }: Destination<Settings>): Promise<JoplinClient> {
  const token = await TOKEN.read(id);
  if (!token) throw new SetUpError('joplinNotPaired');
  return connect(port, token);
}

/** Makes Joplin prompt its user for access, and polls for the answer until `signal` aborts. */
export async function pair({ id, settings: { port } }: Destination<Settings>, signal: AbortSignal): Promise<void> {
  const joplin = await connect(port);
  const { auth_token: ticket } = await joplin.request<{ auth_token: string }>('POST', '/auth');
  const check = `/auth/check?${new URLSearchParams({ auth_token: ticket })}`;
  while (!signal.aborted) {
    const { status, token } = await joplin.request<{ status: string; token?: string }>('GET', check);
    if (token) return TOKEN.keep(id, token);
    if (status === 'rejected') throw new CodedError('joplinRejected');
    await pause(POLL_MS);
  }
}

/** Pairs with Joplin's terminal app, which cannot prompt. The token is stored only if Joplin accepts it. */
export async function pairByToken({ id, settings: { port } }: Destination<Settings>, token: string): Promise<void> {
  await (await connect(port, token)).request('GET', '/folders?limit=1');
  await TOKEN.keep(id, token);
}
