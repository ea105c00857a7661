import type { MenuItem } from './destination.ts';

const files = import.meta.glob<{ menu?: MenuItem[] }>('./destinations/*.ts', { eager: true });

/** What the destinations' files export as `menu`, in the order of the files' names. */
export const MENU: MenuItem[] = Object.values(files).flatMap(({ menu = [] }) => menu);
