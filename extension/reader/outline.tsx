import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bisect } from '../../src/shared/bisect.ts';
import { t } from '../i18n/translate.ts';
import type { OutlineEntry } from './article/write.ts';

/** A section is the current one once its heading is within this share of the window's height from the top. */
const READING_LINE = 0.3;

/** The outline stands beside the text where there is room, and otherwise opens from the bar. */
export function Outline({ entries, language }: { entries: OutlineEntry[]; language: string }): VNode {
  const [current, setCurrent] = useState(-1);
  const box = useRef<HTMLElement>(null);

  useEffect(() => {
    const isPassed = (index: number): boolean =>
      (document.getElementById(entries[index]?.id ?? '')?.getBoundingClientRect().top ?? Infinity) <
      // The last sections may be too short ever to reach the line.
      innerHeight * (scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1 ? 1 : READING_LINE);
    const follow = (): void => setCurrent(bisect(0, entries.length, isPassed) - 1);
    follow();
    addEventListener('scroll', follow, { passive: true });
    return () => removeEventListener('scroll', follow);
  }, [entries]);

  // `scrollIntoView` would also stop the scrolling of the text.
  useLayoutEffect(() => {
    const link = box.current?.querySelector<HTMLElement>('[aria-current]');
    if (link && box.current) box.current.scrollTop = link.offsetTop - box.current.clientHeight / 2;
  }, [current]);

  return (
    <nav id="outline" ref={box} popover="auto" aria-label={t('outline')}>
      <ol lang={language}>
        {entries.map(({ id, text, depth }, index) => (
          <li key={id} style={{ '--depth': Math.min(depth, 3) }}>
            <a
              href={`#${id}`}
              dir="auto"
              aria-current={index === current ? 'location' : undefined}
              onClick={() => box.current?.hidePopover()}
            >
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
