import type { ComponentChildren, VNode } from 'preact';
import { translate } from '../i18n/translate.ts';
import type { Problems, SaveResult } from '../messaging/save-result.ts';
import { describeSubject } from '../save/report.ts';

type Props = Pick<SaveResult, 'summary'> & Partial<SaveResult> & { children: ComponentChildren };

/** Shows the result of a task, or the reason why there was none. */
export function ReportView({ summary, problems = [], warnings = [], children }: Props): VNode {
  return (
    <>
      <p class="summary">{translate(summary)}</p>
      {warnings.map(translate).map((warning) => (
        <p key={warning} class="error">
          {warning}
        </p>
      ))}
      {problems.map((each) => (
        <ProblemList key={each.title.code} {...each} />
      ))}
      {children}
    </>
  );
}

function ProblemList({ title, items }: Problems): VNode {
  return (
    <>
      <h2>{translate(title)}</h2>
      <ul>
        {items.map(({ subject, reason }, index) => (
          <li key={index}>
            <b>{describeSubject(subject)}</b> <span class="muted">{translate(reason)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
