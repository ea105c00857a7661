import robotsParser from 'robots-parser';
import { orBusy, RequestQueue, refusalOf } from '../../assemble/requests.ts';
import { pause } from '../../shared/pause.ts';
import { checkIsPage } from '../read.ts';
import { describeError } from '../terminal.ts';
import { download, StatusError, Visit } from '../web/download.ts';
import type { Site, SitePage } from './site.ts';

const AGENT = 'Pith';
const REFUSALS = {
  elsewhere: 'It leads to another site.',
  action: 'Its address looks like an action, such as logging out.',
};

/** All requests share one set of cookies, and the login of the address. */
export async function openWebSite(address: string, encoding: string | undefined): Promise<Site> {
  const visit = new Visit();
  const queue = new RequestQueue(pause);
  const get = (url: string, check?: (url: string) => void): Promise<SitePage> =>
    queue.run(async () => {
      try {
        return (await download(url, { visit, check })) as SitePage;
      } catch (error) {
        throw error instanceof StatusError ? orBusy(error, error.status, error.retryAfter) : error;
      }
    });

  const start = checkIsPage(await get(address), encoding);
  let robots: Promise<(url: string) => void> | undefined;

  function checkAddress(url: string): void {
    const refusal = refusalOf(url, start.url);
    if (refusal) throw new Error(REFUSALS[refusal]);
  }

  return {
    start,
    async open(url) {
      checkAddress(url);
      robots ??= readRobots(new URL('/robots.txt', start.url).href, get);
      const checkRobots = await robots;
      const check = (each: string): void => {
        checkAddress(each);
        checkRobots(each);
      };
      return checkIsPage(await get(url, check), encoding);
    },
    image: async (url) => (refusalOf(url, start.url) ? undefined : (await get(url, checkAddress)).bytes),
  };
}

/** Returns a function that throws for a forbidden page. As RFC 9309 says, a file that cannot be reached forbids all. */
async function readRobots(url: string, get: (url: string) => Promise<SitePage>): Promise<(url: string) => void> {
  try {
    const rules = robotsParser(url, new TextDecoder().decode((await get(url)).bytes));
    return (page) => {
      if (rules.isDisallowed(page, AGENT)) throw new Error("The site's robots.txt does not allow it.");
    };
  } catch (error) {
    const isAbsent = error instanceof StatusError && error.status < 500 && error.status !== 429;
    return () => {
      if (!isAbsent) throw new Error(`The site's robots.txt could not be read. ${describeError(error)}`);
    };
  }
}
