import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LanguageModel } from '../../../src/prompts/model.ts';
import { callBackground } from '../../messaging/background-api.ts';
import { askedKey, unanswered } from '../../prompts/asked.ts';
import { automaticPrompts } from '../../prompts/automatic.ts';
import { requestReach } from '../../prompts/permission.ts';
import { type ClipRequest, requestFor } from '../../prompts/request.ts';
import type { ComposedNote } from '../../save/compose.ts';
import { useAwaited } from '../../ui/hooks.ts';
import { captureOrEmpty, outlineOf, updateEditedNote } from '../composing.ts';
import { NoticeList } from '../notices.tsx';
import type { Presenter } from '../presenter.ts';
import { AnswerFields } from './answer-fields.tsx';
import { promptNotices } from './prompt-notices.ts';
import { useAsked } from './use-asked.ts';
import './prompts.css';

interface Props {
  presenter: Presenter;
  outline: ComposedNote;
  sendsOnOpening: boolean;
}

/** Shows what a template's prompts would send and to whom, and then their answers. */
export function Prompts({ presenter, outline, sendsOnOpening }: Props): VNode | undefined {
  const { settings, preview, draft, view } = presenter.state;
  const { model } = settings;
  const key = askedKey(outline.capture);
  const asked = useAsked(presenter, key);
  const [isOpen, setOpen] = useState(false);
  const answers = outline.input.promptAnswers ?? {};
  const lacking = unanswered(outline.prompts, answers);
  // Answers that the user may have edited are replaced only once there is nothing else to ask.
  const prompts = lacking.length > 0 ? lacking : outline.prompts;
  const requestNow = async (wanted: string[]): Promise<ClipRequest | undefined> =>
    requestFor({ ...(await outlineOf(presenter)), capture: await captureOrEmpty(presenter) }, wanted);
  const next = useAwaited(
    async () => ({ request: await requestNow(prompts) }),
    [preview, draft.note, draft.title, prompts.join()],
  );

  async function send(wanted: string[], to: LanguageModel): Promise<void> {
    const request = await requestNow(wanted);
    if (request) await callBackground('sendPrompts', key, to, request);
  }

  // A refused permission is reported by the background, like any other failure.
  const sendByButton = (to: LanguageModel): Promise<void> =>
    presenter.run(() => requestReach(to).then(() => send(prompts, to)));

  const isReady = sendsOnOpening && asked !== undefined && preview !== undefined && !view?.progress;
  useEffect(() => {
    if (!isReady || !model) return;
    void presenter.run(async () => {
      const due = await automaticPrompts(outline, model, asked.sent);
      if (due.length > 0) await send(due, model);
    });
  }, [isReady, outline.template?.id, lacking.join()]);

  // The preview shows an edited note as it stands.
  useEffect(() => void presenter.run(() => updateEditedNote(presenter)), [asked]);

  if (!asked || !next) return undefined;
  const actions = {
    send: sendByButton,
    cancel: () => presenter.run(() => callBackground('cancelPrompts', key)),
    toggle: () => setOpen(!isOpen),
    leave: () => presenter.leave(),
  };
  return (
    <div class="prompts">
      <NoticeList notices={promptNotices({ model, asked, outline, lacking, next: next.request, isOpen }, actions)} />
      {isOpen && (
        <AnswerFields
          prompts={outline.prompts}
          answers={answers}
          material={next.request?.text}
          edit={(prompt, answer) => presenter.run(() => callBackground('editAnswer', key, prompt, answer))}
        />
      )}
    </div>
  );
}
