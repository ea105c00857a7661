import { type DestinationName, OFFERED, OTHERS } from '../messaging/destinations.ts';
import type { Template } from '../storage/templates.ts';

export interface Favourites {
  /** Of the main button. */
  main: DestinationName;
  /** The one that has a button beside Copy and Download. */
  other: DestinationName;
}

/** The template's destination outranks those that were used, of which `recent` has the last first. */
export function favouritesOf(recent: string[], template: Template | undefined): Favourites {
  const ranked = [template?.destination, ...recent] as DestinationName[];
  return {
    main: ranked.find((name) => OFFERED.includes(name)) ?? 'copy',
    other: ranked.find((name) => OTHERS.includes(name)) ?? 'folder',
  };
}
