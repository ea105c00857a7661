import type { ModelErrorInfo, ModelProblem } from '../../prompts/error.ts';
import { proxyHint } from '../web/proxy.ts';

/** Each text follows the server's host. */
const REASONS: Record<ModelProblem, string> = {
  unreachable: 'could not be reached.',
  timeout: 'took too long to answer.',
  'key-missing': 'needs a key. Set PITH_MODEL_KEY.',
  'key-refused': 'refused the key.',
  'key-invalid': 'was not asked, since the key has a character that no key has.',
  'origin-refused': 'refused the request with HTTP 403. Ollama does so for a host name that is not its own.',
  'unknown-model': 'has no model of that name. Check --model.',
  'wrong-address': 'does not answer as a language model at that address. Check --model-url.',
  redirect: 'redirects to another address. Give the final one in --model-url.',
  'rate-limit': 'is limiting requests.',
  'no-credit': 'says that the account is out of credit.',
  'text-too-long': 'found the text too long for the model.',
  rejected: 'rejected the request.',
  'server-error': 'had an error of its own.',
  'stream-cut': 'broke off its answer.',
  'answer-too-long': 'reached the length limit before the end of its answer.',
  refusal: 'declined to answer.',
  malformed: 'sent no answer that Pith can read.',
};

export function explainModelError({ problem, host, detail }: ModelErrorInfo): string {
  const reason = `${host} ${REASONS[problem]}`;
  // A server that was not reached has said nothing, so the detail is the system's code.
  if (problem === 'unreachable') return `${reason}${detail && ` The error is ${detail}.`}${proxyHint()}`;
  return detail ? `${reason} It said: "${detail}"` : reason;
}
