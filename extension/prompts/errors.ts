import type { ModelErrorInfo, ModelProblem } from '../../src/prompts/error.ts';
import { type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';

const KEYS: Record<ModelProblem, MessageKey> = {
  unreachable: 'modelUnreachable',
  timeout: 'modelTimedOut',
  'key-missing': 'modelKeyMissing',
  'key-refused': 'modelKeyRefused',
  'key-invalid': 'modelKeyInvalid',
  'origin-refused': 'modelOriginRefused',
  'unknown-model': 'modelUnknown',
  'wrong-address': 'modelWrongAddress',
  redirect: 'modelRedirected',
  'rate-limit': 'modelRateLimit',
  'no-credit': 'modelNoCredit',
  'text-too-long': 'modelTextTooLong',
  rejected: 'modelRejected',
  'server-error': 'modelServerError',
  'stream-cut': 'modelStreamCut',
  'answer-too-long': 'modelAnswerTooLong',
  refusal: 'modelRefusal',
  malformed: 'modelMalformed',
};

export function modelErrorMessage({ problem, host, detail }: ModelErrorInfo): UiMessage {
  // Naming this extension's own origin keeps Ollama closed to every other extension.
  const message = uiMessage(KEYS[problem], host, ...(problem === 'origin-refused' ? [location.origin] : []));
  return detail ? uiMessage('twoSentences', message, uiMessage('modelDetail', detail)) : message;
}
