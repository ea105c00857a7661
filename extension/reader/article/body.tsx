import { Fragment, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { interleave, type PreviewItem } from '../../messaging/page-api.ts';
import { Item, keysOf } from '../../popup/preview-item.tsx';
import { draw } from './draw.tsx';
import { focusOn, lineAt } from './places.ts';
import type { Written } from './write.ts';

/** This many parts are drawn first, so that a long text shows as soon as a short one. The rest follow at once. */
const FIRST_PARTS = 40;

interface Props {
  written: Written;
  missing: readonly PreviewItem[];
  footnotesLabel: string;
  /** The function is undefined while the controls are locked. */
  correct: ((blocks: number[], keep: boolean) => void) | undefined;
  /** Is called each time that all of a new text has been drawn. */
  onDrawn(): void;
}

export function Body({ written, missing, footnotesLabel, correct, onDrawn }: Props): VNode {
  // A reload must find the whole text, to return to its place in it.
  const [isWhole, setWhole] = useState(history.state !== null);
  const restored = useRef<number>(undefined);
  useEffect(() => setWhole(true), []);

  function restore(blocks: number[], keep: boolean): void {
    restored.current = blocks[0];
    correct?.(blocks, keep);
  }

  // Slider moves redraw the view many times for each new text.
  const content = useMemo(() => {
    const items = interleave(written.parts, missing).slice(0, isWhole ? undefined : FIRST_PARTS);
    const keys = keysOf(items);
    return (
      <>
        {items.map((item, index) =>
          'html' in item ? (
            <Fragment key={keys[index]}>{draw(item.html)}</Fragment>
          ) : (
            <div key={keys[index]} class="added missing">
              <Item item={item} correct={correct && restore} tabIndex={0} />
            </div>
          ),
        )}
        {isWhole && written.footnotes.length > 0 && (
          <section class="footnotes" aria-label={footnotesLabel}>
            {written.footnotes.map(({ html }) => draw(html))}
          </section>
        )}
      </>
    );
  }, [written, missing, isWhole, !correct]);

  useLayoutEffect(() => {
    performance.mark('preview');
    // The grey line has gone, and the focus with it.
    if (restored.current !== undefined && document.activeElement === document.body) focusOn(lineAt(restored.current));
    restored.current = undefined;
    if (isWhole) onDrawn();
  }, [content]);
  return content;
}
