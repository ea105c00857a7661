import type { MainDestination } from '../messaging/background-api.ts';
import type { ClipboardOutlet, Destination } from './destination.ts';
import { copy } from './destinations/copy.ts';
import { download } from './destinations/download.ts';

export const MAIN_DESTINATIONS: Record<MainDestination, Destination<ClipboardOutlet>> = { copy, download };
