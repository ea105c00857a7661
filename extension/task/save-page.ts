import type { Unfinished } from '../messaging/background-api.ts';
import { pageOutlet } from '../save/outlets.ts';
import { save } from '../save/save.ts';
import { havingAnswered } from '../save/user.ts';
import { type Job, reportFailure, reportOn } from './job.ts';

export function savePage({ destination, capture, given, fault }: Unfinished): Job {
  return async (user, picked) => {
    if (fault && !picked) return reportFailure(destination, fault);
    // The set-up may have changed since the answer was given, and with it the file that was meant.
    const outlet = pageOutlet(havingAnswered(user, picked ? undefined : given));
    return reportOn(picked ?? destination, save(picked ?? destination, outlet, capture));
  };
}
