/** Why a template cannot be used. `syntax` is whatever else the template engine refuses. */
export type TemplateProblem =
  | 'empty'
  | 'not-yaml'
  | 'unknown-variable'
  | 'unknown-filter'
  | 'unknown-tag'
  | 'unclosed'
  | 'selector'
  | 'built-prompt'
  | 'too-much'
  | 'syntax';

const MAX_SUBJECT_LENGTH = 60;

/** An error as plain data, from which the command and the extension each write their own message. */
export interface TemplateErrorInfo {
  part: 'note' | 'fileName' | 'folder';
  problem: TemplateProblem;
  /** The unknown name, or else the part of the template that has the error. It may be empty. */
  subject: string;
  /** The message of the YAML or template parser, in English. */
  detail: string;
}

export class TemplateError extends Error {
  readonly problem: TemplateProblem;
  readonly subject: string;

  constructor(problem: TemplateProblem, detail = '', subject = '') {
    super(detail);
    this.problem = problem;
    this.subject = subject.slice(0, MAX_SUBJECT_LENGTH);
  }
}

export function templateErrorInfo(error: unknown, part: TemplateErrorInfo['part']): TemplateErrorInfo {
  const { problem, subject, message } =
    error instanceof TemplateError ? error : new TemplateError('syntax', String(error));
  return { part, problem, subject, detail: message };
}
