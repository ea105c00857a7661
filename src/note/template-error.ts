/** Why a template cannot be used. `syntax` is whatever else the template engine refuses. */
export type TemplateProblem =
  | 'empty'
  | 'not-yaml'
  | 'unknown-variable'
  | 'unknown-filter'
  | 'unknown-tag'
  | 'unclosed'
  | 'selector'
  | 'too-much'
  | 'syntax';

const SUBJECT_LENGTH = 60;

/** Plain data, for the command and the extension to put into their own words. */
export interface TemplateErrorInfo {
  part: 'note' | 'fileName' | 'folder';
  problem: TemplateProblem;
  /** The name that is unknown, or else the piece of the template that is at fault. It may be empty. */
  subject: string;
  /** What the YAML or template parser said, in English. */
  detail: string;
}

export class TemplateError extends Error {
  readonly problem: TemplateProblem;
  readonly subject: string;

  constructor(problem: TemplateProblem, detail = '', subject = '') {
    super(detail);
    this.problem = problem;
    this.subject = subject.slice(0, SUBJECT_LENGTH);
  }
}

export function templateErrorInfo(error: unknown, part: TemplateErrorInfo['part']): TemplateErrorInfo {
  const { problem, subject, message } =
    error instanceof TemplateError ? error : new TemplateError('syntax', String(error));
  return { part, problem, subject, detail: message };
}
