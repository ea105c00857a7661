import type { ComponentChildren, VNode } from 'preact';

/** The tab's own title stays, since the browser keeps that in its history and the page may have been private. */
export function TaskFrame({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main>
      <h1>
        <img src="/icons/128.png" alt="" width="28" height="28" />
        {title}
      </h1>
      <div aria-live="polite">{children}</div>
    </main>
  );
}
