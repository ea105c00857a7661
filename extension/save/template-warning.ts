import type { DateFormatWarning, Note } from '../../src/note/template.ts';
import type { TemplateErrorInfo, TemplateProblem } from '../../src/note/template-error.ts';
import { type MessageKey, type UiMessage, uiMessage } from '../i18n/ui-message.ts';

const REASONS: Record<TemplateProblem, MessageKey> = {
  empty: 'templateEmpty',
  'not-yaml': 'templateNotYaml',
  'unknown-variable': 'templateUnknownVariable',
  'unknown-filter': 'templateUnknownFilter',
  'unknown-tag': 'templateUnknownTag',
  unclosed: 'templateUnclosed',
  selector: 'templateSelector',
  'built-prompt': 'templateBuiltPrompt',
  'too-much': 'templateOverLimit',
  syntax: 'templateSyntax',
};

export function templateReason({ problem, subject }: Pick<TemplateErrorInfo, 'problem' | 'subject'>): UiMessage {
  return uiMessage(REASONS[problem], subject || '…');
}

export function templateWarnings({ templateErrors, dateWarnings = [], lacksSteps }: Note): UiMessage[] {
  const lacking = lacksSteps ? [uiMessage('templateLacksSteps')] : [];
  return [...templateErrors.map(errorWarning), ...dateWarnings.map(dateFormatWarning), ...lacking];
}

export function dateFormatWarning({ written, suggestion }: DateFormatWarning): UiMessage {
  return uiMessage('templateDateFormat', written, suggestion);
}

function errorWarning(error: TemplateErrorInfo): UiMessage {
  const part = error.part === 'note' ? 'templateOfNote' : 'templateOfFileName';
  return uiMessage('templateFailed', uiMessage(part, templateReason(error)));
}
