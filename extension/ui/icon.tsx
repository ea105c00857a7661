import type { VNode } from 'preact';

const PATHS = {
  settings: 'M2 4.5h6.5M12.5 4.5H14M2 11.5h1.5M7.5 11.5H14M10.5 2.5a2 2 0 1 0 .01 0M5.5 9.5a2 2 0 1 0 .01 0',
  reset: 'M2.8 2.8v3.4h3.4M3 6.2A5.3 5.3 0 1 1 2.9 9.5',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.3 3.3L13 4.8',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  up: 'M4 10l4-4 4 4',
  pointer: 'M3.5 2.5l9 4.6-3.9 1.5-1.5 3.9zM9 9l4 4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
