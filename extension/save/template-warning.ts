import type { TemplateFault, TemplateProblem } from '../../src/note/template-error.ts';
import { type MessageKey, type Phrase, phrase } from '../i18n/phrase.ts';

const REASONS: Record<TemplateProblem, MessageKey> = {
  empty: 'templateEmpty',
  'not-yaml': 'templateNotYaml',
  'unknown-variable': 'templateUnknownVariable',
  'unknown-filter': 'templateUnknownFilter',
  'unknown-tag': 'templateUnknownTag',
  unclosed: 'templateUnclosed',
  'too-much': 'templateTooMuch',
  syntax: 'templateSyntax',
};

export function templateWarning({ part, problem, subject }: TemplateFault): Phrase {
  const reason = phrase(REASONS[problem], subject || '…');
  return phrase('templateFailed', phrase(part === 'note' ? 'templateOfNote' : 'templateOfFileName', reason));
}
