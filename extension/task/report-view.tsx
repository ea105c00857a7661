import type { VNode } from 'preact';
import { t, translate } from '../i18n/translate.ts';
import type { Problems } from '../messaging/save-result.ts';
import { downloadFile } from '../save/download-file.ts';
import { describeSubject } from '../save/report.ts';
import { Button } from '../ui/button.tsx';
import { Buttons, CloseButton, DestinationButtons, type RunTask } from './buttons.tsx';
import type { Report } from './runner.ts';
import { SetUp } from './set-up.tsx';

export interface GivenFile {
  name: string;
  content: Blob;
}

interface Props extends Report {
  file: GivenFile | undefined;
  run: RunTask;
}

export function ReportView({ summary, problems = [], warnings = [], offers, setUp, file, run }: Props): VNode {
  return (
    <>
      <p class="summary">{translate(summary)}</p>
      {warnings.map(translate).map((warning) => (
        <p key={warning} class="error">
          {warning}
        </p>
      ))}
      {problems.map((each) => each.items.length > 0 && <ProblemList key={each.title.code} {...each} />)}
      {setUp && <SetUp kind={setUp} />}
      <Buttons>
        <DestinationButtons names={offers ?? []} run={run} />
        <CloseButton label={offers ? 'cancel' : 'close'} />
        {file && <Button label={t('downloadAgain')} onClick={() => downloadFile(file.name, file.content)} />}
      </Buttons>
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
