import type { VNode } from 'preact';
import type { Note } from '../../../src/note/template.ts';
import { t, translate } from '../../i18n/translate.ts';
import { templateWarnings } from '../../save/template-warning.ts';
import type { Template } from '../../storage/templates.ts';
import { useAwaited } from '../../ui/hooks.ts';
import { describeUnsupported } from './import-files.ts';

const SHOWN_LENGTH = 20_000;

export function TemplatePreview({ template, filled }: { template: Template; filled: Note | undefined }): VNode {
  const unsupported = useAwaited(() => describeUnsupported(template), [template]) ?? [];
  const { note = '', fileName } = filled ?? {};
  return (
    <div class="field">
      <span>{t('preview')}</span>
      <div class="sample">
        <p class="error" role="alert">
          {[...(filled ? templateWarnings(filled) : []), ...unsupported].map(translate).join('\n')}
        </p>
        <b>{fileName}</b>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus. */}
        <pre tabIndex={0}>{note.length > SHOWN_LENGTH ? `${note.slice(0, SHOWN_LENGTH)}…` : note}</pre>
      </div>
    </div>
  );
}
