import type { TemplateFault } from '../../src/note/template-error.ts';
import { type Phrase, phrase } from '../i18n/phrase.ts';

export function templateWarning({ part, problem, detail }: TemplateFault): Phrase {
  const reasons = { empty: phrase('templateEmpty'), 'not-yaml': phrase('templateNotYaml', detail), liquid: detail };
  return phrase('templateFailed', phrase(part === 'note' ? 'templateOfNote' : 'templateOfFileName', reasons[problem]));
}
