import type { Instructions } from '../instructions.ts';

/** What one event of a stream adds to the reply. */
export interface Piece {
  text?: string | null;
  /** The words with which the model declines, where the format keeps them apart from the text. */
  refusal?: string | null;
  /** How the reply ended. A stream that never says so was cut. */
  end?: 'whole' | 'answer-too-long' | 'text-too-long' | 'refusal' | 'server-error';
  /** How many tokens of the request the server has read. */
  inputTokens?: number;
}

/** One provider's chat format. An error event is thrown as the SDK's error, whose `error` is the event's body. */
export interface Format {
  headers(key: string | undefined): Record<string, string>;
  stream(name: string, instructions: Instructions, fetch: typeof globalThis.fetch): AsyncIterable<Piece>;
}

/**
 * The options that both SDKs take. `Connection` sets the address, the headers and the time limits, so that nothing which
 * an SDK finds in the environment or tells about the machine is sent. The key here only keeps them from looking for one.
 */
export const CLIENT_OPTIONS = {
  apiKey: 'unused',
  baseURL: 'http://unused.invalid',
  maxRetries: 0,
  logLevel: 'off',
  dangerouslyAllowBrowser: true,
} as const;
