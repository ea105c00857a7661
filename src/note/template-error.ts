/** Why a template cannot be used. `liquid` is whatever the template engine refuses. */
export type TemplateProblem = 'empty' | 'not-yaml' | 'liquid';

/** Plain data, for the command and the extension to put into their own words. */
export interface TemplateFault {
  part: 'note' | 'fileName';
  problem: TemplateProblem;
  /** What the YAML or Liquid parser said, in English. */
  detail: string;
}

export class TemplateError extends Error {
  readonly problem: TemplateProblem;

  constructor(problem: TemplateProblem, detail = '') {
    super(detail);
    this.problem = problem;
  }
}
