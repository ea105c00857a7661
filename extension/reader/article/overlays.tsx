import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HtmlElement } from '../../../src/html/tree.ts';
import { t } from '../../i18n/translate.ts';
import { IconButton } from '../../ui/button.tsx';
import { draw, withoutNames } from './draw.tsx';

/** The gap between a footnote and its reference, and the window's edge, in pixels. */
const GAP = 10;

/** Shows a footnote beside its reference. When it closes, the browser gives the focus back to that. */
export function FootnotePopup(props: { footnote: HtmlElement; reference: Element; onClose(): void }): VNode {
  const { footnote, reference, onClose } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popup = box.current as HTMLDivElement;
    popup.showPopover();
    const { left, top, bottom } = reference.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = popup;
    const room = document.documentElement.clientWidth - width - GAP;
    const isBelow = bottom + GAP + height < innerHeight || top < height + GAP;
    popup.style.left = `${scrollX + Math.max(GAP, Math.min(left - width / 2, room))}px`;
    popup.style.top = `${scrollY + (isBelow ? bottom + GAP : top - GAP - height)}px`;
    popup.focus({ preventScroll: true });
  }, [reference]);
  return (
    <div
      ref={box}
      class="added footnote popup"
      popover="auto"
      role="dialog"
      aria-label={t('footnoteNamed', reference.textContent ?? '')}
      tabIndex={-1}
      onToggle={({ newState }) => newState === 'closed' && onClose()}
    >
      {withoutNames(footnote).children.map(draw)}
    </div>
  );
}

/** Shows a picture over the whole window, until a click or Escape. */
export function EnlargedPicture({ image, onClose }: { image: HTMLImageElement; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape and the button close it too.
    <dialog
      ref={dialog}
      class="added enlarged"
      aria-label={image.alt || t('image')}
      onClick={() => dialog.current?.close()}
      onClose={onClose}
    >
      <IconButton name="close" icon="close" label={t('close')} />
      <img
        referrerPolicy="no-referrer"
        src={image.currentSrc}
        alt={image.alt}
        style={{ maxWidth: 2 * image.naturalWidth || undefined }}
      />
    </dialog>
  );
}
