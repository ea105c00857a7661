import { pause } from '../../src/shared/pause.ts';
import { callBackground } from '../messaging/background-api.ts';

/** A hidden tab's timers fire once a second at best, and the background's on time. */
export function wait(milliseconds: number): Promise<void> {
  return document.hidden ? callBackground('pause', milliseconds) : pause(milliseconds);
}
