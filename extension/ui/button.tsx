import type { ComponentProps, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

type Props = Omit<ComponentProps<'button'>, 'children' | 'ref'> & { label: string };

/** A text button that submits the form around it only if its `type` says so. */
export function Button({ label, ...attributes }: Props): VNode {
  return (
    <button type="button" {...attributes}>
      {label}
    </button>
  );
}

/** `label` names the button for screen readers, and is its tooltip unless `title` is given. */
export function IconButton({ icon, label, ...attributes }: Props & { icon: IconName }): VNode {
  return (
    <button type="button" class="quiet" aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}
