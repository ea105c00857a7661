import type { VNode } from 'preact';
import { useAwaited, useModule } from '../../ui/hooks.ts';
import { currentTemplate, outlineInputs, outlineOf } from '../composing.ts';
import type { Presenter } from '../presenter.ts';

interface Props {
  presenter: Presenter;
  /** Whether the user has opened the window for this page, which sends the prompts of a template that is set to. */
  sendsOnOpening?: boolean;
}

/** Loads the controls for prompts, if the template has any for this page. */
export function PromptsSlot({ presenter, sendsOnOpening = false }: Props): VNode | undefined {
  const outline = useAwaited(async () => currentTemplate(presenter) && outlineOf(presenter), outlineInputs(presenter));
  const hasPrompts = Boolean(outline?.prompts.length);
  const loaded = useModule(() => import('./prompts.tsx'), hasPrompts);
  if (!loaded || !outline || !hasPrompts) return undefined;
  const key = presenter.state.view?.sourceId;
  return <loaded.Prompts key={key} presenter={presenter} outline={outline} sendsOnOpening={sendsOnOpening} />;
}
