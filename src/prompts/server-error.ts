// Tells what a server's error means. Providers agree on few statuses, so the error's words count too.
import { withoutControls } from '../shared/control-characters.ts';
import type { ModelProblem } from './error.ts';

export interface Failure {
  problem: ModelProblem;
  /** The server's own words, which may still hold the key. */
  message?: string;
}

const MAX_READ_LENGTH = 2000;
const MAX_DETAIL_LENGTH = 300;
/** Servers echo as few as this many characters of a key. */
const KEY_PART_LENGTH = 4;

/** The first row that has the status, or whose pattern matches the error's code, type or message, decides. */
const SIGNS: [ModelProblem, statuses: number[], words?: RegExp][] = [
  ['key-refused', [401], /authentication_error|invalid_api_key|api key not valid|valid api key/i],
  ['no-credit', [402], /insufficient[_ ](?:quota|balance|credits)|credit balance|billing_error|余额不足|欠费/i],
  ['rate-limit', [429], /rate_limit/],
  ['text-too-long', [413], /context[_ ](?:length|size|window)|(?:prompt|input) is too long|too many tokens/i],
  ['refusal', [], /content[_ ](?:filter|policy)|flagged|content exists risk|data_inspection_failed/i],
  [
    'unknown-model',
    [],
    /model.{0,100}not[_ ](?:found|exist)|(?:invalid|unknown|valid) model|no models loaded|^model: |模型不存在/im,
  ],
  ['key-refused', [403]],
  ['wrong-address', [404, 405], /unexpected endpoint/i],
];

/** Reads a response that is not the stream that was asked for. */
export function failureOfResponse(status: number, body: string): Failure {
  if (status === 403 && !body) return { problem: 'origin-refused' };
  const isPage = /^\s*</.test(body);
  const { problem, message } = failureOfError(isPage ? undefined : parsed(body), status);
  // A 403 with a page comes from a firewall or a proxy, which has not looked at the key.
  const isBlocked = isPage && status === 403;
  return { problem: isBlocked ? 'rejected' : problem, message: message || (status >= 400 ? `HTTP ${status}` : '') };
}

/** Reads an error in any provider's shape. One that comes inside a stream has no status, or has it as its code. */
export function failureOfError(body: unknown, status?: number): Failure {
  const { message, code, type } = fieldsOf(body);
  const known = status ?? (typeof code === 'number' ? code : 500);
  const words = [message.slice(0, MAX_READ_LENGTH), code, type].join('\n');
  const sign = SIGNS.find(([, statuses, pattern]) => statuses.includes(known) || pattern?.test(words));
  const byStatus = known >= 500 ? 'server-error' : known >= 400 ? 'rejected' : 'wrong-address';
  return { problem: sign?.[0] ?? byStatus, message };
}

/** Makes a server's message fit to show: short, on one line, and without any word that has a part of the key. */
export function detailOf(message: string, key = ''): string {
  const parts = key.split(' ').flatMap(partsOf);
  const line = withoutControls(message.slice(0, MAX_READ_LENGTH))
    .replace(/\p{Cf}/gu, '')
    .replace(/[!-~]+/g, (word) => (word.includes('***') || parts.some((part) => word.includes(part)) ? '…' : word))
    .replace(/\s+/g, ' ');
  const characters = [...line.trim()];
  return characters.slice(0, MAX_DETAIL_LENGTH).join('') + (characters.length > MAX_DETAIL_LENGTH ? '…' : '');
}

function partsOf(word: string): string[] {
  const length = Math.min(word.length, KEY_PART_LENGTH);
  return word ? Array.from({ length: word.length - length + 1 }, (_, start) => word.slice(start, start + length)) : [];
}

function fieldsOf(body: unknown): { message: string; code?: unknown; type?: unknown } {
  if (typeof body === 'string') return { message: body };
  // Google wraps its error in a list.
  const { error, message, detail, code, type } = Object(Array.isArray(body) ? body[0] : body);
  if (error && (typeof error === 'object' || !message)) return fieldsOf(error);
  return { message: [message, detail].find((each) => typeof each === 'string') ?? '', code, type };
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return body;
  }
}
