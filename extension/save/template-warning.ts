import type { DateFormatSlip, Note } from '../../src/note/template.ts';
import type { TemplateFault, TemplateProblem } from '../../src/note/template-error.ts';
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

export function templateReason({ problem, subject }: Pick<TemplateFault, 'problem' | 'subject'>): Phrase {
  return phrase(REASONS[problem], subject || '…');
}

export function templateWarnings({ templateFaults, dateSlips = [] }: Note): Phrase[] {
  return [...templateFaults.map(faultWarning), ...dateSlips.map(slipWarning)];
}

export function slipWarning({ written, meant }: DateFormatSlip): Phrase {
  return phrase('dateFormatSlip', written, meant);
}

function faultWarning(fault: TemplateFault): Phrase {
  const part = fault.part === 'note' ? 'templateOfNote' : 'templateOfFileName';
  return phrase('templateFailed', phrase(part, templateReason(fault)));
}
