import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { PromptAnswer, PromptAnswers } from '../../../src/prompts/answers.ts';
import { t } from '../../i18n/translate.ts';
import { PREVIEW_LENGTH } from '../../messaging/page-api.ts';

interface Props {
  prompts: string[];
  answers: PromptAnswers;
  /** The text that a request would carry now. */
  material: string | undefined;
  edit(prompt: string, answer: PromptAnswer): void;
}

export function AnswerFields({ prompts, answers, material, edit }: Props): VNode {
  const [showsMaterial, setShowsMaterial] = useState(false);
  return (
    <div class="answers">
      {prompts.map((prompt) => (
        <AnswerField
          key={prompt}
          prompt={prompt}
          answer={Object.hasOwn(answers, prompt) ? (answers[prompt] as PromptAnswer) : ''}
          edit={(answer) => edit(prompt, answer)}
        />
      ))}
      {material !== undefined && (
        <details onToggle={(event) => setShowsMaterial(event.currentTarget.open)}>
          <summary>{t('promptsMaterial')}</summary>
          {showsMaterial && <pre>{material.slice(0, PREVIEW_LENGTH)}</pre>}
        </details>
      )}
    </div>
  );
}

/** A list has a line for each item, and stays a list. */
function AnswerField(props: { prompt: string; answer: PromptAnswer; edit(answer: PromptAnswer): void }): VNode {
  const { prompt, answer, edit } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const text = [answer].flat().join('\n');
  const typed = useRef(new Set<string>());
  // What the user types comes back from storage a moment later, and must not undo the keys since.
  useEffect(() => {
    if (field.current && !typed.current.has(text)) field.current.value = text;
  }, [text]);

  function onInput(): void {
    const { value } = field.current as HTMLTextAreaElement;
    const edited = Array.isArray(answer) ? value.split('\n').filter((line) => line.trim()) : value;
    typed.current.add([edited].flat().join('\n'));
    edit(edited);
  }

  return (
    <label>
      <span title={prompt}>{prompt}</span>
      <textarea ref={field} name="answer" rows={3} onInput={onInput} onBlur={() => typed.current.clear()} />
    </label>
  );
}
