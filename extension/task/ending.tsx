import type { VNode } from 'preact';
import { inWords, t } from '../i18n/translate.ts';
import type { DestinationName } from '../messaging/destinations.ts';
import type { Problems } from '../messaging/save-result.ts';
import { downloadFile } from '../save/download-file.ts';
import { subjectInWords } from '../save/report.ts';
import { Buttons, CloseButton, Offers } from './buttons.tsx';
import type { Report } from './job.ts';
import { SetUp } from './set-up.tsx';

export interface GivenFile {
  name: string;
  content: Blob;
}

interface Props extends Report {
  file: GivenFile | undefined;
  run(name: DestinationName): void;
}

export function Ending({ summary, problems = [], warnings = [], offers, setUp, file, run }: Props): VNode {
  return (
    <>
      <p class="summary">{inWords(summary)}</p>
      {warnings.map(inWords).map((warning) => (
        <p key={warning} class="error">
          {warning}
        </p>
      ))}
      {problems.map((each) => each.items.length > 0 && <ProblemList key={each.title.code} {...each} />)}
      {setUp && <SetUp kind={setUp} />}
      <Buttons>
        <Offers names={offers ?? []} run={run} />
        <CloseButton label={offers ? 'cancel' : 'close'} />
        {file && (
          <button type="button" onClick={() => downloadFile(file.name, file.content)}>
            {t('downloadAgain')}
          </button>
        )}
      </Buttons>
    </>
  );
}

function ProblemList({ title, items }: Problems): VNode {
  return (
    <>
      <h2>{inWords(title)}</h2>
      <ul>
        {items.map(({ subject, reason }, index) => (
          <li key={index}>
            <b>{subjectInWords(subject)}</b> <span class="muted">{inWords(reason)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
