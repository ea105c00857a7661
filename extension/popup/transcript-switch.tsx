import type { VNode } from 'preact';
import { useModule } from '../ui/hooks.ts';
import type { TranscriptProps } from './transcript-controls.tsx';

/** Shows on a page that has a transcript. Only such a page loads the controls. */
export function TranscriptSwitch(props: TranscriptProps): VNode | null {
  const isShown = props.view.transcript !== undefined;
  const controls = useModule(() => import('./transcript-controls.tsx'), isShown);
  return isShown && controls ? <controls.TranscriptControls {...props} /> : null;
}
