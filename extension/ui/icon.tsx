import type { VNode } from 'preact';

const PATHS = {
  settings: 'M2 4.5h6.5M12.5 4.5H14M2 11.5h1.5M7.5 11.5H14M10.5 2.5a2 2 0 1 0 .01 0M5.5 9.5a2 2 0 1 0 .01 0',
  reset: 'M2.8 2.8v3.4h3.4M3 6.2A5.3 5.3 0 1 1 2.9 9.5',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5l3.3 3.3L13 4.8',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  up: 'M4 10l4-4 4 4',
  book: 'M8 4.3C6.6 3.2 4.4 3 2 3.3v9c2.4-.3 4.6-.1 6 1 1.4-1.1 3.6-1.3 6-1v-9c-2.4-.3-4.6-.1-6 1v9',
  list: 'M2.5 4h11M5.5 8h8M5.5 12h8',
  pen: 'M5 9.5l5.5-7 3 3-7 5.5zM5 9.5L3.5 12h2l1-1M2 14.5h12',
  print: 'M4.5 6V2.5h7V6M4.5 11.5H2V6h12v5.5h-2.5M4.5 9.5h7v4h-7z',
  text: 'M2.5 4h11M2.5 8h11M2.5 12h6.5',
  multitext: 'M6 4h7.5M6 8h7.5M6 12h7.5M2.7 4h.1M2.7 8h.1M2.7 12h.1',
  number: 'M6.5 2.5l-1.5 11M11 2.5l-1.5 11M3 6h10.5M2.5 10H13',
  checkbox: 'M2.5 2.5h11v11h-11zM5.3 8.2l1.9 1.9 3.5-4',
  date: 'M2.5 3.5h11v10h-11zM2.5 7h11M5.5 2v2.5M10.5 2v2.5',
  datetime: 'M8 2.3a5.7 5.7 0 1 0 .01 0M8 5v3.2l2 1.3',
  folder: 'M2 3.5h4l1.5 2H14v7H2z',
  panel: 'M2 3h12v10H2zM10 3v10',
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
