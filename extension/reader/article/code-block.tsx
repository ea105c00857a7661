import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/translate.ts';

const CONFIRMATION_MS = 2000;

export function CodeBlock({ text, children }: { text(): string; children: ComponentChildren }): VNode {
  const [outcome, setOutcome] = useState<'outcomeCopied' | 'codeNotCopied'>();
  useEffect(() => {
    const timer = outcome && setTimeout(setOutcome, CONFIRMATION_MS, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);

  function copy(): void {
    navigator.clipboard.writeText(text()).then(
      () => setOutcome('outcomeCopied'),
      () => setOutcome('codeNotCopied'),
    );
  }

  return (
    <div class="code">
      {children}
      <button type="button" name="copy-code" class="added" title={t('copyCode')} aria-live="polite" onClick={copy}>
        {t(outcome ?? 'copy')}
      </button>
    </div>
  );
}
