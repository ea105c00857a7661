export type ModelProblem =
  | 'unreachable'
  | 'timeout'
  | 'key-missing'
  | 'key-refused'
  /** The key has a character that no header can carry, so nothing was sent. */
  | 'key-invalid'
  /** A 403 with no body, which is how Ollama refuses an origin that `OLLAMA_ORIGINS` lacks. */
  | 'origin-refused'
  | 'unknown-model'
  | 'wrong-address'
  | 'redirect'
  | 'rate-limit'
  | 'no-credit'
  | 'text-too-long'
  /** The server rejected the request for any other reason. */
  | 'rejected'
  | 'server-error'
  | 'stream-cut'
  | 'answer-too-long'
  | 'refusal'
  | 'malformed';

/** This is plain data, so that it can cross contexts. The command and the extension each word their own message. */
export interface ModelErrorInfo {
  problem: ModelProblem;
  host: string;
  /** The server's own message, on one line and with no part of the key. It may be empty. */
  detail: string;
}

export class ModelError extends Error {
  override name = 'ModelError';
  readonly info: ModelErrorInfo;

  constructor(info: ModelErrorInfo) {
    super(`${info.host}: ${info.problem}`);
    this.info = info;
  }
}
