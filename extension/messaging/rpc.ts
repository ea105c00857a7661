import { CodedError, faultOf } from '../i18n/errors.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';

/** An interface whose members are all methods. Their arguments and results travel as JSON. */
type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;

export interface Request {
  method: string;
  args: unknown[];
}

export type Reply = { result: unknown } | { fault: Phrase };

/** Calls a method of `Api` in another browser context. */
export type Caller<Api extends Methods<Api>> = <Name extends keyof Api & string>(
  method: Name,
  ...args: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

export function createCaller<Api extends Methods<Api>>(send: (request: Request) => Promise<Reply>): Caller<Api> {
  return (async (method: string, ...args: unknown[]): Promise<unknown> => {
    const reply = await send({ method, args });
    if ('fault' in reply) throw CodedError.of(reply.fault);
    return reply.result;
  }) as Caller<Api>;
}

export async function answer<Api extends Methods<Api>>(api: Api, { method, args }: Request): Promise<Reply> {
  if (!Object.hasOwn(api, method)) return { fault: phrase('errorNotAllowed') };
  try {
    return { result: await api[method as keyof Api](...(args as never[])) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
