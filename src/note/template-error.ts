/** Why a template cannot be used. `syntax` is whatever else the template engine refuses. */
export type TemplateProblem =
  'empty' | 'not-yaml' | 'unknown-variable' | 'unknown-filter' | 'unknown-tag' | 'unclosed' | 'too-much' | 'syntax';

/** Plain data, for the command and the extension to put into their own words. */
export interface TemplateFault {
  part: 'note' | 'fileName';
  problem: TemplateProblem;
  /** The name that is unknown, or else the piece of the template that is at fault. It may be empty. */
  subject: string;
  /** What the YAML or Liquid parser said, in English. */
  detail: string;
}

export class TemplateError extends Error {
  readonly problem: TemplateProblem;
  readonly subject: string;

  constructor(problem: TemplateProblem, detail = '', subject = '') {
    super(detail);
    this.problem = problem;
    this.subject = subject;
  }
}
