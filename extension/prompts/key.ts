// Keeps the language model's key. It goes only to the origin that it was typed for, whatever an import or sync brings.
import { Secret } from '../storage/access.ts';

const KEY = new Secret<{ origin: string; key: string }>('modelKey');

export async function keyFor(address: string): Promise<string | undefined> {
  const known = await KEY.read('');
  return known?.origin === new URL(address).origin ? known.key : undefined;
}

/** The origin for which a key is stored, if one is. */
export async function originOfKey(): Promise<string | undefined> {
  return (await KEY.read(''))?.origin;
}

export function keepKey(address: string, key: string): Promise<void> {
  return KEY.keep('', { origin: new URL(address).origin, key });
}

export function forgetKey(): Promise<void> {
  return KEY.forget('');
}
