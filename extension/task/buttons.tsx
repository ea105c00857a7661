import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Target } from '../destinations/targets.ts';
import { t } from '../i18n/translate.ts';
import { oncePerDoubleClick } from '../save/double-click.ts';
import { Button } from '../ui/button.tsx';

/** The first button is the primary one, and gets the focus. */
export function Buttons({ children }: { children: ComponentChildren }): VNode {
  const footer = useRef<HTMLElement>(null);
  useEffect(() => {
    for (const [index, button] of footer.current?.querySelectorAll('button').entries() ?? [])
      button.classList.toggle('primary', index === 0);
  });
  useEffect(() => footer.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return <footer ref={footer}>{children}</footer>;
}

export interface Offers {
  /** The likeliest target comes first. */
  targets: Target[];
  labelOf(target: Target): string;
  run(target: Target): void;
}

export function TargetButtons({ targets, labelOf, run }: Offers): VNode {
  return (
    <>
      {[...new Map(targets.map((target) => [target.name, target])).values()].map((target) => (
        <Button
          key={target.name}
          name={target.name}
          label={labelOf(target)}
          onClick={oncePerDoubleClick(() => run(target))}
        />
      ))}
    </>
  );
}

export function Choices(offers: Offers): VNode {
  return (
    <Buttons>
      <TargetButtons {...offers} />
      <CloseButton label={offers.targets.length > 0 ? 'cancel' : 'close'} />
    </Buttons>
  );
}

export function CloseButton({ label }: { label: 'close' | 'cancel' }): VNode {
  const close = async (): Promise<void> => browser.tabs.remove((await browser.tabs.getCurrent()).id as number);
  return <Button name={label} label={t(label)} onClick={close} />;
}
