import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t } from '../i18n/translate.ts';
import { DESTINATIONS, type DestinationName } from '../messaging/destinations.ts';
import { Button } from '../ui/button.tsx';

/** The first button is the primary one, and gets the focus. */
export function Buttons({ children }: { children: ComponentChildren }): VNode {
  const footer = useRef<HTMLElement>(null);
  useEffect(() => {
    const first = footer.current?.querySelector('button');
    first?.classList.add('primary');
    first?.focus({ preventScroll: true });
  }, []);
  return <footer ref={footer}>{children}</footer>;
}

export type RunTask = (name: DestinationName) => void;

export function DestinationButtons({ names, run }: { names: DestinationName[]; run: RunTask }): VNode {
  return (
    <>
      {names.map((name) => (
        <Button key={name} name={name} label={t(DESTINATIONS[name].label)} onClick={() => run(name)} />
      ))}
    </>
  );
}

export function CloseButton({ label }: { label: 'close' | 'cancel' }): VNode {
  const close = async (): Promise<void> => browser.tabs.remove((await browser.tabs.getCurrent()).id as number);
  return <Button name={label} label={t(label)} onClick={close} />;
}
