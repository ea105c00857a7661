import { CodedError, uiMessageOf } from '../i18n/errors.ts';
import { type UiMessage, uiMessage } from '../i18n/ui-message.ts';

/** Constrains an API to methods. Their arguments and results are sent as JSON. */
export type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;

export interface Request {
  method: string;
  args: unknown[];
}

export type Reply = { result: unknown } | { error: UiMessage };

/** Calls a method of `Api` in another browser context. */
export type Caller<Api extends Methods<Api>> = <Name extends keyof Api & string>(
  method: Name,
  ...args: Parameters<Api[Name]>
) => Promise<Awaited<ReturnType<Api[Name]>>>;

export function createCaller<Api extends Methods<Api>>(send: (request: Request) => Promise<Reply>): Caller<Api> {
  return (async (method: string, ...args: unknown[]): Promise<unknown> => {
    const reply = await send({ method, args });
    if ('error' in reply) throw CodedError.of(reply.error);
    return reply.result;
  }) as Caller<Api>;
}

export async function answer<Api extends Methods<Api>>(api: Api, { method, args }: Request): Promise<Reply> {
  if (!Object.hasOwn(api, method)) return { error: uiMessage('errorNotAllowed') };
  try {
    return { result: await api[method as keyof Api](...(args as never[])) };
  } catch (error) {
    return { error: uiMessageOf(error) };
  }
}
