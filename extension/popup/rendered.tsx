import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { renderMarkdown } from './render-markdown.ts';

export function Rendered({ source, images }: { source: string; images: Record<string, string> }): VNode {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => container.current?.replaceChildren(source && renderMarkdown(source, images)), [source]);
  return <div class="rendered" dir="auto" ref={container} />;
}
