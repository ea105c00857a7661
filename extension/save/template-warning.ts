import type { DateFormatWarning, Note } from '../../src/note/template.ts';
import type { TemplateErrorInfo, TemplateProblem } from '../../src/note/template-error.ts';
import { type MessageKey, type Phrase, phrase } from '../i18n/phrase.ts';

const REASONS: Record<TemplateProblem, MessageKey> = {
  empty: 'templateEmpty',
  'not-yaml': 'templateNotYaml',
  'unknown-variable': 'templateUnknownVariable',
  'unknown-filter': 'templateUnknownFilter',
  'unknown-tag': 'templateUnknownTag',
  unclosed: 'templateUnclosed',
  selector: 'templateSelector',
  'too-much': 'templateTooMuch',
  syntax: 'templateSyntax',
};

export function templateReason({ problem, subject }: Pick<TemplateErrorInfo, 'problem' | 'subject'>): Phrase {
  return phrase(REASONS[problem], subject || '…');
}

export function templateWarnings({ templateErrors, dateWarnings = [] }: Note): Phrase[] {
  return [...templateErrors.map(faultWarning), ...dateWarnings.map(slipWarning)];
}

export function slipWarning({ written, meant }: DateFormatWarning): Phrase {
  return phrase('dateFormatSlip', written, meant);
}

function faultWarning(fault: TemplateErrorInfo): Phrase {
  const part = fault.part === 'note' ? 'templateOfNote' : 'templateOfFileName';
  return phrase('templateFailed', phrase(part, templateReason(fault)));
}
