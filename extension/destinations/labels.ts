import { t } from '../i18n/translate.ts';
import type { Destination } from './destination.ts';
import { setUpOf } from './kinds.ts';
import type { Target } from './targets.ts';

export function titleOf(destination: Destination): string {
  const setUp = setUpOf(destination);
  return destination.name.trim() || (setUp ? t(setUp.title) : '');
}

export interface Labelling {
  /** A template with a folder names the note to add to, whatever the destination's settings say. */
  template?: { folder?: string };
  /** True if the user may have chosen another note for this clip. */
  isElsewhere?: boolean;
  /** The note that is added to if the settings name none. The default is the clip's own. */
  ownName?: string;
}

/** Returns the full label, which names the destination and the note that the clip is added to. */
export function labelOf({ action, destination }: Target, { template, isElsewhere, ownName }: Labelling = {}): string {
  const { addsTo } = action;
  const note = isElsewhere || template?.folder?.trim() ? '' : addsTo?.note(destination.settings).trim() || ownName;
  const label = addsTo && note ? t(addsTo.label, note) : t(action.label);
  return destination.name.trim() ? t('namedTarget', destination.name.trim(), label) : label;
}

export function buttonLabelOf({ action, destination }: Target): string {
  const name = destination.name.trim();
  return name ? t('namedTarget', name, t(action.verb ?? action.button)) : t(action.button);
}
